/** Where two executors part ways, and the case that shows it. */
import { deepFreeze, quote } from '../core/checks.ts';
import type { WorldKind } from '../core/definition.ts';
import { Printable } from '../core/display.ts';
import { describeOutcome } from '../core/outcomes.ts';
import { sameField, sameState } from '../core/state.ts';
import type { World } from '../core/world.ts';
import type { Execution, Query, Transition } from '../plain.ts';

/** Plain JSON that holds a whole run. `replay` takes it, and so does `r12 world run`. */
export interface ReplayCase {
  readonly world: WorldKind;
  readonly laws: unknown;
  readonly initial: string;
  readonly command: string;
  readonly queries: readonly string[];
}

/** What differs, such as `step 2`, and what each executor said. */
export type Disagreement = readonly [subject: string, first: string, second: string];

export class Difference extends Printable {
  readonly case: ReplayCase;
  readonly subject: string;
  readonly first: string;
  readonly second: string;

  constructor(replayCase: ReplayCase, [subject, first, second]: Disagreement) {
    super();
    this.case = replayCase;
    this.subject = subject;
    this.first = first;
    this.second = second;
    deepFreeze(this);
  }

  override toString(): string {
    return [
      `The executors differ on ${this.subject} of ${this.case.command} from ${this.case.initial}`,
      `  first:  ${this.first}`,
      `  second: ${this.second}`,
      `  replay: ${JSON.stringify(this.case)}`,
    ].join('\n');
  }
}

export function caseOf<State, Operation>(
  world: World<State, Operation>,
  initial: State,
  word: readonly Operation[],
  queries: readonly Query[],
): ReplayCase {
  return {
    world: world.kind,
    laws: world.laws,
    initial: world.states.format(initial),
    command: world.words.format(word),
    queries: queries.map(world.queries.format),
  };
}

export function sameTransition<State>(first: Transition<State>, second: Transition<State>): boolean {
  return (
    first.outcome === second.outcome && first.reason === second.reason && sameState(first.state, second.state)
  );
}

/** The state is shown as raw JSON, since a faulty executor's may be no state at all. */
function describeTransition(transition: Transition<unknown> | undefined): string {
  return transition ? `${describeOutcome(transition)}, ${JSON.stringify(transition.state)}` : 'no such step';
}

export function compareSteps<State>(
  position: number,
  first: Transition<State> | undefined,
  second: Transition<State> | undefined,
): Disagreement | undefined {
  if (first && second && sameTransition(first, second)) return undefined;
  return [`step ${position + 1}`, describeTransition(first), describeTransition(second)];
}

export function compareExecutions<State>(
  first: Execution<State>,
  second: Execution<State>,
): Disagreement | undefined {
  for (let position = 0; position < Math.max(first.steps.length, second.steps.length); position++) {
    const disagreement = compareSteps(position, first.steps[position], second.steps[position]);
    if (disagreement) return disagreement;
  }
  if (!sameState(first.terminal, second.terminal)) {
    return ['the terminal state', JSON.stringify(first.terminal), JSON.stringify(second.terminal)];
  }
  for (const field of ['disposition', 'cursor', 'dependent', 'answers'] as const) {
    if (!sameField(first[field], second[field]))
      return [`the ${field}`, quote(first[field]), quote(second[field])];
  }
  return undefined;
}
