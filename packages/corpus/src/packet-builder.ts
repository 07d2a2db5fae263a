import type { Packet } from './plain.ts';

/** An edge as one number, which sorts by relation, source and target. */
export const edgeCode = (relation: number, source: number, target: number): number =>
  (relation << 12) | (source << 6) | target;
export const edgeParts = (code: number): [relation: number, source: number, target: number] => [
  code >> 12,
  (code >> 6) & 63,
  code & 63,
];

/** Collects a packet's cells, in ascending order of slot, and its edges, in any order. */
export class PacketBuilder {
  constructor(
    readonly cells: number[] = [],
    readonly edges: number[] = [],
  ) {}

  copy(): PacketBuilder {
    return new PacketBuilder(this.cells.slice(), this.edges.slice());
  }

  /** Gives the slot, which by default is the one after the last. */
  cell(type: number, value: number, slot = (this.cells.at(-3) ?? -1) + 1): number {
    this.cells.push(slot, type, value);
    return slot;
  }

  edge(relation: number, source: number, target: number): void {
    this.edges.push(edgeCode(relation, source, target));
  }

  build(root: number, committed = false, halted = false): Packet {
    const edges: number[] = [];
    for (const code of Uint16Array.from(this.edges).sort()) edges.push(...edgeParts(code));
    return { cells: this.cells, edges, root, committed, halted };
  }
}
