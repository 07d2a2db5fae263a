/**
 * The run loop of the twins. A twin is a world's second executor: an audit compares it with the
 * first, so nothing in this folder may import more than the types of `../plain.ts`.
 */
import type { Answer, Disposition, Execution, Executor, Outcome, Query, Transition } from '../plain.ts';

/** What a query can ask about. */
export interface FinishedRun<State> {
  readonly initial: State;
  readonly terminal: State;
  readonly cursor: number;
  readonly stoppedBy: Outcome | undefined;
}

export interface Semantics<State, Operation> {
  readonly step: (state: State, operation: Operation) => Transition<State>;
  /** Whether an operation gave the same result in a run as it gives alone on the initial state. */
  readonly sameResult: (inRun: State, alone: State) => boolean;
  readonly answer: (query: Query, run: FinishedRun<State>) => Answer;
}

const DISPOSITION_AFTER_STOP: ReadonlyMap<Outcome, Disposition> = new Map([
  ['deadlock', 'answer'],
  ['halted', 'answer'],
  ['rejected', 'reject'],
  ['inadmissible', 'inadmissible'],
]);

export function twinOf<State, Operation>(semantics: Semantics<State, Operation>): Executor<State, Operation> {
  const { step, sameResult, answer } = semantics;

  function differsFromAlone(result: State, initial: State, operation: Operation): boolean {
    const alone = step(initial, operation);
    return alone.outcome !== 'applied' || !sameResult(result, alone.state);
  }

  function run(initial: State, word: readonly Operation[], queries: readonly Query[]): Execution<State> {
    const steps: Transition<State>[] = [];
    const dependent: boolean[] = [];
    let terminal = initial;
    let cursor = 0;
    let stoppedBy: Outcome | undefined;
    let disposition: Disposition = 'answer';

    for (const operation of word) {
      const transition = step(terminal, operation);
      terminal = transition.state;
      steps.push(transition);
      dependent.push(
        transition.outcome === 'applied' && (cursor === 0 || differsFromAlone(terminal, initial, operation)),
      );
      const finalDisposition = DISPOSITION_AFTER_STOP.get(transition.outcome);
      if (finalDisposition !== undefined) {
        stoppedBy = transition.outcome;
        disposition = finalDisposition;
        break;
      }
      cursor++;
    }

    const finished: FinishedRun<State> = { initial, terminal, cursor, stoppedBy };
    const answers = disposition === 'answer' ? queries.map((query) => answer(query, finished)) : [];
    return { steps, dependent, terminal, cursor, disposition, answers };
  }

  return { step, run };
}

export function applied<State>(state: State): Transition<State> {
  return { outcome: 'applied', reason: undefined, state };
}

export function sameItems<Item>(first: readonly Item[], second: readonly Item[]): boolean {
  return first.length === second.length && first.every((item, index) => item === second[index]);
}

export function unknownQuery(query: Query): never {
  throw new Error(`This world has no query "${query.kind}".`);
}
