/**
 * The plain data of every world: laws, states, operations and results. It holds types only, and is
 * all that a world's two executors have in common.
 */

/** `deadlock`, `halted`, `rejected` and `inadmissible` end a run. Only `applied` changes the state. */
export type Outcome = 'applied' | 'blocked' | 'skipped' | 'deadlock' | 'halted' | 'rejected' | 'inadmissible';

export type Reason =
  'already_present' | 'no_change' | 'contradiction' | 'law_slot' | 'site' | 'guard' | 'capacity';

/** Queries have answers only when the disposition is `answer`. */
export type Disposition = 'answer' | 'reject' | 'inadmissible';

export type Answer = boolean | number | string;

export interface Query {
  readonly kind: string;
  readonly args: readonly number[];
}

export interface Transition<State> {
  readonly outcome: Outcome;
  readonly reason: Reason | undefined;
  readonly state: State;
}

/** Everything that an executor says about one run. */
export interface Execution<State> {
  /** One for each executed operation, including the one that ended the run. */
  readonly steps: readonly Transition<State>[];
  /** One for each step. */
  readonly dependent: readonly boolean[];
  readonly terminal: State;
  /** The number of steps, not counting one that ended the run. */
  readonly cursor: number;
  readonly disposition: Disposition;
  /** One for each query; empty unless the disposition is `answer`. */
  readonly answers: readonly Answer[];
}

/** An executor is given valid values only, and changes none of them. */
export interface Executor<State, Operation> {
  step(state: State, operation: Operation): Transition<State>;
  run(initial: State, word: readonly Operation[], queries: readonly Query[]): Execution<State>;
}

export interface TorusLaws {
  readonly modulus: number;
}

export interface TorusState {
  readonly x: number;
  readonly y: number;
  readonly h: -1 | 1;
}

export type TorusOperation = 'X' | 'Y' | 'Xinv' | 'R' | 'Rinv' | 'S' | 'H' | 'P';

export type HornPolicy = 'persistent' | 'derived_only';

/** An argument that names an object of its type is that object. Any other is a variable. */
export interface HornPattern {
  readonly predicate: string;
  readonly args: readonly string[];
}

export interface HornRule {
  readonly premises: readonly HornPattern[];
  readonly conclusion: HornPattern;
}

/** Atoms are numbered predicate by predicate, in declared order, with the last argument varying fastest. */
export interface HornLaws {
  /** Each type's objects. */
  readonly types: Readonly<Record<string, readonly string[]>>;
  /** Each predicate's argument types. */
  readonly predicates: Readonly<Record<string, readonly string[]>>;
  readonly rules: readonly HornRule[];
  /** Sets of atoms that contradict each other: a step that would make all of one true is rejected. */
  readonly forbidden: readonly (readonly number[])[];
  readonly policy: HornPolicy;
}

/** Two disjoint, ascending lists of atoms. Together they are the full fact set. */
export interface HornState {
  readonly visible: readonly number[];
  /** The initial and asserted atoms, once a `derived_only` run has taken a step. Otherwise empty. */
  readonly hidden: readonly number[];
}

/** Both sides have the same length. */
export interface RewriteRule {
  readonly left: readonly number[];
  readonly right: readonly number[];
}

export interface RewriteLaws {
  readonly registers: number;
  readonly symbols: number;
  /** A register's type is its index modulo this number. */
  readonly types: number;
  /** The law in each slot. */
  readonly rules: readonly RewriteRule[];
  /** How many slots and sites an operation can name. Those with no law or no room are rejected. */
  readonly slots: number;
  readonly sites: number;
}

export interface RewriteState {
  readonly registers: readonly number[];
}

export interface RewriteOperation {
  readonly slot: number;
  readonly site: number;
  readonly direction: 'forward' | 'reverse';
}

export type ResourcePolicy = 'atomic_deadlock' | 'skip_blocked';

/** Token counts, one for each place. The guard is never below what is consumed. */
export interface ResourceOperator {
  readonly guard: readonly number[];
  readonly consumes: readonly number[];
  readonly produces: readonly number[];
}

export interface ResourceLaws {
  /** The most tokens that each place holds. */
  readonly capacities: readonly number[];
  /** An operation is a position in this list. */
  readonly operators: readonly ResourceOperator[];
  readonly policy: ResourcePolicy;
  /** The largest argument of the query `cursor_ge`. */
  readonly maxCursor: number;
}

export interface ResourceState {
  readonly marking: readonly number[];
}

export interface PermutationLaws {
  /** The n of S_n. */
  readonly degree: number;
}

export interface PermutationState {
  /** Entry j is the role of the entity at position j. */
  readonly roles: readonly number[];
}

/** Output position j takes what was at input position `card[j]`. */
export type Card = readonly number[];

export type PermutationOperation = Card | 'HALT';

/** The same distinct symbols, before and after a card is applied. */
export interface Witness {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

export interface ListLaws {
  readonly names: readonly string[];
  readonly maxAmount: number;
}

export interface ListState {
  readonly order: readonly string[];
}

export interface ListOperation {
  readonly direction: 'left' | 'right';
  readonly entity: string;
  readonly amount: number;
}
