/** The second executor of the permutation world, and the second reader of its witnesses. */
import type {
  Answer,
  Card,
  Executor,
  PermutationLaws,
  PermutationOperation,
  PermutationState,
  Query,
  Transition,
  Witness,
} from '../plain.ts';
import { applied, sameItems, twinOf, unknownQuery, type FinishedRun } from './run.ts';

export function permutationTwin({
  degree,
}: PermutationLaws): Executor<PermutationState, PermutationOperation> {
  function step(state: PermutationState, operation: PermutationOperation): Transition<PermutationState> {
    if (operation === 'HALT') return { outcome: 'halted', reason: undefined, state };
    const roles: number[] = [];
    for (let position = 0; position < degree; position++) roles.push(state.roles[operation[position]!]!);
    return applied({ roles });
  }

  return twinOf({ step, sameResult: (inRun, alone) => sameItems(inRun.roles, alone.roles), answer });
}

/** The card that turns `before` into `after`. */
export function inferCardTwin({ before, after }: Witness): Card {
  const card = after.map(() => 0);
  before.forEach((symbol, source) => {
    card[after.indexOf(symbol)] = source;
  });
  return card;
}

function answer(query: Query, { terminal }: FinishedRun<PermutationState>): Answer {
  return query.kind === 'role_at' ? terminal.roles[query.args[0]!]! : unknownQuery(query);
}
