/** The numbers of the packet's layout, and a builder for its static part. */

export const OPCODE = {
  alloc: 0,
  write: 1,
  clear: 2,
  link: 3,
  unlink: 4,
  setRoot: 5,
  commit: 6,
  halt: 7,
  reject: 8,
} as const;

export const SLOT = {
  forbidden: 28,
  withheld: 30,
  policy: 31,
  state: 32,
  command: 48,
  cursor: 54,
  outcome: 55,
  scratch: 56,
} as const;

export const TYPE = { state: 4, command: 5, control: 6, scratch: 7 } as const;

/** Where a range of values is meant, its first. */
export const VALUE = {
  signature: 6,
  law: 10,
  premise: 11,
  conclusion: 12,
  forbidden: 13,
  withheld: 14,
  symbol: 15,
  net: 19,
  place: 20,
  amount: 21,
  localId: 33,
  integer: 65,
  operation: 81,
  executed: 145,
  abstain: 146,
  reject: 147,
  processHalt: 148,
  deadlock: 149,
} as const;

export const POLICY = { persistent: 1, derived: 2, strict: 3, lenient: 4, rewrite: 5 } as const;

export type Edge = readonly [relation: number, source: number, target: number];

/** Slots 0-31 and their edges, in the normal form of a packet. */
export interface Theory {
  readonly cells: readonly number[];
  readonly edges: readonly number[];
  readonly root: number;
}

export class TheoryBuilder {
  private readonly cells: (readonly [slot: number, type: number, value: number])[] = [];
  private readonly edges: Edge[] = [];
  private nextSlot = 0;

  /** Fills the next slot from 0 on, unless one is given, and returns it. */
  cell(type: number, value: number, slot = this.nextSlot++): number {
    this.cells.push([slot, type, value]);
    return slot;
  }

  edge(relation: number, source: number, target: number): void {
    this.edges.push([relation, source, target]);
  }

  finish(root: number, policy: number, withholds: boolean): Theory {
    if (withholds) this.cell(1, VALUE.withheld, SLOT.withheld);
    this.cell(0, policy, SLOT.policy);
    const ascending = (first: Edge, second: Edge): number =>
      first[0] - second[0] || first[1] - second[1] || first[2] - second[2];
    return { cells: this.cells.sort(ascending).flat(), edges: this.edges.sort(ascending).flat(), root };
  }
}
