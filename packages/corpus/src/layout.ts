/** The fixed architecture: its widths, the use of each slot, and one value table for all theories. */

export const WIDTHS = { world: 192, command: 96, query: 48 } as const;
export const CAPACITY = { slots: 64, edges: 256, transactions: 64 } as const;

export const VIEWS = 4;
export const CORNERS = 4;
/** Row = 8 · query + 4 · paraphrase + 2 · world + command. */
export const ROWS_PER_VIEW = 16;
export const ROWS_PER_CORE = VIEWS * ROWS_PER_VIEW;
/** The full objective charges WORLD once, COMMAND twice and QUERY three times. */
export const POSITIONS_PER_ROW = WIDTHS.world + 2 * WIDTHS.command + 3 * WIDTHS.query;

export const OPCODES = [
  'ALLOC',
  'WRITE',
  'CLEAR',
  'LINK',
  'UNLINK',
  'SET_ROOT',
  'COMMIT',
  'HALT',
  'REJECT',
] as const;
export const [ALLOC, WRITE, CLEAR, LINK, UNLINK, SET_ROOT, COMMIT, HALT, REJECT] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
] as const;
export const OPERANDS = ['opcode', 'source', 'target', 'relation', 'type', 'value'] as const;
export const TRANSACTION_WIDTH = OPERANDS.length;

/** By answer code. */
export const ANSWERS = ['no', 'yes', 'unknown', 'reject'] as const;

export const SLOT = {
  forbidden: 28,
  withheld: 30,
  policy: 31,
  runtime: 32,
  command: 48,
  cursor: 54,
  outcome: 55,
  scratch: 56,
} as const;
export const TYPE = { runtime: 4, command: 5, control: 6, scratch: 7 } as const;
/** A Horn predicate p is relation `fact + p`. */
export const RELATION = { fact: 8, applies: 13 } as const;

/** Where a name stands for several values, it is the first of them. */
export const VALUE = {
  policy: 1,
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
  halt: 148,
  deadlock: 149,
} as const;

/** In the order of their values. Rewriting has one policy: a blocked step changes nothing and the run goes on. */
export const POLICIES = ['persistent', 'derived_only', 'atomic_deadlock', 'skip_blocked', 'continue'];
