/** The packet machine: applies a trace to a packet, or says which rule the trace breaks. */
import type { Packet, Trace } from '../plain.ts';
import { OPCODE } from './layout.ts';

/** A refusal's reason names the step, counted from 0. */
export type Replay = { readonly packet: Packet } | { readonly refused: string };

const SLOTS = 64;
const MAX_EDGES = 256;
const MAX_STEPS = 64;
const INACTIVE = -1;
const NO_CELLS: readonly number[] = Array.from({ length: SLOTS }, () => INACTIVE);

const OPERANDS = ['source', 'target', 'relation', 'type', 'value'];
const WIDTH = 1 + OPERANDS.length;
/** For each opcode, the largest value of each operand. An unused one must be 0. */
const LARGEST: readonly (readonly number[])[] = [
  [63, 0, 0, 7, 255],
  [63, 0, 0, 0, 255],
  [63, 0, 0, 0, 0],
  [63, 63, 15, 0, 0],
  [63, 63, 15, 0, 0],
  [63, 0, 0, 0, 0],
  [0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0],
  [0, 0, 0, 0, 0],
];

// A cell is one number and so is an edge, whose keys sort by relation, source and target.
const cellOf = (type: number, value: number): number => (type << 8) | value;
const typeOf = (cell: number): number => cell >> 8;
const valueOf = (cell: number): number => cell & 255;
const keyOf = (relation: number, source: number, target: number): number =>
  (relation << 12) | (source << 6) | target;
const relationOf = (key: number): number => key >> 12;
const sourceOf = (key: number): number => (key >> 6) & 63;
const targetOf = (key: number): number => key & 63;

function isUpTo(number: number, largest: number): boolean {
  return Number.isInteger(number) && number >= 0 && number <= largest;
}

/** What is wrong with the transaction at `start`, whatever the packet. */
function malformation(trace: Trace, start: number): string | undefined {
  const opcode = trace[start]!;
  if (!isUpTo(opcode, OPCODE.reject)) return `${opcode} is no opcode`;
  const largest = LARGEST[opcode]!;
  for (let operand = 0; operand < OPERANDS.length; operand++) {
    const given = trace[start + 1 + operand]!;
    if (isUpTo(given, largest[operand]!)) continue;
    const expected = largest[operand] === 0 ? '0, as it is unused' : `from 0 to ${largest[operand]}`;
    return `the ${OPERANDS[operand]} is ${given}, but must be ${expected}`;
  }
  return undefined;
}

/** Each method that can refuse returns its reason. */
class Machine {
  private readonly cells = NO_CELLS.slice();
  /** Ascending. */
  private readonly edges: number[] = [];
  private root: number;
  private committed: boolean;
  private halted: boolean;

  constructor({ cells, edges, root, committed, halted }: Packet) {
    for (let at = 0; at < cells.length; at += 3)
      this.cells[cells[at]!] = cellOf(cells[at + 1]!, cells[at + 2]!);
    for (let at = 0; at < edges.length; at += 3)
      this.edges.push(keyOf(edges[at]!, edges[at + 1]!, edges[at + 2]!));
    this.root = root;
    this.committed = committed;
    this.halted = halted;
  }

  get ended(): boolean {
    return this.committed || this.halted;
  }

  apply(trace: Trace, start: number): string | undefined {
    if (this.ended) return 'the packet is already committed or halted';
    const opcode = trace[start]!;
    if (opcode >= OPCODE.commit) {
      this.committed = opcode !== OPCODE.halt;
      this.halted = opcode !== OPCODE.commit;
      return undefined;
    }

    const source = trace[start + 1]!;
    const value = trace[start + 5]!;
    const cell = this.cells[source]!;
    if (opcode === OPCODE.alloc) {
      if (cell !== INACTIVE) return `slot ${source} is already active`;
      this.cells[source] = cellOf(trace[start + 4]!, value);
    } else if (cell === INACTIVE) {
      return `slot ${source} is inactive`;
    } else if (opcode === OPCODE.write) {
      if (valueOf(cell) === value) return `slot ${source} already holds ${value}`;
      this.cells[source] = cellOf(typeOf(cell), value);
    } else if (opcode === OPCODE.setRoot) {
      if (this.root === source) return `slot ${source} is already the root`;
      this.root = source;
    } else if (opcode === OPCODE.clear) {
      this.clear(source);
    } else {
      const target = trace[start + 2]!;
      if (this.cells[target] === INACTIVE) return `slot ${target} is inactive`;
      const key = keyOf(trace[start + 3]!, source, target);
      return opcode === OPCODE.link ? this.link(key) : this.unlink(key);
    }
    return undefined;
  }

  private clear(slot: number): void {
    const { edges } = this;
    this.cells[slot] = INACTIVE;
    if (this.root === slot) this.root = -1;
    for (let at = edges.length - 1; at >= 0; at--) {
      if (sourceOf(edges[at]!) === slot || targetOf(edges[at]!) === slot) edges.splice(at, 1);
    }
  }

  private link(key: number): string | undefined {
    const { edges } = this;
    if (edges.includes(key)) return 'the edge is already present';
    if (edges.length >= MAX_EDGES) return `the packet already has ${MAX_EDGES} edges`;
    let at = edges.length;
    for (; at > 0 && edges[at - 1]! > key; at--) edges[at] = edges[at - 1]!;
    edges[at] = key;
    return undefined;
  }

  private unlink(key: number): string | undefined {
    const at = this.edges.indexOf(key);
    if (at < 0) return 'the edge is absent';
    this.edges.splice(at, 1);
    return undefined;
  }

  toPacket(): Packet {
    const cells: number[] = [];
    for (let slot = 0; slot < SLOTS; slot++) {
      const cell = this.cells[slot]!;
      if (cell !== INACTIVE) cells.push(slot, typeOf(cell), valueOf(cell));
    }
    const edges: number[] = [];
    for (const key of this.edges) edges.push(relationOf(key), sourceOf(key), targetOf(key));
    return { cells, edges, root: this.root, committed: this.committed, halted: this.halted };
  }
}

const refusal = (step: number, reason: string): Replay => ({ refused: `step ${step}: ${reason}` });

/** `initial` is in normal form, and so is the result. */
export function replayTrace(initial: Packet, trace: Trace): Replay {
  const steps = Math.floor(trace.length / WIDTH);
  if (trace.length % WIDTH !== 0) return refusal(steps, 'the transaction is cut short');
  if (steps === 0) return refusal(0, 'the trace is empty');
  if (steps > MAX_STEPS) return refusal(MAX_STEPS, `a trace has at most ${MAX_STEPS} steps`);

  const machine = new Machine(initial);
  for (let step = 0; step < steps; step++) {
    const reason = malformation(trace, step * WIDTH) ?? machine.apply(trace, step * WIDTH);
    if (reason !== undefined) return refusal(step, reason);
  }
  if (!machine.ended) return refusal(steps - 1, 'the last opcode is not COMMIT, HALT or REJECT');
  return { packet: machine.toPacket() };
}
