/** The second executor of the torus. */
import type { Answer, Executor, Query, TorusLaws, TorusOperation, TorusState } from '../plain.ts';
import { applied, twinOf, unknownQuery, type FinishedRun } from './run.ts';

export function torusTwin({ modulus }: TorusLaws): Executor<TorusState, TorusOperation> {
  // No value is below -modulus, so the sum is never negative and the remainder never -0.
  const wrap = (value: number): number => (value + modulus) % modulus;

  function move({ x, y, h }: TorusState, operation: TorusOperation): TorusState {
    switch (operation) {
      case 'X':
        return { x: wrap(x + 1), y, h };
      case 'Y':
        return { x, y: wrap(y + 1), h };
      case 'Xinv':
        return { x: wrap(x - 1), y, h };
      case 'R':
        return { x: wrap(-y), y: x, h };
      case 'Rinv':
        return { x: y, y: wrap(-x), h };
      case 'S':
        return { x: wrap(x + h), y, h };
      case 'H':
        return { x, y, h: h === 1 ? -1 : 1 };
      case 'P':
        return { x, y: 0, h };
    }
  }

  return twinOf<TorusState, TorusOperation>({
    step: (state, operation) => applied(move(state, operation)),
    sameResult: (inRun, alone) => inRun.x === alone.x && inRun.y === alone.y && inRun.h === alone.h,
    answer,
  });
}

function answer(query: Query, { terminal }: FinishedRun<TorusState>): Answer {
  const { kind } = query;
  return kind === 'x' || kind === 'y' || kind === 'h' ? terminal[kind] : unknownQuery(query);
}
