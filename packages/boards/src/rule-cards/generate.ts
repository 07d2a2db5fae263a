/** Draws a board. Names, cards, depth and query each come from a stream of their own, so none tells of another. */
import { freshNames, hexDigits } from '@r12/text';
import { createRandom, type Random, type Seed } from '@r12/worlds/random';
import {
  DEGREE,
  DEPTHS,
  type Episode,
  EVENTS,
  oracleOf,
  PERMUTATIONS,
  permuted,
  RECORDS,
  renderRow,
  RULES,
} from './episode.ts';
import type { Row } from './format.ts';

export const SPLITS = ['train', 'development', 'confirmation'] as const;
export type Split = (typeof SPLITS)[number];

export interface BoardPlan {
  readonly families: Readonly<Record<Split, number>>;
  readonly views: { readonly train: readonly string[]; readonly scored: readonly string[] };
}

const NAME_DIGITS = 8;
const KIND_LETTERS = { entity: 'n', opcode: 'o', symbol: 's' } as const;

export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const viewsOf = ({ views }: BoardPlan, split: Split): readonly string[] =>
  split === 'train' ? views.train : views.scored;

export function drawNames(
  random: Random,
  kind: keyof typeof KIND_LETTERS,
  count: number,
  taken: Set<string>,
): string[] {
  return freshNames(random, count, [KIND_LETTERS[kind], ...hexDigits(NAME_DIGITS)], taken);
}

/** `count` values that go round the list, in random order. */
function balanced<Value>(random: Random, values: readonly Value[], count: number): Value[] {
  return random.shuffle(range(count).map((index) => values[index % values.length]!));
}

/** All 120 triples of distinct cards, in runs of six that use each card once in each slot. */
function cardTriples(random: Random): number[][] {
  const cards = range(PERMUTATIONS.length);
  const others = cards.slice(1);
  const gaps = others.flatMap((second) =>
    others.filter((third) => third !== second).map((third) => [0, second, third]),
  );
  return random
    .shuffle(gaps)
    .flatMap((gap) => random.shuffle(cards).map((first) => gap.map((step) => (first + step) % cards.length)));
}

function drawSplit(seed: Seed, split: Split, count: number, taken: Set<string>): Episode[] {
  const stream = (purpose: string): Random => createRandom(seed, `rule-cards ${split} ${purpose}`);
  const [names, free] = [stream('names'), stream('states and events')];
  const depths = balanced(stream('depths'), range(DEPTHS), count).map((index) => index + 1);
  const queries = balanced(stream('queries'), range(DEGREE), count);
  const triples = balanced(stream('cards'), cardTriples(stream('card triples')), count);
  return range(count).map((index) => ({
    family: `${split}-${String(index).padStart(5, '0')}`,
    entities: drawNames(names, 'entity', DEGREE, taken),
    initial: free.integer(PERMUTATIONS.length),
    rules: triples[index]!.map((card) => {
      const before = drawNames(names, 'symbol', DEGREE, taken);
      return {
        opcode: drawNames(names, 'opcode', 1, taken)[0]!,
        before,
        after: permuted(card, before),
        card,
      };
    }),
    events: range(EVENTS).map((slot) => (slot === depths[index] ? null : free.integer(RULES))),
    query: queries[index]!,
  }));
}

export function drawEpisodes(seed: Seed, { families }: BoardPlan): Record<Split, Episode[]> {
  const taken = new Set<string>();
  const entries = SPLITS.map((split) => [split, drawSplit(seed, split, families[split], taken)]);
  return Object.fromEntries(entries) as Record<Split, Episode[]>;
}

/** JSON Lines, a family's rows together. Only the scored splits get oracles. */
export function renderSplit(seed: Seed, plan: BoardPlan, split: Split, episodes: readonly Episode[]): Buffer {
  const random = createRandom(seed, `rule-cards ${split} line orders`);
  const roles = range(RECORDS);
  const families = episodes.map((episode) => {
    const oracle = split === 'train' ? undefined : oracleOf(episode);
    const rows = viewsOf(plan, split).map((view) => renderRow(episode, view, random.shuffle(roles)));
    return Buffer.from(rows.map((row) => `${JSON.stringify({ ...row, oracle })}\n`).join(''));
  });
  return Buffer.concat(families);
}

export function buildBoard(seed: Seed, plan: BoardPlan): Record<Split, Buffer> {
  const episodes = drawEpisodes(seed, plan);
  const entries = SPLITS.map((split) => [split, renderSplit(seed, plan, split, episodes[split])]);
  return Object.fromEntries(entries) as Record<Split, Buffer>;
}

export const parseRow = (line: string): Row => JSON.parse(line) as Row;
