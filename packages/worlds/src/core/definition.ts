import type { Picture } from '../draw/svg.ts';
import type { Transition } from '../plain.ts';
import type { QueryKinds } from './queries.ts';
import type { SpaceDefinition } from './space.ts';

export type WorldKind = 'torus' | 'horn' | 'rewrite' | 'resource' | 'permutation' | 'list';

/** All that is particular to one world. It works on plain, valid values; `World` does the rest. */
export interface WorldDefinition<State, Operation, Reply, Laws> {
  readonly kind: WorldKind;
  readonly laws: Laws;
  /** The laws in a few readable lines. */
  describe(): string[];
  readonly states: SpaceDefinition<State>;
  readonly operations: SpaceDefinition<Operation>;
  readonly queries: QueryKinds<State, Reply>;
  /** Returns the same state object unless the outcome is `applied`. */
  transition(state: State, operation: Operation): Transition<State>;
  /** Whether a step's result counts as the one it would have alone, for dependence. By default, equality. */
  readonly sameResult?: (alone: State, inRun: State) => boolean;
  /** `previous` is the state before, where a picture can show what changed. */
  draw(state: State, previous?: State): Picture;
}
