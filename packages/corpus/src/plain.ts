/** The corpus's plain data. With `grammar.ts`, it is all that the generator and its replay have in common. */
import type { Outcome } from '@r12/worlds';

/** One declaration, law, fact, operation or query. An entity stands as the number that it was declared with. */
export interface Statement {
  readonly kind: string;
  readonly args: readonly number[];
}

export interface Step {
  readonly outcome: Outcome | 'abstained';
  readonly dependent: boolean;
  /** After the step: the visible atoms in ascending order, the six registers or the marking. */
  readonly state: readonly number[];
}

export interface Execution {
  /** One for each executed operation, including the one that ended the run. */
  readonly steps: readonly Step[];
  readonly disposition: 'answer' | 'abstain' | 'reject' | 'inadmissible';
  /** The number of steps, not counting one that ended the run. */
  readonly cursor: number;
  /** One code for each query: 0 false, 1 true, 2 abstain, 3 reject. Empty for an inadmissible run. */
  readonly answers: readonly number[];
}

/** The 64 slots, stored sparsely. The fields stand in this order. */
export interface Packet {
  /** Slot, type and value of each active slot, in ascending order of slot. */
  readonly cells: readonly number[];
  /** Relation, source and target of each edge, sorted by those three. */
  readonly edges: readonly number[];
  /** A slot, or -1. */
  readonly root: number;
  readonly committed: boolean;
  readonly halted: boolean;
}

/** Six numbers a transaction: opcode, source, target, relation, type and value. Unused operands are 0. */
export type Trace = readonly number[];
