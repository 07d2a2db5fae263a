/** The rows of a rule-card board, as plain data. The generator and the auditing parser share only this file. */

/** Bytes from `start` up to, and without, `end`. Sources are ASCII, so these are character offsets too. */
export type Span = readonly [start: number, end: number];

/** All that a compiler sees of a row. */
export interface Source {
  /** Thirteen lines in any order: a declaration, three rules and nine events. */
  readonly program: string;
  readonly query: string;
}

/** What a source means. States and cards are numbered 0 to 5: 012, 021, 102, 120, 201, 210. */
export interface Packet {
  readonly initial: number;
  /** One for each rule slot. */
  readonly cards: readonly number[];
  /** The rule slot of each event's opcode; null in a slot that halts. */
  readonly references: readonly (number | null)[];
  /** For each event slot, 1 if it halts and otherwise 0. */
  readonly halts: readonly number[];
  /** The position asked for, from 0. */
  readonly query: number;
}

/** Where things stand in the program; `query` is in the query. */
export interface Spans {
  /** By role: the declaration, the rules by slot, the events by slot. Without the newline. */
  readonly lines: readonly Span[];
  /** The declaration's first three names. */
  readonly bindings: readonly Span[];
  /** Its last three. */
  readonly initialOrder: readonly Span[];
  /** For each rule slot, three symbols before and then three after. */
  readonly witnesses: readonly Span[];
  /** The opcode of each rule slot and then of each event slot; null in the slot that halts. */
  readonly opcodes: readonly (Span | null)[];
  /** The query's digit, alone. */
  readonly query: readonly Span[];
}

/** What follows from running a source. No training row holds one. */
export interface Oracle {
  /** How many cards are applied, which is also the slot that halts. */
  readonly depth: number;
  /** The initial state, and the state after each card. */
  readonly trajectory: readonly number[];
  readonly state: number;
  /** The role of the entity that ends at the position asked for. */
  readonly answer: number;
}

export interface Row extends Source {
  readonly id: string;
  /** The rows of a family are views of one episode. */
  readonly family: string;
  /** Four binary digits: the forms of the declaration, the rules, the events and the query. */
  readonly view: string;
  readonly labels: Packet;
  readonly spans: Spans;
  readonly oracle?: Oracle;
}

/** What the auditing parser finds in a source, from its text alone. */
export interface Reading {
  readonly view: string;
  /** By role. */
  readonly entities: readonly string[];
  /** By rule slot. */
  readonly opcodes: readonly string[];
  /** For each rule slot, its three symbols in their order before. */
  readonly symbols: readonly string[];
  readonly labels: Packet;
  readonly spans: Spans;
  readonly oracle: Oracle;
}
