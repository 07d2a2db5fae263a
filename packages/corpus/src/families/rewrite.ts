/** Bounded local rewriting. Its laws tell all symbols and registers apart, so each world is its own orbit. */
import { rewrite, REWRITE_RULES, REWRITE_THEORIES, type RewriteState } from '@r12/worlds';
import { VALUE } from '../layout.ts';
import { range } from '../lists.ts';
import { type AnyWorld, digitEdits, type Family, pathTopology, type Setting, statement } from './family.ts';

const { laws: SIZES, operations } = rewrite(0);
const OPERATIONS = [...operations];
const LAWS = SIZES.rules.length;
const WITHHELD_LAW = LAWS;
const CELLS_PER_LAW = 5;

const operationsAt = (slots: readonly number[]): number[] =>
  range(OPERATIONS.length).filter(
    (code) => slots.includes(OPERATIONS[code]!.slot) && OPERATIONS[code]!.site < SIZES.registers - 1,
  );
const VALID = operationsAt(range(LAWS));

/** Each law's left pair and right pair. */
const symbolsOf = ({ theory }: Setting): number[][] =>
  REWRITE_THEORIES[theory]!.map((law) => [...REWRITE_RULES[law]!.left, ...REWRITE_RULES[law]!.right]);

export const rewriteFamily: Family = {
  theories: REWRITE_THEORIES,
  policies: ['continue'],
  validOperations: VALID,
  invalidOperations: range(OPERATIONS.length).filter((code) => !VALID.includes(code)),
  withheldOperations: range(OPERATIONS.length).filter((code) => OPERATIONS[code]!.slot === WITHHELD_LAW),
  queryKinds: {
    slot_is: 'contains',
    type_count_ge: 'several',
    adjacent_is: 'pair',
    pattern_exists: 'pattern',
    same_type_slots_equal: 'equal',
    slot_changed: 'changed',
  },
  world: ({ theory }) => rewrite(theory) as AnyWorld,
  visible: (state) => (state as RewriteState).registers,

  drawState: (random) => range(SIZES.registers).map(() => random.integer(SIZES.symbols)),
  edits: digitEdits,
  orbit: (theory, state) => `${theory}:${state.join('')}`,
  drawWithheld: () => WITHHELD_LAW,

  lawStatements: (setting) => [
    ...range(SIZES.types).map((type) => statement('type', type)),
    ...range(SIZES.symbols).map((symbol) => statement('symbol', symbol)),
    ...range(SIZES.registers).map((register) => statement('register', register, register % SIZES.types)),
    ...symbolsOf(setting).map((symbols, law) => statement('law', law, ...symbols)),
    ...range(SIZES.slots)
      .slice(LAWS)
      .map((law) => statement(law === setting.withheld ? 'withheld' : 'empty', law)),
  ],
  stateStatements: (state) => state.map((symbol, register) => statement('holds', register, symbol)),
  operationStatement(code) {
    const { direction, slot, site } = OPERATIONS[code]!;
    return statement(direction, slot, site);
  },

  compileLaws(setting, packet) {
    for (const symbols of symbolsOf(setting)) {
      const head = packet.cell(0, VALUE.law);
      symbols.forEach((symbol, position) =>
        packet.edge(position, head, packet.cell(0, VALUE.symbol + symbol)),
      );
    }
    return { root: 0, lawSlot: (code) => CELLS_PER_LAW * OPERATIONS[code]!.slot };
  },
  // The changed-flags make `slot_changed` a function of the terminal packet.
  runtimeValues: (state, initial) => [
    ...state.map((symbol) => VALUE.localId + symbol),
    ...state.map((symbol, register) => VALUE.integer + Number(symbol !== initial[register])),
  ],

  operationClass: (_, code) => OPERATIONS[code]!.direction,
  topology: pathTopology,
};
