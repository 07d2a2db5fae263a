import { drawFilmstrip } from '../draw/filmstrip.ts';
import { toSvg } from '../draw/svg.ts';
import type { Answer, Disposition, Query, Transition } from '../plain.ts';
import { WorldError } from './checks.ts';
import type { WorldDefinition } from './definition.ts';
import { Drawable } from './display.ts';
import { describeOutcome, dispositionAfter, endsRun } from './outcomes.ts';
import type { Space } from './space.ts';
import { sameState } from './state.ts';

/** An operation, its outcome and the state after it. */
export interface Step<State, Operation> extends Transition<State> {
  readonly operation: Operation;
}

export interface TraceSource<State, Operation, Reply> {
  readonly definition: WorldDefinition<State, Operation, Reply, unknown>;
  queries(): Space<Query>;
}

/** A finished run. */
export class Trace<State, Operation, Reply extends Answer = Answer> extends Drawable {
  readonly #source: TraceSource<State, Operation, Reply>;
  readonly initial: State;
  /** The whole word, including operations after the one that ended the run. */
  readonly word: readonly Operation[];
  /** One for each executed operation, including the one that ended the run. */
  readonly steps: readonly Step<State, Operation>[];
  readonly terminal: State;
  /** Whether a deadlock, HALT, rejection or inadmissible operation ended the run. */
  readonly stopped: boolean;
  /** The number of steps, not counting one that ended the run. */
  readonly cursor: number;
  readonly disposition: Disposition;

  constructor(
    source: TraceSource<State, Operation, Reply>,
    initial: State,
    word: readonly Operation[],
    steps: Step<State, Operation>[],
  ) {
    super();
    const last = steps.at(-1);
    this.#source = source;
    this.initial = initial;
    this.word = word;
    this.steps = Object.freeze(steps);
    this.terminal = last ? last.state : initial;
    this.stopped = last !== undefined && endsRun(last.outcome);
    this.cursor = this.stopped ? steps.length - 1 : steps.length;
    this.disposition = dispositionAfter(last?.outcome);
    Object.freeze(this);
  }

  /** Answers a query about the end of the run. A rejected or inadmissible run has no answers. */
  ask(query: Query | string): Reply {
    const { kind, args } = this.#source.queries().from(query);
    if (this.disposition !== 'answer') {
      const ending = describeOutcome(this.steps.at(-1)!);
      throw new WorldError(`This run answers no query: step ${this.cursor + 1} was ${ending}`);
    }
    return this.#source.definition.queries[kind]!.answer(this, ...args);
  }

  /** For each step: it applied, and is the first or did what it would not do alone on the initial state. */
  dependent(): boolean[] {
    const { transition, sameResult = sameState } = this.#source.definition;
    return Array.from(this.steps, ({ operation, outcome, state }, position) => {
      if (outcome !== 'applied') return false;
      if (position === 0) return true;
      const alone = transition(this.initial, operation);
      return alone.outcome !== 'applied' || !sameResult(alone.state, state);
    });
  }

  /** A table of the steps. */
  override toString(): string {
    const { states, operations } = this.#source.definition;
    const rows = [
      ['0', 'start', states.format(this.initial), ''],
      ...this.steps.map((step, position) => [
        String(position + 1),
        operations.format(step.operation),
        states.format(step.state),
        step.outcome === 'applied' ? '' : describeOutcome(step),
      ]),
    ];
    const widthOf = (column: number): number =>
      rows.reduce((widest, row) => Math.max(widest, row[column]!.length), 0);
    const widths = [0, 1, 2, 3].map(widthOf);
    const lines = rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column]!)).join('  '));
    const notRun = this.word.slice(this.steps.length).map(operations.format);
    if (notRun.length > 0) lines.push(`not run: ${notRun.join(' ')}`);
    return lines.map((line) => line.trimEnd()).join('\n');
  }

  /** The states side by side. */
  override toSvg(): string {
    const { definition } = this.#source;
    return toSvg(drawFilmstrip(definition, this), `A run of the ${definition.kind} world`);
  }
}
