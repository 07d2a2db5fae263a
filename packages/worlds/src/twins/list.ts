/** The second executor of the list machine. It moves a name by repeated neighbour swaps. */
import type { Answer, Executor, ListLaws, ListOperation, ListState, Query, Transition } from '../plain.ts';
import { applied, sameItems, twinOf, unknownQuery, type FinishedRun } from './run.ts';

export function listTwin({ names }: ListLaws): Executor<ListState, ListOperation> {
  function step(state: ListState, { direction, entity, amount }: ListOperation): Transition<ListState> {
    const order = [...state.order];
    const end = direction === 'left' ? 0 : names.length - 1;
    let position = order.indexOf(entity);
    for (let swaps = 0; swaps < amount && position !== end; swaps++) {
      const neighbour = direction === 'left' ? position - 1 : position + 1;
      order[position] = order[neighbour]!;
      order[neighbour] = entity;
      position = neighbour;
    }
    return applied({ order });
  }

  return twinOf({ step, sameResult: (inRun, alone) => sameItems(inRun.order, alone.order), answer });
}

function answer(query: Query, { terminal }: FinishedRun<ListState>): Answer {
  return query.kind === 'name_at' ? terminal.order[query.args[0]!]! : unknownQuery(query);
}
