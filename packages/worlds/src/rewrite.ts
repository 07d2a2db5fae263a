/** Bounded typed rewriting: a fixed row of registers, and reversible laws that replace a few neighbours. */
import { checkChoice, checkFields, checkInteger, checkList, deepFreeze, refuse } from './core/checks.ts';
import { applied, unchanged } from './core/outcomes.ts';
import { parameter, type QueryKinds } from './core/queries.ts';
import { defineDigits, defineListStates } from './core/sequences.ts';
import type { SpaceDefinition } from './core/space.ts';
import { formatCall, parseCall, parseInteger } from './core/text.ts';
import { byTheory, combinations, type Theories } from './core/theories.ts';
import { World } from './core/world.ts';
import { drawTiles } from './draw/tiles.ts';
import type { RewriteLaws, RewriteOperation, RewriteRule, RewriteState, Transition } from './plain.ts';

export type { RewriteLaws, RewriteOperation, RewriteRule, RewriteState };
export type Rewrite = World<RewriteState, RewriteOperation, boolean, RewriteLaws>;

/** A rule may be text, such as `01 -> 23`. By default there are 2 types, and no operation names a missing slot. */
export interface RewriteOptions extends Partial<Omit<RewriteLaws, 'rules'>> {
  readonly registers: number;
  readonly symbols: number;
  readonly rules: readonly (RewriteRule | string)[];
}

const MOST_REGISTERS = 64;
const MOST_SYMBOLS = 64;
const MOST_SLOTS = 4096;
const DIRECTIONS = ['forward', 'reverse'] as const;
const OPERATION_FIELDS = ['slot', 'site', 'direction'];

function symbolRows(subject: string, length: number, symbols: number): SpaceDefinition<readonly number[]> {
  return defineDigits(subject, Array<number>(length).fill(symbols));
}

function checkRule(value: unknown, slot: number, registers: number, symbols: number): RewriteRule {
  const subject = `rule ${slot}`;
  let sides;
  if (typeof value === 'string') {
    sides = value.split(/->|→/).map(symbolRows(subject, registers, symbols).parse);
    if (sides.length !== 2) refuse(subject, 'written like 01 -> 23', value);
  } else {
    const { left, right } = checkFields(subject, value, ['left', 'right']);
    sides = [left, right];
  }
  const { length } = checkList(`the left side of ${subject}`, sides[0], 1, registers);
  return {
    left: symbolRows(`the left side of ${subject}`, length, symbols).check(sides[0]),
    right: symbolRows(`the right side of ${subject}`, length, symbols).check(sides[1]),
  };
}

function checkLaws(options: RewriteOptions): RewriteLaws {
  const fields = ['registers', 'symbols', 'types', 'rules', 'slots', 'sites'];
  const given = checkFields('the laws of a rewrite world', options, fields);
  const registers = checkInteger('registers', given.registers, 2, MOST_REGISTERS);
  const symbols = checkInteger('symbols', given.symbols, 2, MOST_SYMBOLS);
  const rules = Array.from(checkList('rules', given.rules, 1, MOST_SLOTS), (rule, slot) =>
    checkRule(rule, slot, registers, symbols),
  );
  const usableSites = registers + 1 - Math.min(...rules.map(({ left }) => left.length));
  return {
    registers,
    symbols,
    types: checkInteger('types', given.types ?? 2, 1, registers),
    rules,
    slots: checkInteger('slots', given.slots ?? rules.length, rules.length, MOST_SLOTS),
    sites: checkInteger('sites', given.sites ?? usableSites, usableSites, MOST_SLOTS),
  };
}

function defineOperations({ slots, sites }: RewriteLaws): SpaceDefinition<RewriteOperation> {
  return {
    size: slots * sites * 2,
    at: (index) => ({
      slot: Math.floor(index / (2 * sites)),
      site: Math.floor(index / 2) % sites,
      direction: DIRECTIONS[index % 2]!,
    }),
    indexOf: ({ slot, site, direction }) => (slot * sites + site) * 2 + DIRECTIONS.indexOf(direction),
    check(value) {
      const { slot, site, direction } = checkFields('a rewrite operation', value, OPERATION_FIELDS);
      return {
        slot: checkInteger('the slot', slot, 0, slots - 1),
        site: checkInteger('the site', site, 0, sites - 1),
        direction: checkChoice('the direction', direction, DIRECTIONS),
      };
    },
    parse(text) {
      const { name, args } = parseCall('a rewrite operation', 'forward(slot,site)', text, 2);
      return { slot: parseInteger(args[0]!), site: parseInteger(args[1]!), direction: name };
    },
    format: ({ slot, site, direction }) => formatCall(direction, [slot, site]),
  };
}

function defineQueryKinds({ registers, symbols, types }: RewriteLaws): QueryKinds<RewriteState, boolean> {
  const register = parameter('register', 0, registers - 1);
  const symbol = parameter('symbol', 0, symbols - 1);
  const pairIsAt = (row: readonly number[], site: number, first: number, second: number): boolean =>
    row[site] === first && row[site + 1] === second;
  return {
    slot_is: {
      parameters: [register, symbol],
      answer: ({ terminal }, position, held) => terminal.registers[position] === held,
    },
    type_count_ge: {
      parameters: [
        parameter('type', 0, types - 1),
        symbol,
        parameter('count', 1, Math.ceil(registers / types)),
      ],
      answer: ({ terminal }, type, wanted, count) =>
        terminal.registers.filter((held, position) => position % types === type && held === wanted).length >=
        count,
    },
    adjacent_is: {
      parameters: [parameter('register', 0, registers - 2), symbol, symbol],
      answer: ({ terminal }, site, first, second) => pairIsAt(terminal.registers, site, first, second),
    },
    pattern_exists: {
      parameters: [symbol, symbol],
      answer: ({ terminal }, first, second) =>
        terminal.registers.some((_, site) => pairIsAt(terminal.registers, site, first, second)),
    },
    same_type_slots_equal: {
      parameters: [register, register],
      requires: {
        description: 'two registers of one type, the lower first',
        holds: (lower, upper) => lower < upper && (upper - lower) % types === 0,
      },
      answer: ({ terminal }, lower, upper) => terminal.registers[lower] === terminal.registers[upper],
    },
    slot_changed: {
      parameters: [register],
      answer: ({ initial, terminal }, position) =>
        initial.registers[position] !== terminal.registers[position],
    },
  };
}

function applyRule(
  rule: RewriteRule | undefined,
  state: RewriteState,
  { site, direction }: RewriteOperation,
): Transition<RewriteState> {
  if (!rule) return unchanged(state, 'rejected', 'law_slot');
  const from = direction === 'forward' ? rule.left : rule.right;
  if (site + from.length > state.registers.length) return unchanged(state, 'rejected', 'site');
  for (let offset = 0; offset < from.length; offset++) {
    if (state.registers[site + offset] !== from[offset]) return unchanged(state, 'blocked');
  }
  const to = direction === 'forward' ? rule.right : rule.left;
  const registers = [...state.registers];
  for (let offset = 0; offset < to.length; offset++) registers[site + offset] = to[offset]!;
  return applied({ registers });
}

export function createRewrite(options: RewriteOptions): Rewrite {
  const laws = checkLaws(options);
  const rows = symbolRows('the registers', laws.registers, laws.symbols);
  // V8 reads frozen lists several times slower, and `laws` will be frozen.
  const ruleInSlot = Array.from({ length: laws.slots }, (_, slot) => {
    const rule = laws.rules[slot];
    return rule && { left: [...rule.left], right: [...rule.right] };
  });
  return new World({
    kind: 'rewrite',
    laws,
    describe: () =>
      laws.rules.map(
        ({ left, right }, slot) => `slot ${slot}: ${rows.format(left)} -> ${rows.format(right)}`,
      ),
    states: defineListStates('registers', rows),
    operations: defineOperations(laws),
    queries: defineQueryKinds(laws),
    transition: (state, operation) => applyRule(ruleInSlot[operation.slot], state, operation),
    // A rewrite depends on earlier ones only if it would be blocked without them.
    sameResult: () => true,
    draw: (state, previous) => drawTiles(state.registers, previous?.registers),
  });
}

/** The six registered laws. */
export const REWRITE_RULES: readonly RewriteRule[] = deepFreeze(
  ['00 -> 11', '01 -> 23', '02 -> 30', '10 -> 22', '12 -> 33', '21 -> 32'].map((rule, law) =>
    checkRule(rule, law, 6, 4),
  ),
);

/** The 15 registered theories, each two indices into `REWRITE_RULES`. */
export const REWRITE_THEORIES: Theories = combinations(REWRITE_RULES.length, 2);

/** A registered world: six registers of four symbols, and 64 operations of which 20 are valid. */
export const rewrite: (theory: number) => Rewrite = byTheory(REWRITE_THEORIES, REWRITE_RULES, (rules) =>
  createRewrite({ registers: 6, symbols: 4, rules, slots: 4, sites: 8 }),
);
