/** Typed Horn closure, with initial sets of one to three atoms. */
import { createHorn, horn, HORN_POLICIES, HORN_RULES, HORN_THEORIES } from '@r12/worlds';
import type { Horn, HornPattern, HornPolicy, HornRule, HornState } from '@r12/worlds';
import { firstExecutor } from '@r12/worlds/audit';
import { RELATION, SLOT, VALUE } from '../layout.ts';
import { memoize, range } from '../lists.ts';
import { edgeCode, type PacketBuilder } from '../packet-builder.ts';
import type { Statement } from '../plain.ts';
import { type AnyWorld, type Family, type Setting, type State, statement } from './family.ts';

const MOST_INITIAL_ATOMS = 3;
const OBJECTS_PER_TYPE = 3;
const { laws: SIGNATURE, operations: atomSpace } = horn(0);
const PREDICATES = Object.keys(SIGNATURE.predicates);
const TYPES_OF = Object.values(SIGNATURE.predicates).map((types) =>
  types.map((type) => (type === 'A' ? 0 : 1)),
);

/** Each atom as its predicate, then its objects: the digits of `p3(0,4)`. */
const ATOMS = [...atomSpace].map((atom) => atomSpace.format(atom).match(/\d/g)!.map(Number));
const UNARY_ATOMS = range(ATOMS.length).filter((atom) => ATOMS[atom]!.length === 2);
const ATOMS_OF = PREDICATES.map((_, predicate) =>
  range(ATOMS.length).filter((atom) => ATOMS[atom]![0] === predicate),
);
const EDGES = ATOMS.map(([predicate, first, last = first]) =>
  edgeCode(RELATION.fact + predicate!, SLOT.runtime + first!, SLOT.runtime + last!),
);

const ORDERS = ['012', '021', '102', '120', '201', '210'].map((order) => [...order].map(Number));
/** The atom that each atom becomes, for each way to rename the objects within their types. */
const RENAMINGS = ORDERS.flatMap((first) =>
  ORDERS.map((second) => {
    const objects = [...first, ...second.map((object) => object + OBJECTS_PER_TYPE)];
    const renamed = ATOMS.map(([predicate, ...args]) =>
      String([predicate, ...args.map((object) => objects[object])]),
    );
    return renamed.map((text) => ATOMS.findIndex((atom) => String(atom) === text));
  }),
);

const ascending = (atoms: Iterable<number>): number[] => [...atoms].sort((first, second) => first - second);
const rulesOf = ({ theory }: Setting): HornRule[] => HORN_THEORIES[theory]!.map((rule) => HORN_RULES[rule]!);
const factsOf = (state: unknown): number[] => [
  ...(state as HornState).visible,
  ...(state as HornState).hidden,
];
const atomStatement = (unary: string, binary: string, atom: number): Statement => ({
  kind: ATOMS[atom]!.length === 2 ? unary : binary,
  args: ATOMS[atom]!,
});

/** A pattern's predicate, then the type of each variable. A registered rule has one variable of each type. */
function patternArgs({ predicate }: HornPattern): number[] {
  const index = PREDICATES.indexOf(predicate);
  return [index, ...TYPES_OF[index]!];
}

const RULE_KINDS: Record<string, string> = {
  '1,1': 'implies',
  '2,1': 'projects',
  '1,2,1': 'joins',
  '1,2,2': 'links',
};

function ruleStatement({ premises, conclusion }: HornRule, position: number): Statement {
  const patterns = [...premises, conclusion];
  return statement(
    RULE_KINDS[String(patterns.map(({ args }) => args.length))]!,
    position,
    ...patterns.flatMap(patternArgs),
  );
}

function compileRule({ premises, conclusion }: HornRule, packet: PacketBuilder): void {
  const patterns = [...premises, conclusion].map(patternArgs);
  const rule = packet.cell(1, VALUE.law);
  const variables = range(2).map((type) =>
    patterns.some((pattern) => pattern.includes(type, 1))
      ? packet.cell(2, VALUE.signature + type)
      : undefined,
  );
  for (const [position, [predicate, ...types]] of patterns.entries()) {
    const concludes = position === premises.length;
    const occurrence = packet.cell(3, concludes ? VALUE.conclusion : VALUE.premise);
    packet.edge(0, occurrence, rule);
    packet.edge(1, occurrence, predicate!);
    types.forEach((type, argument) => packet.edge(2 + argument, occurrence, variables[type]!));
    if (concludes) packet.edge(4, rule, occurrence);
  }
}

const withForbidden = memoize(
  ({ theory, policy, forbidden }: Setting) => `${theory} ${policy} ${forbidden}`,
  ({ theory, policy, forbidden }) =>
    createHorn({ ...horn(theory, policy as HornPolicy).laws, forbidden: [forbidden] }),
);
const SINGLE_RULES = HORN_RULES.map((rule) => createHorn({ ...SIGNATURE, rules: [rule] }));

/** The least fixed point of some atoms. */
export function closureOf(world: Horn, atoms: State): State {
  return firstExecutor(world).step({ visible: ascending(atoms.slice(1)), hidden: [] }, atoms[0]!).state
    .visible;
}

export const hornFamily: Family = {
  theories: HORN_THEORIES,
  policies: HORN_POLICIES,
  // A unary predicate has a third of a binary one's atoms, and is drawn as often.
  validOperations: [...UNARY_ATOMS, ...UNARY_ATOMS, ...range(ATOMS.length)],
  invalidOperations: [],
  withheldOperations: [],
  queryKinds: { has: 'has', count_ge: 'count' },
  world: (setting) =>
    (setting.forbidden.length > 0
      ? withForbidden(setting)
      : horn(setting.theory, setting.policy as HornPolicy)) as AnyWorld,
  visible: (state) => (state as HornState).visible,

  drawState(random) {
    const atoms = range(1 + random.integer(MOST_INITIAL_ATOMS)).map(() => random.pick(random.pick(ATOMS_OF)));
    return ascending(new Set(atoms));
  },
  edits(state) {
    const absent = range(ATOMS.length).filter((atom) => !state.includes(atom));
    const smaller = state.map((_, position) => state.toSpliced(position, 1));
    const bases = state.length < MOST_INITIAL_ATOMS ? [state, ...smaller] : smaller;
    const larger = bases.flatMap((base) => absent.map((atom) => ascending([...base, atom])));
    return state.length > 1 ? [...smaller, ...larger] : larger;
  },
  orbit(theory, state) {
    const masks = RENAMINGS.map((renaming) => state.reduce((mask, atom) => mask | (1 << renaming[atom]!), 0));
    return `${theory}:${Math.min(...masks)}`;
  },
  drawWithheld: (random) => random.integer(PREDICATES.length),
  drawForbidden: (random) => ascending(random.shuffle(UNARY_ATOMS).slice(0, 2)),
  triggers: (predicate, state) => factsOf(state).some((atom) => ATOMS[atom]![0] === predicate),
  combines(before, alone, after) {
    const separately = [...factsOf(before), ...factsOf(alone)];
    return factsOf(after).some((atom) => !separately.includes(atom));
  },

  lawStatements: (setting) => [
    statement(setting.policy === 'persistent' ? 'persistent' : 'derived', 0),
    ...range(2).map((type) => statement('type', type)),
    ...range(2 * OBJECTS_PER_TYPE).map((object) =>
      statement('object', object, Math.floor(object / OBJECTS_PER_TYPE)),
    ),
    ...TYPES_OF.map((types, predicate) =>
      statement(types.length === 1 ? 'property' : 'relation', predicate, ...types),
    ),
    ...rulesOf(setting).map(ruleStatement),
    ...(setting.forbidden.length > 0
      ? [statement('forbidden', ...setting.forbidden.flatMap((atom) => ATOMS[atom]!))]
      : []),
    ...(setting.withheld === null ? [] : [statement('hidden', setting.withheld)]),
  ],
  stateStatements: (state) => state.map((atom) => atomStatement('fact', 'edge', atom)),
  operationStatement: (atom) => atomStatement('assert', 'connect', atom),
  queryStatement: (kind, [atom]) => (kind === 'has' ? atomStatement('has', 'related', atom!) : undefined),

  compileLaws(setting, packet) {
    for (const types of TYPES_OF) packet.cell(0, VALUE.signature + 2 * (types.length - 1) + types[0]!);
    for (const rule of rulesOf(setting)) compileRule(rule, packet);
    for (const [position, atom] of setting.forbidden.entries()) {
      const [predicate, object] = ATOMS[atom]!;
      const cell = packet.cell(3, VALUE.forbidden, SLOT.forbidden + position);
      packet.edge(1, cell, predicate!);
      packet.edge(2, cell, SLOT.runtime + object!);
    }
    if (setting.withheld !== null) packet.edge(1, SLOT.withheld, setting.withheld);
    return { root: PREDICATES.length, lawSlot: (atom) => ATOMS[atom]![0]! };
  },
  runtimeValues: () => range(2 * OBJECTS_PER_TYPE).map((object) => VALUE.localId + object),
  runtimeEdges: (state) => state.map((atom) => EDGES[atom]!),

  operationClass: (_, atom) => PREDICATES[ATOMS[atom]![0]!]!,
  /** No rule feeds itself, so a fact that no rule derives alone from the given ones takes several hops. */
  topology({ theory }, initial, command, steps) {
    const asserted = command.filter((_, position) => steps[position]?.outcome === 'applied');
    if (asserted.length === 0) return 'primitive';
    const given = [...asserted, ...initial];
    const oneHop = new Set(HORN_THEORIES[theory]!.flatMap((rule) => closureOf(SINGLE_RULES[rule]!, given)));
    if (oneHop.size === given.length) return 'primitive';
    return closureOf(horn(theory), given).length > oneHop.size ? 'multi_hop' : 'one_hop';
  },
};
