/** The edits that the control arms train on, and that the evaluation controls apply. */
import { createRandom, type Random, type Seed } from '@r12/worlds/random';
import { DEGREE, editRow, type Episode, PERMUTATIONS, permuted, type Rule, RULES } from './episode.ts';
import type { Row } from './format.ts';
import { drawNames } from './generate.ts';

type Edit = (episode: Episode, random: Random) => Episode;

const eitherWay = (random: Random): number => 1 + random.integer(RULES - 1);
const rotated = <Item>(items: readonly Item[], steps: number): Item[] => [
  ...items.slice(steps),
  ...items.slice(0, steps),
];

/** Changes each rule, with names that the episode does not use. */
function withFreshNames(
  change: (rule: Rule, fresh: (kind: 'opcode' | 'symbol', count: number) => string[]) => Rule,
): Edit {
  return (episode, random) => {
    const taken = new Set(episode.rules.flatMap(({ opcode, before }) => [opcode, ...before]));
    const rules = episode.rules.map((rule) =>
      change(rule, (kind, count) => drawNames(random, kind, count, taken)),
    );
    return { ...episode, rules };
  };
}

const EDITS = {
  /** The text stays; only the labels turn. */
  'family-deranged': (episode, random) => {
    const others = rotated(episode.rules, eitherWay(random));
    return { ...episode, rules: episode.rules.map((rule, slot) => ({ ...rule, card: others[slot]!.card })) };
  },
  /** The labels stay, but no symbol occurs twice. */
  'equality-ablated': withFreshNames((rule, fresh) => ({
    ...rule,
    before: fresh('symbol', DEGREE),
    after: fresh('symbol', DEGREE),
  })),
  'witness-rename': withFreshNames((rule, fresh) => {
    const before = fresh('symbol', DEGREE);
    return { ...rule, before, after: permuted(rule.card, before) };
  }),
  'opcode-rename': withFreshNames((rule, fresh) => ({ ...rule, opcode: fresh('opcode', 1)[0]! })),
  'storage-reindex': (episode, random) => {
    const order = PERMUTATIONS[1 + random.integer(PERMUTATIONS.length - 1)]!;
    const events = episode.events.map((slot) => (slot === null ? null : order.indexOf(slot)));
    return { ...episode, rules: order.map((slot) => episode.rules[slot]!), events };
  },
  'post-halt-suffix': (episode, random) => {
    const halt = episode.events.indexOf(null);
    const events = episode.events.map((slot, index) =>
      index > halt ? (slot! + eitherWay(random)) % RULES : slot,
    );
    return { ...episode, events };
  },
  /** One witness now shows another card. */
  'witness-corruption': (episode, random) => {
    const slot = random.integer(RULES);
    const rule = episode.rules[slot]!;
    const card = (rule.card + 1 + random.integer(PERMUTATIONS.length - 1)) % PERMUTATIONS.length;
    return {
      ...episode,
      rules: episode.rules.with(slot, { ...rule, card, after: permuted(card, rule.before) }),
    };
  },
} as const satisfies Record<string, Edit>;

export type EditName = keyof typeof EDITS;

/** Every view of a family gets the same edit. */
export function applyEdit(name: EditName, seed: Seed, row: Row): Row {
  return editRow(row, (episode) => EDITS[name](episode, createRandom(seed, `${name} ${row.family}`)));
}
