/** The seven questions that are put to the symbolic mechanics before any network is involved. */
import { isDeepStrictEqual } from 'node:util';
import { bindOpcodes, type Card, HALT, inferCard, type RuleCard, s3 } from '@r12/worlds/permutation';
import { createRandom, type Random, type Seed } from '@r12/worlds/random';
import { DEGREE, PERMUTATIONS, permuted, RULES } from './episode.ts';
import { drawNames, range } from './generate.ts';

export interface MechanicsPlan {
  readonly seed: Seed;
  readonly episodes: number;
  readonly longestProgram: number;
  readonly suffix: number;
}

/** What is being tested. */
export interface Mechanics {
  inferCard(rule: RuleCard): Card;
  /** The initial state and the state after each step before HALT. */
  trajectory(initial: Card, rules: readonly RuleCard[], program: readonly string[]): Card[];
}

export const worldMechanics: Mechanics = {
  inferCard,
  trajectory(initial, rules, program) {
    const { steps, cursor } = s3.run({ roles: initial }, bindOpcodes(rules, program));
    return [initial, ...steps.slice(0, cursor).map(({ state }) => state.roles)];
  },
};

/** The first six should always hold. The last says whether the final state survives rotated cards. */
export const MECHANICS_CHECKS = [
  'witness',
  'execution',
  'witness-rename',
  'opcode-rename',
  'storage-order',
  'post-halt',
  'rotation',
] as const;
export type MechanicsCheck = (typeof MECHANICS_CHECKS)[number];

function checkEpisode(
  plan: MechanicsPlan,
  mechanics: Mechanics,
  random: Random,
): Record<MechanicsCheck, boolean> {
  const taken = new Set<string>();
  const cards = random.shuffle(PERMUTATIONS.keys()).slice(0, RULES);
  const opcodes = drawNames(random, 'opcode', RULES, taken);
  const initial = random.pick(PERMUTATIONS);
  const slots = range(1 + random.integer(plan.longestProgram)).map(() => random.integer(RULES));
  const stop = 1 + random.integer(slots.length);

  const witnessed = (names: readonly string[], shown = cards): RuleCard[] =>
    shown.map((card, slot) => {
      const before = drawNames(random, 'symbol', DEGREE, taken);
      return { opcode: names[slot]!, before, after: permuted(card, before) };
    });
  const spelled = (names: readonly string[]): string[] =>
    slots.map((slot) => names[slot]!).toSpliced(stop, 0, HALT);
  const [rules, program] = [witnessed(opcodes), spelled(opcodes)];

  const expected = [initial];
  for (const slot of slots.slice(0, stop)) expected.push(permuted(cards[slot]!, expected.at(-1)!));
  const holds = (stored: readonly RuleCard[], words = program): boolean =>
    isDeepStrictEqual(mechanics.trajectory(initial, stored, words), expected);

  const renamed = drawNames(random, 'opcode', RULES, taken);
  const rotated = witnessed(opcodes, [...cards.slice(1), cards[0]!]);
  return {
    witness: rules.every((rule, slot) =>
      isDeepStrictEqual(mechanics.inferCard(rule), PERMUTATIONS[cards[slot]!]),
    ),
    execution: holds(rules),
    'witness-rename': holds(witnessed(opcodes)),
    'opcode-rename': holds(
      rules.map((rule, slot) => ({ ...rule, opcode: renamed[slot]! })),
      spelled(renamed),
    ),
    'storage-order': holds(permuted(1 + random.integer(PERMUTATIONS.length - 1), rules)),
    'post-halt': holds(rules, [...program, ...range(plan.suffix).map(() => random.pick(opcodes))]),
    rotation: isDeepStrictEqual(mechanics.trajectory(initial, rotated, program).at(-1), expected.at(-1)),
  };
}

/** For each check, one character an episode: 1 where it held and 0 where it did not. */
export function runMechanics(
  plan: MechanicsPlan,
  mechanics = worldMechanics,
): Record<MechanicsCheck, string> {
  const outcomes = range(plan.episodes).map((episode) =>
    checkEpisode(plan, mechanics, createRandom(plan.seed, 'rule-cards mechanics', episode)),
  );
  const entries = MECHANICS_CHECKS.map((check) => [
    check,
    outcomes.map((outcome) => Number(outcome[check])).join(''),
  ]);
  return Object.fromEntries(entries) as Record<MechanicsCheck, string>;
}
