/** Every single step, on both executors. */
import { checkFields, WorldError } from '../core/checks.ts';
import { Printable } from '../core/display.ts';
import { describeOutcome } from '../core/outcomes.ts';
import { type StateInput, World } from '../core/world.ts';
import { type Horn, hornInitialStates } from '../horn.ts';
import type { Executor, Outcome, Reason, Transition } from '../plain.ts';
import { caseOf, compareSteps, Difference, sameTransition } from './difference.ts';
import { type SecondExecutor, secondExecutor } from './executors.ts';

export interface AuditOptions<State, Operation> {
  readonly second?: SecondExecutor<State, Operation, 'step'>;
  /** Every state by default; for Horn, every initial state of one or two atoms. */
  readonly states?: Iterable<StateInput<State>>;
}

const MOST_CASES = 2 ** 32;
const MOST_OPERATIONS = 2 ** 22;

type Stepper<State, Operation> = Pick<Executor<State, Operation>, 'step'>;

interface Tally {
  readonly outcome: Outcome;
  readonly reason: Reason | undefined;
  count: number;
}

interface Findings {
  readonly tallies: Tally[];
  differences: number;
  firstDifference: Difference | null;
}

export class AuditReport extends Printable {
  readonly passed: boolean;
  readonly cases: number;
  /** The first executor's outcomes, under keys such as `applied` and `rejected: site`. */
  readonly outcomes: Readonly<Record<string, number>>;
  readonly differences: number;
  readonly firstDifference: Difference | null;

  constructor({ tallies, differences, firstDifference }: Findings) {
    super();
    this.passed = differences === 0;
    this.cases = tallies.reduce((sum, { count }) => sum + count, 0);
    this.outcomes = Object.freeze(
      Object.fromEntries(tallies.map((tally) => [describeOutcome(tally), tally.count]).sort()),
    );
    this.differences = differences;
    this.firstDifference = firstDifference;
    Object.freeze(this);
  }

  override toString(): string {
    const width = String(this.cases).length;
    return [
      `${this.passed ? 'pass' : 'FAIL'}  ${this.cases} cases, ${this.differences} with a difference`,
      ...Object.entries(this.outcomes).map(
        ([name, count]) => `      ${String(count).padStart(width)} ${name}`,
      ),
      ...(this.firstDifference ? [this.firstDifference] : []),
    ].join('\n');
  }
}

/** A world has a handful of outcomes, so a scan beats building a key for each case. */
function tallyOf(tallies: Tally[], { outcome, reason }: Transition<unknown>): Tally {
  for (let position = 0; position < tallies.length; position++) {
    const tally = tallies[position]!;
    if (tally.outcome === outcome && tally.reason === reason) return tally;
  }
  tallies.push({ outcome, reason, count: 0 });
  return tallies.at(-1)!;
}

function* statesToAudit<State, Operation>(
  world: World<State, Operation>,
  chosen: readonly StateInput<State>[] | undefined,
): Generator<State> {
  const { states, operations } = World.definitionOf(world);
  const isHorn = world.kind === 'horn';
  const count = isHorn ? (operations.size * (operations.size + 1)) / 2 : states.size;
  if (chosen) {
    yield* chosen.map(world.states.from);
  } else if (count * operations.size > MOST_CASES) {
    throw new WorldError(`This world has ${count} states to start from, too many to audit: pass \`states\``);
  } else if (isHorn) {
    yield* hornInitialStates(world as unknown as Horn) as Iterable<State>;
  } else {
    for (let index = 0; index < count; index++) yield states.at(index);
  }
}

function sweepState<State, Operation>(
  world: World<State, Operation>,
  state: State,
  operations: readonly Operation[],
  firstStep: Executor<State, Operation>['step'],
  twin: Stepper<State, Operation>,
  findings: Findings,
): void {
  let tally: Tally | undefined;
  for (let index = 0; index < operations.length; index++) {
    const operation = operations[index]!;
    const first = firstStep(state, operation);
    const second = twin.step(state, operation);
    // Neighbouring operations mostly end alike.
    if (!tally || tally.outcome !== first.outcome || tally.reason !== first.reason)
      tally = tallyOf(findings.tallies, first);
    tally.count++;
    if (sameTransition(first, second)) continue;
    findings.differences++;
    findings.firstDifference ??= new Difference(
      caseOf(world, state, [operation], []),
      compareSteps(0, first, second)!,
    );
  }
}

function sweep<State, Operation>(
  world: World<State, Operation>,
  states: Iterable<State>,
  twin: Stepper<State, Operation>,
  findings: Findings,
): void {
  const { transition, operations: space } = World.definitionOf(world);
  if (space.size > MOST_OPERATIONS) {
    throw new WorldError(
      `This world has ${space.size} operations, too many to audit: use crossCheck on samples`,
    );
  }
  const operations = Array.from({ length: space.size }, (_, index) => space.at(index));
  for (const state of states) sweepState(world, state, operations, transition, twin, findings);
}

/** Takes every operation from every state on both executors, in one world or in several. */
export function audit<State, Operation>(
  worlds: World<State, Operation> | readonly World<State, Operation>[],
  options: AuditOptions<NoInfer<State>, NoInfer<Operation>> = {},
): AuditReport {
  checkFields('the options', options, ['second', 'states']);
  const { second = secondExecutor, states } = options;
  // An iterator would be spent on the first world.
  const chosen = states && [...states];
  const findings: Findings = { tallies: [], differences: 0, firstDifference: null };
  for (const world of worlds instanceof World ? [worlds] : worlds) {
    sweep(world, statesToAudit(world, chosen), second(world), findings);
  }
  if (findings.tallies.length === 0) throw new WorldError('There are no cases to audit');
  return new AuditReport(findings);
}
