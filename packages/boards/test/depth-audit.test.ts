import { auditDepthBoard, buildDepthBoard, defaultTokenizer } from '../src/referential/index.ts';

const tokenizer = defaultTokenizer();
const lengths = { min: 5, max: 6 };
const plan = {
  rows: 12,
  names: 16,
  naming: { syllables: lengths, tokens: lengths, nearShare: 0.5 },
  operations: { min: 3, max: 6 },
};
const seen = new Set(['bakomira']);
const rows = buildDepthBoard(1, plan, tokenizer, seen);
const failing = (board, names = seen) =>
  auditDepthBoard(board, tokenizer, names)
    .filter(({ passed }) => !passed)
    .map(({ id }) => id);

test('a depth board passes its audit, unless a name as long as one of its own was seen', () => {
  expect(failing(rows)).toEqual([]);
  expect(failing(rows, new Set([rows[0].answer]))).toEqual(['depth-board.names']);
});

test.each([
  [
    'a wrong answer',
    ({ initial_order, answer }) => ({ answer: initial_order.find((name) => name !== answer) }),
  ],
  ['texts in another order', ({ chunks }) => ({ chunks: chunks.toReversed() })],
  ['a text of another program', ({ chunks }) => ({ chunks: chunks.with(1, rows[1].chunks[1]) })],
  [
    'an edited text',
    ({ chunks }) => ({ chunks: chunks.with(0, { ...chunks[0], question: ` ${chunks[0].question}` }) }),
  ],
])('%s fails it', (_, change) => {
  expect(failing(rows.with(0, { ...rows[0], ...change(rows[0]) }))).toEqual(['depth-board.rows']);
});
