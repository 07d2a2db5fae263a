import { InputError } from '@r12/custody';
import fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import {
  auditCorpus,
  auditEntries,
  formatBoard,
  LIMITS,
  parseBoard,
  readEntries,
  readUserBoard,
  requireHeldOut,
  withTokens,
} from '../src/referential/index.ts';
import { executeBySwaps, quartetPrograms, solve } from '../src/referential/machine.ts';
import { asideOf, renderRow } from '../src/referential/render.ts';
import { TWO_RENDERER } from '../src/referential/wording.ts';
import { copyOf, corpus, development, tokenizer } from './referential.ts';

jest.mock('../src/referential/machine.ts', () => {
  const machine = jest.requireActual('../src/referential/machine.ts');
  return { ...machine, executeBySwaps: jest.fn(machine.executeBySwaps) };
});

const audit = (rows, own?) => auditEntries(readEntries(formatBoard(rows), 'board'), own);

/** Renders a row afresh, so that it is sound when taken alone. */
function rendered(row, changes = {}, wording = {}) {
  const { initial_order, program, query } = { ...row, ...changes };
  const which = row.surface_type === 'paraphrase' ? 'paraphrase' : 'primary';
  const fixed = TWO_RENDERER.train[which];
  const rendering = {
    ...fixed,
    intro: 'Take {0}, {1}, {2}.',
    renderer: which,
    distractorLocation: 0,
    ...wording,
  };
  const aside = asideOf(development[4 * row.group], '');
  return withTokens(
    renderRow(row, solve(initial_order, program, query.position), aside, rendering),
    tokenizer,
  );
}

const board = development.slice(0, 16).map((row) => rendered(row));
const [CANONICAL, PARAPHRASE, ORDER, BINDING] = [4, 5, 6, 7];

function pointAt(row, role, start) {
  const { text } = row.spans[role];
  row.spans[role] = { start, end: start + text.length, text };
}

const redo = (row, ...changes) => Object.assign(row, rendered(row, ...changes));

test('the unplanted board passes', () => expect(audit(board, tokenizer)).toEqual([]));

test.each([
  ['answer is', CANONICAL, (row) => (row.answer = row.initial_order.find((name) => name !== row.answer))],
  ['terminal_order is', ORDER, (row) => row.terminal_order.reverse()],
  ['repeats a name', ORDER, (row) => (row.initial_order[0] = row.initial_order[1])],
  ['not in initial_order', ORDER, (row) => (row.program[0].entity = 'nobody')],
  ['program.1.amount', ORDER, (row) => (row.program[1].amount = 3)],
  ['spans.op0.kind', CANONICAL, (row) => delete row.spans['op0.kind']],
  ['printable ASCII', ORDER, (row) => (row.question += 'é')],
  ['span op1.entity says', BINDING, (row) => row.spans['op1.entity'].start++],
  ["the row's fields give", ORDER, (row) => (row.spans['intro.entity0'] = row.spans['intro.entity1'])],
  [
    'whole word',
    ORDER,
    ({ spans: { 'op0.kind': span } }) => [span.end--, (span.text = span.text.slice(0, -1))],
  ],
  ['overlap', ORDER, (row) => pointAt(row, 'op0.entity', row.question.indexOf(row.program[0].entity))],
  ['not on one line', CANONICAL, (row) => pointAt(row, 'op0.literal', row.question.search(/\d/))],
  ['add up', ORDER, (row) => row.token_count++],
  ['not a run', ORDER, (row) => row.spans['intro.entity0'].token_positions[0]--],
  ['differ in length', ORDER, (row) => row.spans['intro.entity0'].token_ids.pop()],
  ['not in token_bag', ORDER, (row) => (row.spans['op0.kind'].token_ids = [99999])],
  ['same id', ORDER, (row) => (row.id = board[0].id)],
  ["row's initial_order", PARAPHRASE, (row) => redo(row, { initial_order: row.initial_order.toReversed() })],
  ["row's query", PARAPHRASE, (row) => redo(row, { query: { position: (row.query.position + 1) % 3 } })],
  ['not the paraphrase', PARAPHRASE, (row) => redo(row, { program: row.program.toReversed() })],
  ['not the order_twin', ORDER, (row) => redo(row, { program: row.program.toReversed() })],
  ["has the canonical row's answer", ORDER, (row) => redo(row, { program: row.program.toReversed() })],
  ["order twin's program", BINDING, (row) => redo(row, { program: board[ORDER].program })],
  [
    "repeats the canonical row's text",
    PARAPHRASE,
    (row) => redo(row, {}, { ...TWO_RENDERER.train.primary, intro: 'Take {0}, {1}, {2}.' }),
  ],
  ['outside the spans', BINDING, (row) => redo(row, {}, { distractorLocation: 2 })],
  ["row's words", BINDING, (row) => redo(row, {}, { directions: ['west', 'east'] })],
  ["row's token_bag", BINDING, (row) => [row.token_bag[0][1]++, row.token_count++]],
  ['stands for', PARAPHRASE, (row) => redo(row, {}, { directions: ['east', 'west'] })],
])('a planted defect is found in its own row and no other: %s', (fault, index, plant) => {
  const rows = copyOf(board);
  plant(rows[index]);
  expect(audit(rows)).toEqual([
    { line: index + 1, id: rows[index].id, faults: expect.arrayContaining([expect.stringContaining(fault)]) },
  ]);
});

test('a missing or repeated surface, and twins that keep the answer, are found', () => {
  expect(audit(board.toSpliced(ORDER, 1))).toMatchObject([
    { line: 5, faults: ['quartet 1 has no order_twin row'] },
  ]);
  expect(audit([...board, { ...board[ORDER], id: 'again' }])).toMatchObject([{ line: 17, id: 'again' }]);
  const [entity] = board[0].initial_order;
  const programs = quartetPrograms([1, 2].map((amount) => ({ kind: 'left', entity, amount })));
  const idle = board.slice(0, 4).map((row) => rendered(row, { program: programs[row.surface_type] }));
  expect(audit(idle).map(({ line }) => line)).toEqual([3, 4]);
});

test('only the tokenizer shows token positions that are all one off, or a wrong hash', () => {
  const rows = copyOf(board);
  rows[1].spans['op0.kind'].token_positions[0]++;
  rows[2].token_ids_sha256 = '0';
  expect(audit(rows)).toEqual([]);
  expect(audit(rows, tokenizer).map(({ faults }) => faults.join())).toEqual([
    expect.stringContaining('span op0.kind'),
    expect.stringContaining('token_ids_sha256'),
  ]);
});

describe('a corpus', () => {
  const failed = (rows) =>
    auditCorpus({ train: corpus.train, development: rows }, tokenizer)
      .gates.filter(({ passed }) => !passed)
      .map(({ id }) => id.replace('board.', ''));
  const extended = (rows, textOf) =>
    rows.map((row) => ({ ...row, question: `${row.question} ${textOf(row)}` }));

  test('that leaks its answers into the text lifts the bag ceiling to 1', () => {
    const leaky = extended(development, ({ answer }) => answer);
    expect(failed(leaky)).toContain('development.bag-shortcut');
    expect(auditCorpus({ leaky }, tokenizer).shortcuts.leaky.tokenBag).toBe(1);
  });

  test('whose answers follow from the query lifts the position ceiling to 1', () => {
    const leaky = development.map((row) => ({ ...row, answer: row.initial_order[row.query.position] }));
    expect(failed(leaky)).toEqual(
      expect.arrayContaining(['development.rows', 'development.position-shortcut']),
    );
    expect(auditCorpus({ leaky }, tokenizer).shortcuts.leaky).toMatchObject({
      queryPosition: 1,
      lastOperation: 1,
    });
  });

  const quartet = corpus.train.filter(
    ({ group }) => group === corpus.train.find((row) => row.surface_type !== 'free').group,
  );
  const sentence = 'one two three four five six seven eight nine ten eleven twelve thirteen';
  const user = (train, rows, use?) => () =>
    requireHeldOut(
      readUserBoard(formatBoard(train), 'The --train file'),
      readUserBoard(formatBoard(rows), 'The other'),
      use,
    );

  test('whose splits share a prompt, a name or a 13-gram fails, and from a user is refused', () => {
    expect(user(corpus.train, development)).not.toThrow();
    expect(readUserBoard(formatBoard(development), 'A file')).toEqual(development);
    expect(failed([...development, ...quartet])).toContain('shared-prompts');
    expect(user(corpus.train, [...development, ...quartet])).toThrow('share 4 prompts');
    const named = development.with(0, { ...development[0], neutral_anchor: quartet[0].answer });
    expect(failed(named)).toEqual(['shared-names']);
    expect(user(corpus.train, named)).toThrow(`share 1 names, such as "${quartet[0].answer}"`);
    const [train, rows] = [corpus.train, development].map((split) => extended(split, () => sentence));
    expect(auditCorpus({ train, rows }, tokenizer).gates.at(-1)).toMatchObject({
      id: 'board.shared-grams',
      passed: false,
    });
    expect(user(train, rows)).toThrow('word 13-grams');
  });

  test('from a user is refused for a bad row, lopsided queries or free development rows', () => {
    const lopsided = development.filter(({ query }) => query.position === 1);
    expect(failed(lopsided)).toEqual(['development.queries']);
    expect(user(corpus.train, lopsided)).toThrow('16 of 16 rows have the query position "1"');
    expect(user(corpus.train, lopsided, { deranged: false })).not.toThrow();
    expect(user(development, corpus.train)).toThrow('is free');
    expect(user(corpus.train.with(2, { ...corpus.train[2], answer: 'x' }), development)).toThrow(
      `The --train file, line 3 (${corpus.train[2].id}): answer is "x"`,
    );
  });
});

describe('reading', () => {
  const text = Buffer.from(formatBoard(board)).toString();
  const read = (file) => parseBoard(Buffer.from(file), 'board');

  test('gzip, a byte order mark, CRLF, blank lines and no last newline change nothing', () => {
    const saved = `\uFEFF${text.replaceAll('\n', '\r\n \r\n')}`;
    for (const file of [text, saved, text.trim(), gzipSync(saved)]) expect(read(file)).toEqual(board);
    expect(readEntries(Buffer.from(saved), 'board')[2].line).toBe(5);
  });

  test.each([
    ['holds no rows', '\n\n'],
    ['line 18: expected one JSON row a line', `${text}\n{"id":`],
    ['line 1: expected one JSON row a line, in UTF-8', Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['line 1: not a referential row: id', '{"text": 1}\n'.repeat(1000)],
    ['line 17: not a referential row: row', `${text}[]`],
    ['damaged gzip', gzipSync(text).subarray(0, 500)],
    ['line 17: expected one row a line, of at most', text + 'x'.repeat(LIMITS.lineBytes + 1)],
    ['more than 1048576 lines', '\n'.repeat(LIMITS.lines + 1)],
  ])('refuses with "%s"', (message, file) => expect(() => read(file)).toThrow(message));

  /** The bad rows, or null for a clear refusal. Any other error is thrown on. */
  function outcomeOf(file) {
    try {
      return auditEntries(readEntries(file, 'board'), tokenizer);
    } catch (error) {
      if (error instanceof InputError) return null;
      throw error;
    }
  }

  const pathsIn = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
      : [];

  test('any value in any field gives bad rows or a clear refusal, and blames no other quartet', () => {
    const paths = pathsIn(copyOf({ ...board[0], token_bag: [[1, 1]] }));
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.nat(400),
      fc.constantFrom(...board[0].initial_order, 2 ** 53 - 1),
    );
    const property = fc.property(
      fc.integer({ min: 12, max: 15 }),
      fc.constantFrom(...paths),
      value,
      (index, path, planted) => {
        fc.pre(path[0] !== 'group');
        const rows = board.with(index, copyOf(board[index]));
        const parent = path.slice(0, -1).reduce((part, key) => part?.[key], rows[index]);
        fc.pre(parent !== undefined);
        parent[path.at(-1)] = planted;
        for (const { line } of outcomeOf(formatBoard(rows))) expect(line).toBeGreaterThan(12);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 150 });
  });

  test('damaged bytes give bad rows or a clear refusal', () => {
    const small = formatBoard(board.slice(0, 4));
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3, size: 'max' });
    const property = fc.property(
      fc.constantFrom(small, gzipSync(small)),
      fc.noBias(edits),
      (file, changes) => {
        const damaged = Buffer.from(file);
        for (const [place, byte] of changes) damaged[place % damaged.length] = byte;
        for (const { faults } of outcomeOf(damaged) ?? []) expect(faults.join()).not.toBe('');
      },
    );
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

test('a row on which the two executors differ is named', () => {
  executeBySwaps.mockReturnValueOnce(board[0].terminal_order.toReversed());
  expect(JSON.stringify(audit(board))).toMatch(/the executors disagree/);
});
