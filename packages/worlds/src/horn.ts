/** Typed Horn closure: an operation asserts an atom, and the facts grow to their least fixed point. */
import { checkChoice, checkFields, checkInteger, checkList, deepFreeze } from './core/checks.ts';
import { parameter } from './core/queries.ts';
import { sameItems } from './core/state.ts';
import { byTheory, combinations, type Theories } from './core/theories.ts';
import { World } from './core/world.ts';
import { drawFacts } from './draw/facts.ts';
import { checkAtomSet, checkSignature, defineAtoms } from './horn/atoms.ts';
import { createAssertion } from './horn/closure.ts';
import { checkRule, formatRule, groundRules, parseRule } from './horn/rules.ts';
import { defineStates } from './horn/states.ts';
import type { HornLaws, HornPattern, HornPolicy, HornRule, HornState } from './plain.ts';

export type { HornLaws, HornPattern, HornPolicy, HornRule, HornState };
export type Horn = World<HornState, number, boolean, HornLaws>;

/** Rules and forbidden atoms may be text. By default nothing is forbidden, and the policy is `persistent`. */
export interface HornOptions extends Pick<HornLaws, 'types' | 'predicates'> {
  readonly rules: readonly (HornRule | string)[];
  readonly forbidden?: readonly (readonly (number | string)[])[];
  readonly policy?: HornPolicy;
}

export const HORN_POLICIES: readonly HornPolicy[] = Object.freeze(['persistent', 'derived_only']);

export function createHorn(options: HornOptions): Horn {
  const fields = ['types', 'predicates', 'rules', 'forbidden', 'policy'];
  const given = checkFields('the laws of a Horn world', options, fields);
  const signature = checkSignature(given);
  const atoms = defineAtoms(signature);
  const laws: HornLaws = {
    ...signature,
    rules: Array.from(checkList('the rules', given.rules), (rule) => checkRule(atoms, rule)),
    forbidden: Array.from(checkList('forbidden', given.forbidden ?? []), (set) =>
      checkAtomSet(atoms, 'a forbidden set', checkList('a forbidden set', set, 1)),
    ),
    policy: checkChoice('the policy', given.policy ?? 'persistent', HORN_POLICIES),
  };
  const objects = new Set(Object.values(laws.types).flat());
  return new World({
    kind: 'horn',
    laws,
    describe: () => [
      `policy ${laws.policy}`,
      ...laws.rules.map(formatRule),
      ...laws.forbidden.map((set) => `${set.map(atoms.format).join(', ')} -> contradiction`),
    ],
    states: defineStates(atoms, laws.policy),
    operations: atoms,
    queries: {
      has: {
        parameters: [{ ...parameter('atom', 0, atoms.size - 1), text: atoms }],
        answer: ({ terminal }, atom) => terminal.visible.includes(atom),
      },
      count_ge: {
        parameters: [parameter('count', 1, atoms.size)],
        answer: ({ terminal }, count) => terminal.visible.length >= count,
      },
    },
    transition: createAssertion(atoms.size, groundRules(atoms, objects, laws.rules), laws),
    sameResult: (alone, inRun) => sameItems(alone.visible, inRun.visible),
    draw: (state, previous) => drawFacts(atoms, state, previous),
  });
}

/** Every initial state of 1 to `maxAtoms` atoms, smaller sets first. A registered world has 378 of up to two. */
export function* hornInitialStates(world: Horn, maxAtoms = 2): Generator<HornState> {
  function* extend(chosen: number[], size: number): Generator<HornState> {
    if (chosen.length === size) return yield world.states.from(chosen);
    for (let atom = (chosen.at(-1) ?? -1) + 1; atom < world.operations.size; atom++) {
      yield* extend([...chosen, atom], size);
    }
  }
  checkInteger('maxAtoms', maxAtoms, 1, Number.MAX_SAFE_INTEGER);
  for (let size = 1; size <= Math.min(maxAtoms, world.operations.size); size++) yield* extend([], size);
}

/** The six registered rules, where x has type A and y has type B. */
export const HORN_RULES: readonly HornRule[] = deepFreeze(
  [
    'p0(x) -> p1(x)',
    'p1(x), p3(x,y) -> p2(y)',
    'p2(y), p4(y,x) -> p0(x)',
    'p3(x,y) -> p0(x)',
    'p4(y,x) -> p2(y)',
    'p1(x), p3(x,y) -> p4(y,x)',
  ].map(parseRule),
);

/** The 20 registered theories, each three indices into `HORN_RULES`. */
export const HORN_THEORIES: Theories = combinations(HORN_RULES.length, 3);

const registered = HORN_POLICIES.map((policy) =>
  byTheory(HORN_THEORIES, HORN_RULES, (rules) =>
    createHorn({
      types: { A: ['0', '1', '2'], B: ['3', '4', '5'] },
      predicates: { p0: ['A'], p1: ['A'], p2: ['B'], p3: ['A', 'B'], p4: ['B', 'A'] },
      rules,
      policy,
    }),
  ),
);

/** A registered world: six objects, five predicates and 27 ground atoms. */
export function horn(theory: number, policy: HornPolicy = 'persistent'): Horn {
  return registered[HORN_POLICIES.indexOf(checkChoice('the policy', policy, HORN_POLICIES))]!(theory);
}
