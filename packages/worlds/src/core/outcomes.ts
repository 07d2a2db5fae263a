import type { Disposition, Outcome, Reason, Transition } from '../plain.ts';

export function applied<State>(state: State): Transition<State> {
  return { outcome: 'applied', reason: undefined, state };
}

export function unchanged<State>(state: State, outcome: Outcome, reason?: Reason): Transition<State> {
  return { outcome, reason, state };
}

export function endsRun(outcome: Outcome): boolean {
  return outcome !== 'applied' && outcome !== 'blocked' && outcome !== 'skipped';
}

export function dispositionAfter(outcome: Outcome | undefined): Disposition {
  if (outcome === 'rejected') return 'reject';
  return outcome === 'inadmissible' ? 'inadmissible' : 'answer';
}

/** `applied`, or `rejected: site`. */
export function describeOutcome({ outcome, reason }: Omit<Transition<unknown>, 'state'>): string {
  return reason ? `${outcome}: ${reason}` : outcome;
}
