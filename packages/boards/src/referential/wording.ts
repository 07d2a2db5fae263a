/** Every sentence of the boards. A name always follows a space, so that all its mentions have the same tokens. */

/** Whole lines, with `{slots}` for what a row fills in. */
export interface Rendering {
  readonly renderer: string;
  readonly intro: string;
  readonly operations: readonly [string, string];
  /** The words for left and right. */
  readonly directions: readonly [string, string];
  readonly distractor: string;
  /** The number of operation lines before the distractor. */
  readonly distractorLocation: number;
  readonly query: string;
  /** Follows every line but the query. */
  readonly filler?: string;
  readonly factors?: Readonly<Record<string, number | string>>;
}

export type FixedRendering = Omit<Rendering, 'renderer' | 'distractorLocation'>;

interface SplitWording {
  /** One of them stands for `{word}` in the introduction. */
  readonly words: readonly string[];
  readonly primary: FixedRendering;
  readonly paraphrase: FixedRendering;
}

export const TWO_RENDERER: Readonly<Record<'train' | 'development' | 'confirmation', SplitWording>> = {
  train: {
    words: ['quiet', 'short', 'tidy', 'narrow'],
    primary: {
      intro: 'A {word} queue holds {0}, {1}, {2}.',
      operations: [
        'To begin, slide {name} {kind} by {amount}.',
        'After that, slide {name} {kind} by {amount}.',
      ],
      directions: ['left', 'right'],
      distractor: 'A sticker on {name} shows {amount} and means nothing.',
      query: 'Who stands in place {position} afterwards?',
    },
    paraphrase: {
      intro: 'Our {word} lineup has {0} before {1} before {2}.',
      operations: [
        'We first carry {name} a distance of {amount} going {kind}.',
        'We next carry {name} a distance of {amount} going {kind}.',
      ],
      directions: ['west', 'east'],
      distractor: 'Note that {name} owns locker {amount}.',
      query: 'Say which name finishes at spot {position}.',
    },
  },
  development: {
    words: ['dusty', 'wooden', 'crooked', 'painted'],
    primary: {
      intro: 'On the {word} shelf sit {0} / {1} / {2}.',
      operations: [
        'Opening task: nudge {name} {kind} through {amount}.',
        'Closing task: nudge {name} {kind} through {amount}.',
      ],
      directions: ['leftward', 'rightward'],
      distractor: 'Someone once gave {name} ticket {amount}, to no effect.',
      query: 'What occupies niche {position} when all is done?',
    },
    paraphrase: {
      intro: 'Along one {word} bench rest {0} beside {1} beside {2}.',
      operations: [
        'Soon {name} hops over {amount}, heading {kind}.',
        'Lastly {name} hops over {amount}, heading {kind}.',
      ],
      directions: ['upstream', 'downstream'],
      distractor: 'The score of {name} stays at {amount} throughout.',
      query: 'Tell me whom seat {position} finally belongs to.',
    },
  },
  confirmation: {
    words: ['distant', 'modest', 'crowded', 'ancient'],
    primary: {
      intro: 'This {word} parade features {0} | {1} | {2}.',
      operations: [
        'Morning orders march {name} {kind} past {amount}.',
        'Evening orders march {name} {kind} past {amount}.',
      ],
      directions: ['vanward', 'sternward'],
      distractor: 'Rumour says {name} keeps {amount} in a pocket.',
      query: 'Whose rank is {position} by nightfall?',
    },
    paraphrase: {
      intro: 'Inside some {word} harbour float {0} plus {1} plus {2}.',
      operations: [
        'Today {name} drifts across {amount}, bearing {kind}.',
        'Tomorrow {name} drifts across {amount}, bearing {kind}.',
      ],
      directions: ['landward', 'seaward'],
      distractor: 'An old flag marks {name} with {amount}, merely for show.',
      query: 'Report whatever berth {position} eventually shelters.',
    },
  },
};

/** The values of each factor. No run of words between two names reaches thirteen. */
export const FACTORS = {
  intro_frame: [
    'The queue starts out as {list}',
    'At the outset the row holds {list}',
    'Three guests line up as {list}',
    'Our lineup reads {list}',
  ],
  list_style: ['{0}, {1}, {2}', '{0} before {1} before {2}', '{0} / {1} / {2}'],
  ordinal_vocab: [
    ['one', 'two'],
    ['A', 'B'],
    ['X', 'Y'],
    ['I', 'II'],
  ],
  op_frame: [
    'Turn {ordinal}: {arguments}',
    'On move {ordinal}, {arguments}',
    'Action {ordinal} is to {arguments}',
    'During round {ordinal} please {arguments}',
  ],
  argument_order: [
    'slide {name} {kind} by {amount}',
    'carry {name} a distance of {amount} going {kind}',
    'count off {amount} and push {name} {kind}',
  ],
  direction_pair: [
    ['left', 'right'],
    ['leftward', 'rightward'],
    ['west', 'east'],
    ['upward', 'downward'],
    ['inward', 'outward'],
    ['upstream', 'downstream'],
  ],
  distractor_frame: [
    'A sticker on {name} shows {amount} and means nothing',
    'Note that {name} owns locker {amount}',
    'Someone once gave {name} ticket {amount}',
    'The score of {name} stays at {amount}',
  ],
  distractor_location: [0, 1, 2],
  query_frame: [
    'Find who stands in place {position} afterwards',
    'Say which name finishes at spot {position}',
    'Tell me who holds seat {position} now',
    'Report who is number {position} when all is done',
  ],
  style: [(line: string): string => `${line}.`, (line: string): string => `${line.toLowerCase()}!`],
} as const;

export const UNSEEN_DIRECTIONS = [
  ['port', 'starboard'],
  ['north', 'south'],
  ['uphill', 'downhill'],
  ['ahead', 'astern'],
] as const;

export const FILLER = 'Meanwhile {anchor} waits.';

function textsIn(value: unknown): string[] {
  if (typeof value === 'object' && value !== null) return Object.values(value).flatMap(textsIn);
  return typeof value === 'string' ? [value] : [];
}

/** Every word above, as written and in lower case. */
export function boardWords(): string[] {
  const text = textsIn([TWO_RENDERER, FACTORS, UNSEEN_DIRECTIONS, FILLER]).join(' ');
  const words = text.replaceAll(/\{\w+\}/g, '').match(/[a-z]+/gi)!;
  return [...new Set(words.flatMap((word) => [word, word.toLowerCase()]))].toSorted();
}
