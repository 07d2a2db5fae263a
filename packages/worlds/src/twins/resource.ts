/** The second executor of resource nets. An operation is a position in the laws' operators. */
import type { Answer, Executor, Query, ResourceLaws, ResourceState, Transition } from '../plain.ts';
import { applied, sameItems, twinOf, unknownQuery, type FinishedRun } from './run.ts';

export function resourceTwin({
  capacities,
  operators,
  policy,
}: ResourceLaws): Executor<ResourceState, number> {
  const whenBlocked = policy === 'atomic_deadlock' ? 'deadlock' : 'skipped';

  function step(state: ResourceState, position: number): Transition<ResourceState> {
    const { guard, consumes, produces } = operators[position]!;
    if (state.marking.some((tokens, place) => tokens < guard[place]!)) {
      return { outcome: whenBlocked, reason: 'guard', state };
    }
    const marking = state.marking.map((tokens, place) => tokens - consumes[place]! + produces[place]!);
    if (marking.some((tokens, place) => tokens > capacities[place]!)) {
      return { outcome: whenBlocked, reason: 'capacity', state };
    }
    return applied({ marking });
  }

  return twinOf({ step, sameResult: (inRun, alone) => sameItems(inRun.marking, alone.marking), answer });
}

function answer(query: Query, { terminal, cursor, stoppedBy }: FinishedRun<ResourceState>): Answer {
  switch (query.kind) {
    case 'place_ge':
      return terminal.marking[query.args[0]!]! >= query.args[1]!;
    case 'cursor_ge':
      return cursor >= query.args[0]!;
    case 'halt':
      return stoppedBy !== 'deadlock';
    default:
      return unknownQuery(query);
  }
}
