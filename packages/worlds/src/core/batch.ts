/** Many states at once, by index. Each transition is computed once, by the world's own step, and remembered. */
import { checkInteger, isIntegerIn, refuse, WorldError } from './checks.ts';
import type { WorldDefinition } from './definition.ts';
import { endsRun } from './outcomes.ts';

export interface Batch {
  /** Applies `operations[i]` to `states[i]`. */
  step(states: ArrayLike<number>, operations: ArrayLike<number>): Int32Array;
  /** The terminal state of one word from each of `states`, or from every state in order. */
  run(word: ArrayLike<number>, states?: ArrayLike<number>): Int32Array;
  /** The whole transition table: `table()[operation][state]`. */
  table(): Int32Array[];
}

const MOST_STATES = 2 ** 31 - 1;
const MOST_TABLE_CELLS = 2 ** 26;

function checkIndices(noun: string, indices: ArrayLike<number>, size: number): void {
  if (typeof indices !== 'object' || !isIntegerIn(indices?.length, 0, Infinity)) {
    refuse(`the ${noun}s`, `a list of ${noun} indices`, indices);
  }
  for (let position = 0; position < indices.length; position++) {
    const index = indices[position]!;
    if (index >>> 0 !== index || index >= size) checkInteger(`${noun} index ${position}`, index, 0, size - 1);
  }
}

export function createBatch<State, Operation>(
  definition: WorldDefinition<State, Operation, unknown, unknown>,
): Batch {
  const { states, operations, transition } = definition;
  const stateCount = states.size;
  if (stateCount > MOST_STATES) {
    throw new WorldError(`A batch holds 32-bit indices, and this world has ${stateCount} states`);
  }
  const cells = stateCount * operations.size;
  // A cell is the next state's index plus one, negated if the run ends there. Zero is not yet known.
  const known = new Int32Array(cells <= MOST_TABLE_CELLS ? cells : 0);

  function computeCell(state: number, operation: number): number {
    const result = transition(states.at(state), operations.at(operation));
    const cell = (states.indexOf(result.state) + 1) * (endsRun(result.outcome) ? -1 : 1);
    if (known.length > 0) known[operation * stateCount + state] = cell;
    return cell;
  }

  function cellOf(state: number, operation: number): number {
    return known[operation * stateCount + state] || computeCell(state, operation);
  }

  function step(starts: ArrayLike<number>, chosen: ArrayLike<number>): Int32Array {
    checkIndices('state', starts, stateCount);
    checkIndices('operation', chosen, operations.size);
    if (chosen.length !== starts.length) {
      refuse('the number of operations', `${starts.length}, one for each state`, chosen.length);
    }
    const next = new Int32Array(starts.length);
    for (let position = 0; position < next.length; position++) {
      next[position] = Math.abs(cellOf(starts[position]!, chosen[position]!)) - 1;
    }
    return next;
  }

  function run(word: ArrayLike<number>, starts?: ArrayLike<number>): Int32Array {
    checkIndices('operation', word, operations.size);
    if (starts) checkIndices('state', starts, stateCount);
    const current = new Int32Array(starts ? starts.length : stateCount);
    for (let position = 0; position < current.length; position++) {
      current[position] = (starts ? starts[position]! : position) + 1;
    }
    // One operation across all states at a time: the lookups are then independent, so they overlap.
    for (let letter = 0; letter < word.length; letter++) {
      const operation = word[letter]!;
      for (let position = 0; position < current.length; position++) {
        const cell = current[position]!;
        if (cell > 0) current[position] = cellOf(cell - 1, operation);
      }
    }
    for (let position = 0; position < current.length; position++) {
      current[position] = Math.abs(current[position]!) - 1;
    }
    return current;
  }

  function table(): Int32Array[] {
    if (cells > MOST_TABLE_CELLS) refuse('a transition table', `at most ${MOST_TABLE_CELLS} cells`, cells);
    return Array.from({ length: operations.size }, (_, operation) => run([operation]));
  }

  return Object.freeze({ step, run, table });
}
