/** Guarded resource nets, on all 256 markings and under both policies. */
import { resource, RESOURCE_OPERATORS, RESOURCE_POLICIES, RESOURCE_THEORIES } from '@r12/worlds';
import type { ResourcePolicy, ResourceState } from '@r12/worlds';
import { VALUE } from '../layout.ts';
import { range } from '../lists.ts';
import { type AnyWorld, digitEdits, type Family, pathTopology, type Setting, statement } from './family.ts';

const { capacities: CAPACITIES, operators } = resource(0).laws;
const WITHHELD_LAW = operators.length;
const ROLES = ['needs', 'takes', 'gives'];
const typeOf = (place: number): number => Math.floor(place / 2);

interface Quantity {
  readonly role: number;
  readonly amount: number;
  readonly place: number;
}

function quantitiesOf({ theory }: Setting): Quantity[][] {
  return RESOURCE_THEORIES[theory]!.map((law) => {
    const { guard, consumes, produces } = RESOURCE_OPERATORS[law]!;
    return [guard, consumes, produces]
      .flatMap((amounts, role) => amounts.map((amount, place) => ({ role, amount, place })))
      .filter(({ amount }) => amount > 0);
  });
}

export const resourceFamily: Family = {
  theories: RESOURCE_THEORIES,
  policies: RESOURCE_POLICIES,
  validOperations: range(operators.length),
  invalidOperations: [],
  withheldOperations: [WITHHELD_LAW],
  queryKinds: { place_ge: 'least', cursor_ge: 'reached', halt: 'finished' },
  world: ({ theory, policy }) => resource(theory, policy as ResourcePolicy) as AnyWorld,
  visible: (state) => (state as ResourceState).marking,

  drawState: (random) => CAPACITIES.map((capacity) => random.integer(capacity + 1)),
  edits: digitEdits,
  orbit: (theory, state) => `${RESOURCE_THEORIES[theory]!.toSorted().join('')}:${state.join('')}`,
  drawWithheld: () => WITHHELD_LAW,

  lawStatements: (setting) => [
    statement(setting.policy === 'atomic_deadlock' ? 'strict' : 'lenient', 0),
    ...range(2).map((type) => statement('type', type)),
    ...CAPACITIES.map((capacity, place) => statement('place', place, typeOf(place), capacity)),
    ...operators.map((_, law) => statement('operator', law)),
    ...(setting.withheld === null ? [] : [statement('withheld', setting.withheld)]),
    ...quantitiesOf(setting).flatMap((quantities, law) =>
      quantities.map(({ role, amount, place }) => statement(ROLES[role]!, law, amount, place)),
    ),
  ],
  stateStatements: (state) => state.map((tokens, place) => statement('tokens', place, tokens)),
  operationStatement: (law) => statement('fire', law),

  compileLaws(setting, packet) {
    const root = packet.cell(0, VALUE.net);
    const places = CAPACITIES.map((_, place) => packet.cell(1, VALUE.place + typeOf(place)));
    const slots = quantitiesOf(setting).map((quantities) => {
      const operator = packet.cell(2, VALUE.law);
      packet.edge(0, root, operator);
      for (const { role, amount, place } of quantities) {
        const quantity = packet.cell(3, VALUE.amount + amount);
        packet.edge(1 + role, operator, quantity);
        packet.edge(4, quantity, places[place]!);
      }
      return operator;
    });
    return { root, lawSlot: (law) => slots[law]! };
  },
  runtimeValues: (state) => state.map((tokens) => VALUE.integer + tokens),

  operationClass: ({ theory }, law) =>
    law === WITHHELD_LAW ? 'withheld' : `operator${RESOURCE_THEORIES[theory]![law]}`,
  topology: pathTopology,
};
