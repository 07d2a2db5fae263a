/**
 * Looks for shortcuts: anything that tells of a label which it should not. A lookup table from the clue to the
 * label is learned case by case, and scored by the bits that it saves against guessing evenly. Where the clue
 * tells nothing, saving b bits has a chance of about 2^-b at any number of cases, so one threshold serves all sizes.
 */
import { DEGREE, DEPTHS, PERMUTATIONS, RULES } from './episode.ts';
import type { Reading } from './format.ts';
import { range } from './generate.ts';

export interface Leak {
  readonly probe: string;
  readonly bits: number;
}

type Case = readonly [clue: string | number, label: number];

/** Predicts with the Krichevsky-Trofimov estimate: each count plus a half. */
function bitsSaved(cases: readonly Case[], labels: number): number {
  const table = new Map<Case[0], { counts: Float64Array; total: number }>();
  let bits = 0;
  for (const [clue, label] of cases) {
    if (!table.has(clue)) table.set(clue, { counts: new Float64Array(labels), total: 0 });
    const seen = table.get(clue)!;
    bits += Math.log2((labels * (seen.counts[label]! + 0.5)) / (seen.total + labels / 2));
    seen.counts[label]!++;
    seen.total++;
  }
  return bits;
}

const worst = (leaks: readonly Leak[]): Leak =>
  leaks.reduce((most, leak) => (leak.bits > most.bits ? leak : most));

/** Whether a name's digits, or its place in sorted order, give its role, its rule slot or its place in a witness. */
export function worstNameLeak(families: readonly Reading[]): Leak {
  const leaks = (['entities', 'opcodes', 'symbols'] as const).flatMap((kind) => {
    const lists = families.map((family) => family[kind]);
    const probe = (clue: string, read: (name: string, names: readonly string[]) => Case[0]): Leak => ({
      probe: `${kind} by ${clue}`,
      bits: bitsSaved(
        lists.flatMap((names) => names.map((name, place): Case => [read(name, names), place])),
        lists[0]?.length ?? 0,
      ),
    });
    return [
      probe('sorted order', (name, names) => names.filter((other) => other < name).length),
      ...range(lists[0]?.[0]?.length ?? 0).map((at) => probe(`character ${at + 1}`, (name) => name[at]!)),
    ];
  });
  return worst(leaks);
}

interface Factor {
  readonly name: string;
  readonly values: number;
  readonly read: (family: Reading) => number;
}

const CARDS = PERMUTATIONS.length;
const CARD_FACTORS = range(RULES).map((slot): Factor => ({
  name: `card ${slot + 1}`,
  values: CARDS,
  read: ({ labels }) => labels.cards[slot]!,
}));
const OTHER_FACTORS: readonly Factor[] = [
  { name: 'depth', values: DEPTHS, read: ({ oracle }) => Math.max(0, oracle.depth - 1) },
  { name: 'query', values: DEGREE, read: ({ labels }) => labels.query },
  { name: 'initial state', values: CARDS, read: ({ labels }) => labels.initial },
  { name: 'first event', values: RULES, read: ({ labels }) => labels.references[0] ?? 0 },
];

/** Whether depth, query, initial state, events and cards tell of each other, or a card of the later ones. */
export function worstFactorLeak(families: readonly Reading[]): Leak {
  const pairs = OTHER_FACTORS.flatMap((clue, index) =>
    [...OTHER_FACTORS.slice(index + 1), ...CARD_FACTORS].map((label) => ({
      probe: `${label.name} by ${clue.name}`,
      bits: bitsSaved(
        families.map((family) => [clue.read(family), label.read(family)]),
        label.values,
      ),
    })),
  );
  // Cards are distinct, so a later card is numbered among those that are left.
  const successors = range(RULES)
    .slice(1)
    .map((slot) => {
      const cases = families.map(({ labels: { cards } }): Case => {
        const earlier = cards.slice(0, slot);
        const rank = cards[slot]! - earlier.filter((card) => card <= cards[slot]!).length;
        return [earlier.join(), Math.max(0, rank)];
      });
      return { probe: `card ${slot + 1} by the cards before it`, bits: bitsSaved(cases, CARDS - slot) };
    });
  return worst([...pairs, ...successors]);
}
