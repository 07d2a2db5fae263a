/** The replay's reading of a rewrite world. */
import { createRewrite, type RewriteOperation, type RewriteState } from '@r12/worlds';
import { secondExecutor } from '@r12/worlds/audit';
import type { Statement } from '../plain.ts';
import { argsOf, misfit, type Laws } from './laws.ts';
import { POLICY, TheoryBuilder, VALUE } from './layout.ts';

const SHAPE = { registers: 6, symbols: 4, types: 2, slots: 4, sites: 8 } as const;
const CODES_PER_LAW = 2 * SHAPE.sites;
const QUERIES: ReadonlyMap<string, string> = new Map([
  ['contains', 'slot_is'],
  ['several', 'type_count_ge'],
  ['pair', 'adjacent_is'],
  ['pattern', 'pattern_exists'],
  ['equal', 'same_type_slots_equal'],
  ['changed', 'slot_changed'],
]);

function codeOf(operation: Statement): number {
  const { kind, args } = operation;
  if (kind !== 'forward' && kind !== 'reverse') misfit(operation);
  if (args[1]! >= SHAPE.sites) misfit(operation, `the last site is ${SHAPE.sites - 1}`);
  return CODES_PER_LAW * args[0]! + 2 * args[1]! + (kind === 'reverse' ? 1 : 0);
}

function operationOf(code: number): RewriteOperation {
  const direction = code % 2 === 0 ? 'forward' : 'reverse';
  return { slot: Math.floor(code / CODES_PER_LAW), site: (code % CODES_PER_LAW) >> 1, direction };
}

/** Each register's symbol, then whether each differs from its first. */
function values(registers: readonly number[], initial: readonly number[]): number[] {
  const cells = registers.map((symbol) => VALUE.localId + symbol);
  registers.forEach((symbol, index) => cells.push(VALUE.integer + (symbol === initial[index] ? 0 : 1)));
  return cells;
}

export function rewriteLaws(statements: readonly Statement[]): Laws<RewriteState, RewriteOperation> {
  const laws = argsOf(statements, 'law').map((args) => args.slice(1));
  const withheld = argsOf(statements, 'withheld')[0]?.[0];
  const rules = laws.map((symbols) => ({ left: symbols.slice(0, 2), right: symbols.slice(2) }));

  const builder = new TheoryBuilder();
  const heads = laws.map((symbols) => {
    const head = builder.cell(0, VALUE.law);
    symbols.forEach((symbol, index) => builder.edge(index, head, builder.cell(0, VALUE.symbol + symbol)));
    return head;
  });

  return {
    executor: secondExecutor(createRewrite({ ...SHAPE, rules })),
    theory: builder.finish(0, POLICY.rewrite, withheld !== undefined),
    finished: VALUE.executed,
    withheld,
    initialState: (holds) => ({ registers: holds.map(({ args }) => args[1]!) }),
    listOf: (state) => state.registers,
    codeOf,
    operationOf,
    queryOf: (query) => ({ kind: QUERIES.get(query.kind) ?? misfit(query), args: query.args }),
    slotOf: (law) => heads[law]!,
    values,
  };
}
