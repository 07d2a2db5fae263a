import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { permuted } from '../src/rule-cards/episode.ts';
import { drawEpisodes, renderSplit } from '../src/rule-cards/generate.ts';
import {
  applyEdit,
  auditBoard,
  buildBoard,
  linesOf,
  parseRow,
  runMechanics,
  SPLITS,
} from '../src/rule-cards/index.ts';
import { worldMechanics } from '../src/rule-cards/mechanics.ts';
import { readSource } from '../src/rule-cards/parser.ts';

const plan = {
  families: { train: 24, development: 16, confirmation: 16 },
  views: { train: ['0000', '0011', '1100', '1111'], scored: ['1000', '1011', '0100', '0111'] },
  audit: {
    programBytes: 512,
    lineBytes: 144,
    gramWords: 13,
    cardSpread: 3,
    rotatedSurvival: 0.4,
    leakBits: 30,
  },
};
const board = buildBoard(1, plan);
const rowsOf = (bytes) => linesOf(bytes).map(parseRow);
const failed = (splits, audited = plan) =>
  auditBoard(audited, splits)
    .filter(({ passed }) => !passed)
    .map(({ id }) => id);

function withRows(split, change) {
  const lines = change(rowsOf(board[split])).map((row) => `${JSON.stringify(row)}\n`);
  return { ...board, [split]: Buffer.from(lines.join('')) };
}

/** A board whose rows are all true to their text, but whose episodes were drawn wrongly. */
function withEpisodes(change, drawn = plan) {
  const episodes = drawEpisodes(1, drawn);
  const changed = (split) =>
    episodes[split].map((episode, index) => ({ ...episode, ...change(episode, index, split, episodes) }));
  return Object.fromEntries(SPLITS.map((split) => [split, renderSplit(1, drawn, split, changed(split))]));
}

const withCards = ({ rules }, cards) =>
  rules.map((rule, slot) => ({ ...rule, card: cards[slot], after: permuted(cards[slot], rule.before) }));
const withDepth = ({ events }, depth) => events.map((slot, index) => (index === depth ? null : (slot ?? 0)));

test('a seed gives the same bytes in every release', () => {
  const hash = createHash('sha256')
    .update(Buffer.concat(Object.values(board)))
    .digest('hex');
  expect(hash).toBe('50f8dc779e2a752144f41a4982306256a80d91919326ac99b9d047f6b21dbff6');
});

test('boards of any seed and size pass the audit', () => {
  const count = fc.integer({ min: 6, max: 12 }).map((eights) => 8 * eights);
  fc.assert(
    fc.property(
      fc.nat(),
      fc.record({ train: count, development: count, confirmation: count }),
      (seed, families) => {
        expect(failed(buildBoard(seed, { ...plan, families }), { ...plan, families })).toEqual([]);
      },
    ),
    { numRuns: 3 },
  );
});

test('training rows hold the permitted fields and no outcome', () => {
  const [row] = rowsOf(board.train);
  expect(Object.keys(row)).toEqual(['id', 'family', 'view', 'program', 'query', 'labels', 'spans']);
  expect(board.train.toString()).not.toMatch(/oracle|depth|trajectory|state|answer/);
});

describe("the published board's leaks, planted, are all that the audit finds", () => {
  const larger = { ...plan, families: { train: 192, development: 64, confirmation: 64 } };
  const planted = (change) => withEpisodes(change, larger);

  test('names from a counter and a mask', () => {
    const leaky = planted((episode, index, split) => {
      const first = 32 * (index + 1000 * SPLITS.indexOf(split));
      const name = (letter, offset) => letter + ((first + offset) ^ 0x5a3c96e1).toString(16);
      const rules = episode.rules.map(({ card }, slot) => {
        const before = [0, 1, 2].map((place) => name('s', 6 + 3 * slot + place));
        return { card, opcode: name('o', 3 + slot), before, after: permuted(card, before) };
      });
      return { entities: [0, 1, 2].map((role) => name('n', role)), rules };
    });
    expect(failed(leaky, larger)).toEqual(SPLITS.map((split) => `board.${split}.name-leak`));
  });

  test('cards whose parity follows the depth, oppositely in training and development', () => {
    const leaky = planted((episode, index, split) => {
      const first = index + Number(split !== 'train');
      return {
        events: withDepth(episode, 1 + (index % 8)),
        rules: withCards(
          episode,
          [0, 1, 2].map((slot) => (first + slot) % 6),
        ),
      };
    });
    expect(failed(leaky, larger)).toEqual(SPLITS.map((split) => `board.${split}.factor-leak`));
  });

  test('the parity alone, with the other cards left free', () => {
    const leaky = planted((episode, _, split) => {
      const cards = episode.rules.map(({ card }) => card);
      const shift = split === 'train' ? (cards[0] + episode.events.indexOf(null)) % 2 : 0;
      return {
        rules: withCards(
          episode,
          cards.map((card) => (card + shift) % 6),
        ),
      };
    });
    const gate = auditBoard(larger, leaky).find(({ id }) => id === 'board.train.factor-leak');
    expect(gate).toMatchObject({ passed: false, description: expect.stringMatching(/card 1 by depth/) });
  });
});

const firstRow = (change) => (rows) => rows.with(0, { ...rows[0], ...change(rows[0]) });
const copied = (_, index, split, episodes) =>
  split === 'development' && index === 0 ? { ...episodes.train[0], family: 'copy' } : {};

test('the board in which defects are planted has none of its own', () => {
  expect(failed(board)).toEqual([]);
});

test.each([
  ['board.train.rows', () => withRows('train', (rows) => rows.slice(1))],
  ['board.train.families', () => withRows('train', (rows) => rows.slice(4))],
  ['board.train.views', () => withRows('train', (rows) => rows.with(1, rows[0]))],
  [
    'board.train.parser',
    () =>
      withRows(
        'train',
        firstRow(({ labels }) => ({ labels: { ...labels, initial: (labels.initial + 1) % 6 } })),
      ),
  ],
  [
    'board.train.parser',
    () =>
      withRows(
        'train',
        firstRow(({ labels }) => ({ labels: { ...labels, answer: 0 } })),
      ),
  ],
  [
    'board.train.parser',
    () =>
      withRows(
        'train',
        firstRow(({ spans }) => ({ spans: { ...spans, bindings: spans.initialOrder } })),
      ),
  ],
  [
    'board.development.parser',
    () =>
      withRows(
        'development',
        firstRow(({ oracle }) => ({ oracle: { ...oracle, answer: (oracle.answer + 1) % 3 } })),
      ),
  ],
  [
    'board.train.fields',
    () =>
      withRows(
        'train',
        firstRow((row) => ({ oracle: readSource(row).oracle })),
      ),
  ],
  [
    'board.confirmation.fields',
    () =>
      withRows(
        'confirmation',
        firstRow(() => ({ oracle: undefined })),
      ),
  ],
  [
    'board.train.program-bytes',
    () =>
      withRows(
        'train',
        firstRow(({ program }) => ({ program: `${program}\n${program}` })),
      ),
  ],
  [
    'board.train.line-bytes',
    () =>
      withRows(
        'train',
        firstRow(() => ({ program: 'x'.repeat(145) })),
      ),
  ],
  [
    'board.train.depth-balance',
    () => withEpisodes((episode, index) => (index < 4 ? { events: withDepth(episode, 1) } : {})),
  ],
  ['board.train.query-balance', () => withEpisodes((_, index) => (index < 8 ? { query: 0 } : {}))],
  [
    'board.train.card-balance',
    () => withEpisodes((episode, index) => (index < 12 ? { rules: withCards(episode, [0, 1, 2]) } : {})),
  ],
  ['board.train.rotation', () => withEpisodes((episode) => ({ rules: withCards(episode, [3, 3, 3]) }))],
  ['board.names', () => withEpisodes(copied)],
  [
    'board.grams',
    () =>
      withRows(
        'confirmation',
        firstRow(() => rowsOf(board.train)[0]),
      ),
  ],
  [
    'board.prompts',
    () =>
      withRows(
        'confirmation',
        firstRow(() => rowsOf(board.development)[0]),
      ),
  ],
  ['board.families', () => withEpisodes((_, index) => (index === 0 ? { family: 'shared' } : {}))],
  [
    'board.views',
    () =>
      withRows(
        'development',
        firstRow(() => rowsOf(board.train)[0]),
      ),
  ],
])('a planted defect fails %s', (id, plant) => {
  expect(failed(plant())).toContain(id);
});

describe('edits', () => {
  const rows = rowsOf(board.development).slice(0, 64);
  const symbols = ({ program, spans }) => spans.witnesses.map((span) => program.slice(...span));

  test.each(['witness-rename', 'opcode-rename', 'storage-reindex', 'post-halt-suffix', 'witness-corruption'])(
    '%s gives rows that are true to their text, alike throughout a family',
    (name) => {
      const edited = rows.map((row) => applyEdit(name, 5, row));
      edited.forEach((row, index) => {
        const { labels, spans, oracle } = readSource(row);
        expect(row).toMatchObject({ labels, spans, oracle });
        expect([row.labels, symbols(row)]).toEqual([
          edited[index - (index % 4)].labels,
          symbols(edited[index - (index % 4)]),
        ]);
        expect(row.program === rows[index].program).toBe(name === 'post-halt-suffix' && oracle.depth === 8);
      });
    },
  );

  test('family-deranged keeps the text and makes every card label wrong, turning both ways', () => {
    const turns = rows.map((row) => {
      const { program, labels } = applyEdit('family-deranged', 5, row);
      expect([program, labels.cards.toSorted()]).toEqual([row.program, row.labels.cards.toSorted()]);
      expect(labels.cards.filter((card, slot) => card === row.labels.cards[slot])).toEqual([]);
      return row.labels.cards.indexOf(labels.cards[0]);
    });
    expect(new Set(turns)).toEqual(new Set([1, 2]));
  });

  test('equality-ablated keeps labels and spans, and repeats no symbol', () => {
    for (const row of rows) {
      const edited = applyEdit('equality-ablated', 5, row);
      expect([edited.labels, edited.spans, new Set(symbols(edited)).size]).toEqual([
        row.labels,
        row.spans,
        18,
      ]);
    }
  });
});

describe('mechanics', () => {
  const settings = { seed: 1729, episodes: 2500, longestProgram: 12, suffix: 4 };
  const rate = (marks) => marks.replaceAll('0', '').length / marks.length;
  const { trajectory } = worldMechanics;

  test('six checks always hold, and rotation keeps the expected 15.135% within three standard errors', () => {
    const { rotation, ...others } = runMechanics(settings);
    expect(Object.values(others).map(rate)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(Math.abs(rate(rotation) - 0.15135)).toBeLessThan(3 * 0.0072);
  });

  /** Gives a program the meaning that it had when its `key` was first seen. */
  const remembering = (key) => {
    const first = new Map();
    return (initial, rules, program) => {
      if (!first.has(key(rules))) first.set(key(rules), rules);
      return first.get(key(rules)) === rules ? trajectory(initial, rules, program) : [initial];
    };
  };
  const opcodesOf = (rules) => rules.map(({ opcode }) => opcode).join();

  test.each([
    ['witness', { inferCard: ({ before, after }) => before.map((symbol) => after.indexOf(symbol)) }],
    ['execution', { trajectory: (...given) => trajectory(...given).slice(0, 5) }],
    ['witness-rename', { trajectory: remembering(opcodesOf) }],
    ['opcode-rename', { trajectory: remembering((rules) => rules[0].before.join()) }],
    ['storage-order', { trajectory: remembering((rules) => opcodesOf(rules).split(',').toSorted().join()) }],
    [
      'post-halt',
      {
        trajectory: (initial, rules, program) =>
          trajectory(
            initial,
            rules,
            program.filter((word) => word !== 'HALT'),
          ),
      },
    ],
  ])('a planted defect fails %s', (check, defect) => {
    expect(
      rate(runMechanics({ ...settings, episodes: 50 }, { ...worldMechanics, ...defect })[check]),
    ).toBeLessThan(1);
  });

  test('mechanics that ignore the witnesses given survive rotation', () => {
    const first = new Map();
    const stale = (initial, rules, program) => {
      if (!first.has(opcodesOf(rules))) first.set(opcodesOf(rules), rules);
      return trajectory(initial, first.get(opcodesOf(rules)), program);
    };
    expect(
      rate(runMechanics({ ...settings, episodes: 50 }, { ...worldMechanics, trajectory: stale }).rotation),
    ).toBe(1);
  });
});
