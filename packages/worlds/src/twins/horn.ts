/** The second executor of the Horn world. An operation is the index of the atom that it asserts. */
import type { Answer, Executor, HornLaws, HornState, Query, Transition } from '../plain.ts';
import { closureUnder } from './horn-closure.ts';
import { applied, sameItems, twinOf, unknownQuery, type FinishedRun } from './run.ts';

export function hornTwin(laws: HornLaws): Executor<HornState, number> {
  const close = closureUnder(laws);

  function afterAsserting(state: HornState, atom: number, facts: readonly number[]): HornState {
    if (laws.policy === 'persistent') return { visible: facts, hidden: [] };
    // Until the first step, the initial atoms are the visible ones.
    const given = state.hidden.length > 0 ? state.hidden : state.visible;
    const visible: number[] = [];
    const hidden: number[] = [];
    for (const fact of facts) {
      if (fact === atom || given.includes(fact)) hidden.push(fact);
      else visible.push(fact);
    }
    return { visible, hidden };
  }

  function step(state: HornState, atom: number): Transition<HornState> {
    if (state.visible.includes(atom) || state.hidden.includes(atom)) {
      return { outcome: 'inadmissible', reason: 'already_present', state };
    }
    const facts = close([...state.visible, ...state.hidden, atom]);
    if (laws.forbidden.some((set) => set.every((member) => facts.includes(member)))) {
      return { outcome: 'rejected', reason: 'contradiction', state };
    }
    const next = afterAsserting(state, atom, facts);
    if (sameItems(next.visible, state.visible))
      return { outcome: 'inadmissible', reason: 'no_change', state };
    return applied(next);
  }

  return twinOf({ step, sameResult: (inRun, alone) => sameItems(inRun.visible, alone.visible), answer });
}

function answer(query: Query, { terminal }: FinishedRun<HornState>): Answer {
  switch (query.kind) {
    case 'has':
      return terminal.visible.includes(query.args[0]!);
    case 'count_ge':
      return terminal.visible.length >= query.args[0]!;
    default:
      return unknownQuery(query);
  }
}
