/** How each corpus chooses the renderings of a split. */
import type { Random } from '@r12/worlds/random';
import { FACTORS, FILLER, type Rendering, TWO_RENDERER, UNSEEN_DIRECTIONS } from './wording.ts';

/** Gives the next quartet's primary rendering and that of its paraphrase. */
export type Renderings = () => readonly [Rendering, Rendering];

export function fixedRenderings(random: Random, split: keyof typeof TWO_RENDERER): Renderings {
  const wording = TWO_RENDERER[split];
  return () => {
    const [word, distractorLocation] = [random.pick(wording.words), random.integer(3)];
    const complete = (which: 'primary' | 'paraphrase'): Rendering => ({
      ...wording[which],
      renderer: `${split}_${which}`,
      intro: wording[which].intro.replace('{word}', word),
      distractorLocation,
    });
    return [complete('primary'), complete('paraphrase')];
  };
}

type Factor = keyof typeof FACTORS;
type Choice = Record<Factor, number>;

const FACTOR_NAMES = (Object.keys(FACTORS) as Factor[]).toSorted();
export const COMBINATIONS = FACTOR_NAMES.reduce((count, factor) => count * FACTORS[factor].length, 1);

/** The first and last of the sixteen buckets that a split draws on. Unseen directions need none of their own. */
const BUCKETS = {
  train: [0, 11],
  development_compositional: [12, 13],
  development_lexical_ood: [0, 11],
  confirmation: [14, 15],
} as const;

/** The top four bits of MurmurHash3's finalizer. No seed enters, so every board holds out the same combinations. */
function bucketOf(combination: number): number {
  const mixed = Math.imul(combination ^ (combination >>> 16), 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 28;
}

function choiceOf(combination: number): Choice {
  const choice = {} as Choice;
  let rest = combination;
  for (const factor of FACTOR_NAMES) {
    choice[factor] = rest % FACTORS[factor].length;
    rest = Math.floor(rest / FACTORS[factor].length);
  }
  return choice;
}

function factorized(choice: Choice, lexicon: 'known' | 'unseen'): Rendering {
  const value = <Name extends Factor>(factor: Name): (typeof FACTORS)[Name][number] =>
    FACTORS[factor][choice[factor]]!;
  const style = value('style');
  const operation = (step: 0 | 1): string =>
    style(
      value('op_frame')
        .replace('{ordinal}', value('ordinal_vocab')[step])
        .replace('{arguments}', value('argument_order')),
    );
  return {
    renderer: 'factorized',
    intro: style(value('intro_frame').replace('{list}', value('list_style'))),
    operations: [operation(0), operation(1)],
    directions: lexicon === 'known' ? value('direction_pair') : UNSEEN_DIRECTIONS[choice.direction_pair]!,
    distractor: style(value('distractor_frame')),
    distractorLocation: value('distractor_location'),
    query: style(value('query_frame')),
    filler: FILLER,
    factors: { ...choice, lexicon },
  };
}

/** No combination comes twice until the split has used all of its own. */
export function factorizedRenderings(random: Random, split: keyof typeof BUCKETS): Renderings {
  const [first, last] = BUCKETS[split];
  const lexicon = split === 'development_lexical_ood' ? 'unseen' : 'known';
  const combinations = new Int32Array(COMBINATIONS).map((_, index) => index);
  let unused = 0;

  function next(): Rendering {
    for (;;) {
      // One step of a Fisher-Yates shuffle, so that a small split pays only for what it draws.
      unused ||= COMBINATIONS;
      const place = random.integer(unused--);
      const combination = combinations[place]!;
      [combinations[place], combinations[unused]] = [combinations[unused]!, combination];
      const bucket = bucketOf(combination);
      if (bucket < first || bucket > last) continue;
      const choice = choiceOf(combination);
      if (lexicon === 'known' || choice.direction_pair < UNSEEN_DIRECTIONS.length) {
        return factorized(choice, lexicon);
      }
    }
  }
  return () => [next(), next()];
}
