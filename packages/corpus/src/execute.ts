/** The primary executor: a world's own run, cut short where it would need the withheld law. */
import type { Query, Trace } from '@r12/worlds';
import {
  type Command,
  FAMILIES,
  machineOf,
  questionsOf,
  type Setting,
  type State,
} from './families/index.ts';
import type { Execution, Step } from './plain.ts';

const [ABSTAIN_CODE, REJECT_CODE] = [2, 3];

export const isBoolean = (answer: number): boolean => answer < ABSTAIN_CODE;

export class Run {
  readonly disposition: Execution['disposition'];
  readonly cursor: number;
  /** The visible state at the end. */
  readonly state: State;
  readonly #trace: Trace<unknown, unknown, boolean>;
  readonly #queries: readonly Query[];
  #answers: number[] | undefined;

  constructor(
    readonly setting: Setting,
    readonly initial: State,
    readonly command: Command,
  ) {
    const family = FAMILIES[setting.family];
    const { world, operations, queries } = machineOf(setting);
    const { withheld } = setting;
    const word = (length: number): unknown[] => command.slice(0, length).map((code) => operations[code]);
    const named =
      withheld === null ? -1 : command.findIndex((code) => family.withheldOperations.includes(code));
    let trace = world.run(initial, word(named < 0 ? command.length : named));
    const triggered =
      withheld === null || !family.triggers
        ? -1
        : trace.steps.findIndex(
            ({ outcome, state }) => outcome === 'applied' && family.triggers!(withheld, state),
          );
    if (triggered >= 0) trace = world.run(initial, word(triggered));
    this.#trace = trace;
    this.#queries = queries;
    this.disposition = !trace.stopped && trace.cursor < command.length ? 'abstain' : trace.disposition;
    this.cursor = trace.cursor;
    this.state = family.visible(trace.terminal);
  }

  /** How the run ended if it stopped; otherwise `blocked` or `skipped` if any step was; otherwise `applied`. */
  get outcome(): string {
    if (this.disposition === 'abstain') return 'abstained';
    const step = this.#trace.steps.findLast(({ outcome }) => outcome !== 'applied');
    return step?.reason === 'contradiction' ? step.reason : (step?.outcome ?? 'applied');
  }

  get steps(): Step[] {
    const { visible } = FAMILIES[this.setting.family];
    const dependent = this.#trace.dependent();
    const steps = dependent.map((depends, position): Step => {
      const { outcome, state } = this.#trace.steps[position]!;
      return { outcome, dependent: depends, state: visible(state) };
    });
    if (this.disposition === 'abstain')
      steps.push({ outcome: 'abstained', dependent: false, state: this.state });
    return steps;
  }

  /** The answer code of each of the family's queries. */
  get answers(): readonly number[] {
    return (this.#answers ??= questionsOf(this.setting.family).map((_, query) => this.answer(query)));
  }

  answer(query: number): number {
    if (this.disposition !== 'answer') return this.disposition === 'abstain' ? ABSTAIN_CODE : REJECT_CODE;
    return this.#trace.ask(this.#queries[query]!) ? 1 : 0;
  }

  execution(queries: readonly number[]): Execution {
    const { steps, disposition, cursor } = this;
    const answers = disposition === 'inadmissible' ? [] : queries.map((query) => this.answer(query));
    return { steps, disposition, cursor, answers };
  }
}
