import { toSvg } from '../draw/svg.ts';
import type { Answer, Query } from '../plain.ts';
import { type Batch, createBatch } from './batch.ts';
import { deepFreeze } from './checks.ts';
import type { WorldDefinition, WorldKind } from './definition.ts';
import { Printable } from './display.ts';
import { endsRun } from './outcomes.ts';
import { defineQueries } from './queries.ts';
import { createSpace, type Sealer, type Space } from './space.ts';
import { createStateSealer } from './state.ts';
import { type Step, Trace, type TraceSource } from './trace.ts';
import { createWords, type WordInput, type Words } from './words.ts';

/** A state, its text, or just its list where it has one: `[0, 0, 1, 0, 0, 1]` for six registers. */
export type StateInput<State> = State | string | Extract<State[keyof State], readonly unknown[]>;

/** The one interface of every world. Wherever a value is taken, its text is taken too. */
export class World<State, Operation, Reply extends Answer = Answer, Laws = unknown> extends Printable {
  readonly kind: WorldKind;
  /** Plain data that makes this world again when given to its `create` function. */
  readonly laws: Laws;
  readonly states: Space<State, StateInput<State>>;
  readonly operations: Space<Operation>;
  readonly words: Words<Operation>;
  readonly #definition: WorldDefinition<State, Operation, Reply, Laws>;
  readonly #sealer: Sealer<State>;
  readonly #traceSource: TraceSource<State, Operation, Reply>;
  #queries: Space<Query> | undefined;
  #batch: Batch | undefined;

  constructor(definition: WorldDefinition<State, Operation, Reply, Laws>) {
    super();
    this.#definition = definition;
    this.#sealer = createStateSealer({ format: definition.states.format, draw: definition.draw });
    this.#traceSource = { definition, queries: () => this.queries };
    this.kind = definition.kind;
    this.laws = deepFreeze(definition.laws);
    this.states = createSpace('state', definition.states, this.#sealer);
    this.operations = createSpace('operation', definition.operations);
    this.words = createWords(this.operations);
    Object.freeze(this);
  }

  /** The unchecked definition, for this package's own sweeps over values that are known to be valid. */
  static definitionOf<State, Operation, Reply extends Answer, Laws>(
    world: World<State, Operation, Reply, Laws>,
  ): WorldDefinition<State, Operation, Reply, Laws> {
    return world.#definition;
  }

  get queries(): Space<Query> {
    return (this.#queries ??= createSpace('query', defineQueries(this.#definition.queries)));
  }

  /** Steps and runs on indices, for many states at once. */
  get batch(): Batch {
    return (this.#batch ??= createBatch(this.#definition));
  }

  step(state: StateInput<State>, operation: Operation | string): Step<State, Operation> {
    return this.#advance(this.states.from(state), this.operations.from(operation));
  }

  /** Runs a word from left to right, until its end or an outcome that ends the run. */
  run(initial: StateInput<State>, word: WordInput<Operation>): Trace<State, Operation, Reply> {
    const start = this.states.from(initial);
    const operations = this.words.from(word);
    const steps: Step<State, Operation>[] = [];
    let state = start;
    for (let position = 0; position < operations.length; position++) {
      const step = this.#advance(state, operations[position]!);
      steps.push(step);
      if (endsRun(step.outcome)) break;
      state = step.state;
    }
    return new Trace(this.#traceSource, start, operations, steps);
  }

  /** A state as an SVG document. */
  draw(state: StateInput<State>): string {
    const checked = this.states.from(state);
    return toSvg(this.#definition.draw(checked), this.states.format(checked));
  }

  /** The world's size and laws. */
  override toString(): string {
    const stateCount = Number.isSafeInteger(this.states.size) ? this.states.size : 'over 2^53';
    const sizes = `${stateCount} states, ${this.operations.size} operations, ${this.queries.size} queries`;
    return [`${this.kind} world: ${sizes}`, ...this.#definition.describe()].join('\n  ');
  }

  #advance(before: State, operation: Operation): Step<State, Operation> {
    const { outcome, reason, state } = this.#definition.transition(before, operation);
    const after = state === before ? before : this.#sealer.seal(state);
    return Object.freeze({ operation, outcome, reason, state: after });
  }
}
