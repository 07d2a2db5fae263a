/** Small worlds with laws of their own. Each draws its parts at the largest size and cuts them to fit. */
import fc, { type Arbitrary } from 'fast-check';
import { checkChoice } from '../core/checks.ts';
import type { WorldKind } from '../core/definition.ts';
import { createHorn, HORN_POLICIES } from '../horn.ts';
import { WORLD_KINDS, type WorldOfKind } from '../kinds.ts';
import { createList } from '../list.ts';
import { createPermutation } from '../permutation.ts';
import { createResource, RESOURCE_POLICIES } from '../resource.ts';
import { createRewrite } from '../rewrite.ts';
import { createTorus } from '../torus.ts';

function between(min: number, max: number): Arbitrary<number> {
  return fc.integer({ min, max });
}

function someOf<Item>(item: Arbitrary<Item>, minLength: number, maxLength: number): Arbitrary<Item[]> {
  return fc.array(item, { minLength, maxLength });
}

function namesOf(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, number) => `${prefix}${number}`);
}

/** Two variables and the first object of each type. */
const TERMS = { A: ['x', 'u', 'a0'], B: ['y', 'v', 'b0'] };
const hornPattern = fc.record({ predicate: fc.nat(3), terms: someOf(fc.nat(2), 2, 2) });

const hornWorld = fc
  .record({
    objects: fc.tuple(between(1, 3), between(1, 3)),
    signatures: someOf(someOf(fc.constantFrom('A', 'B'), 0, 2), 2, 4),
    rules: someOf(fc.record({ premises: someOf(hornPattern, 1, 3), conclusion: hornPattern }), 0, 5),
    forbidden: someOf(someOf(fc.nat(35), 1, 2), 0, 1),
    policy: fc.constantFrom(...HORN_POLICIES),
  })
  .map(({ objects, signatures, rules, forbidden, policy }) => {
    const writtenRules = rules.map(({ premises, conclusion }) => {
      const bound = new Set<string>();
      const write = ({ predicate, terms }: typeof conclusion, binds: boolean): string => {
        const number = predicate % signatures.length;
        const args = signatures[number]!.map((type, position) => {
          const term = TERMS[type][terms[position]!]!;
          if (binds) bound.add(term);
          return bound.has(term) ? term : TERMS[type].at(-1);
        });
        return `p${number}(${args})`;
      };
      return `${premises.map((premise) => write(premise, true))} -> ${write(conclusion, false)}`;
    });
    const consistent = createHorn({
      types: { A: namesOf('a', objects[0]), B: namesOf('b', objects[1]) },
      predicates: Object.fromEntries(signatures.map((types, number) => [`p${number}`, types])),
      rules: writtenRules,
      policy,
    });
    const sets = forbidden.map((set) => [...new Set(set.map((atom) => atom % consistent.operations.size))]);
    return createHorn({ ...consistent.laws, forbidden: sets });
  });

const rewriteWorld = fc
  .record({
    registers: between(3, 6),
    symbols: between(2, 4),
    types: between(1, 3),
    rules: someOf(someOf(fc.tuple(fc.nat(3), fc.nat(3)), 1, 3), 1, 3),
    spareSlots: fc.nat(1),
  })
  .map(({ rules, spareSlots, ...sizes }) =>
    createRewrite({
      ...sizes,
      rules: rules.map((columns) => ({
        left: columns.map(([symbol]) => symbol % sizes.symbols),
        right: columns.map(([, symbol]) => symbol % sizes.symbols),
      })),
      slots: rules.length + spareSlots,
      sites: sizes.registers,
    }),
  );

const MOST_PLACES = 4;
const arc = fc.record({ consumed: fc.nat(1), read: fc.nat(1), produced: fc.nat(2) });

const resourceWorld = fc
  .record({
    capacities: someOf(between(1, 4), 1, MOST_PLACES),
    operators: someOf(someOf(arc, MOST_PLACES, MOST_PLACES), 1, 4),
    policy: fc.constantFrom(...RESOURCE_POLICIES),
  })
  .map(({ capacities, operators, policy }) =>
    createResource({
      capacities,
      operators: operators.map((allArcs) => {
        const arcs = allArcs.slice(0, capacities.length);
        return {
          guard: arcs.map(({ consumed, read }) => consumed + read),
          consumes: arcs.map(({ consumed }) => consumed),
          produces: arcs.map(({ produced }) => produced),
        };
      }),
      policy,
    }),
  );

const WORLDS: { [Kind in WorldKind]: Arbitrary<WorldOfKind<Kind>> } = {
  torus: between(2, 40).map((modulus) => createTorus({ modulus })),
  horn: hornWorld,
  rewrite: rewriteWorld,
  resource: resourceWorld,
  permutation: between(1, 5).map((degree) => createPermutation({ degree })),
  list: fc
    .tuple(between(2, 5), between(1, 5))
    .map(([length, maxAmount]) => createList({ names: namesOf('n', length), maxAmount })),
};

/** A small world of this kind, with sizes and laws of its own. */
export function arbitraryWorld<Kind extends WorldKind>(kind: Kind): Arbitrary<WorldOfKind<Kind>> {
  checkChoice('the world', kind, WORLD_KINDS);
  return WORLDS[kind];
}
