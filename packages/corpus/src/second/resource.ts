/** The replay's reading of a resource net. */
import { createResource, type Query, type ResourceState } from '@r12/worlds';
import { secondExecutor } from '@r12/worlds/audit';
import type { Statement } from '../plain.ts';
import { argsOf, misfit, type Laws } from './laws.ts';
import { POLICY, TheoryBuilder, VALUE } from './layout.ts';

/** In the order of their relations, from 1. */
const QUANTITIES = ['needs', 'takes', 'gives'];
const RELATION = { operator: 0, quantity: 1, place: 4 } as const;

function queryOf(query: Statement): Query {
  if (query.kind === 'least') return { kind: 'place_ge', args: query.args };
  if (query.kind === 'reached') return { kind: 'cursor_ge', args: [query.args[1]!] };
  return query.kind === 'finished' ? { kind: 'halt', args: [] } : misfit(query);
}

export function resourceLaws(statements: readonly Statement[]): Laws<ResourceState, number> {
  const strict = argsOf(statements, 'strict').length > 0;
  const withheld = argsOf(statements, 'withheld')[0]?.[0];
  const places = argsOf(statements, 'place');
  // [operator][quantity][place]
  const amounts = argsOf(statements, 'operator').map(() => QUANTITIES.map(() => places.map(() => 0)));
  QUANTITIES.forEach((kind, quantity) => {
    for (const [operator, amount, place] of argsOf(statements, kind))
      amounts[operator!]![quantity]![place!] = amount!;
  });

  const builder = new TheoryBuilder();
  const root = builder.cell(0, VALUE.net);
  const placeSlots = places.map(([, type]) => builder.cell(1, VALUE.place + type!));
  const operatorSlots = amounts.map((quantities) => {
    const operator = builder.cell(2, VALUE.law);
    builder.edge(RELATION.operator, root, operator);
    for (const [quantity, byPlace] of quantities.entries()) {
      for (const [place, amount] of byPlace.entries()) {
        if (amount === 0) continue;
        const slot = builder.cell(3, VALUE.amount + amount);
        builder.edge(RELATION.quantity + quantity, operator, slot);
        builder.edge(RELATION.place, slot, placeSlots[place]!);
      }
    }
    return operator;
  });

  const world = createResource({
    capacities: places.map(([, , capacity]) => capacity!),
    operators: amounts.map(([needs, takes, gives]) => ({
      guard: needs!,
      consumes: takes!,
      produces: gives!,
    })),
    policy: strict ? 'atomic_deadlock' : 'skip_blocked',
  });

  return {
    executor: secondExecutor(world),
    theory: builder.finish(root, strict ? POLICY.strict : POLICY.lenient, withheld !== undefined),
    finished: VALUE.processHalt,
    withheld,
    initialState(tokens) {
      const marking = places.map(() => 0);
      for (const { args } of tokens) marking[args[0]!] = args[1]!;
      return { marking };
    },
    listOf: (state) => state.marking,
    codeOf: (operation) => (operation.kind === 'fire' ? operation.args[0]! : misfit(operation)),
    operationOf: (code) => code,
    queryOf,
    slotOf: (operator) => operatorSlots[operator]!,
    values: (marking) => marking.map((tokens) => VALUE.integer + tokens),
  };
}
