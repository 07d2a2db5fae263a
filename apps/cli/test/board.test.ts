import { buildTwoRenderer, defaultTokenizer, formatBoard } from '@r12/boards/referential';
import { syllableTokenizer } from '@r12/text';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { r12, scratchFolder } from './command.ts';

const folder = scratchFolder();
const tokenizer = defaultTokenizer();
const [size, range] = [
  { rows: 8, names: 8 },
  { min: 2, max: 2 },
];
const naming = { syllables: range, tokens: range, nearShare: 0 };
const { train } = buildTwoRenderer(
  1,
  { naming, freeShare: 0, train: size, development: size, confirmation: size },
  tokenizer,
);

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test('a sound board passes, but not under another tokenizer', () => {
  const file = saved('sound.jsonl.gz', gzipSync(formatBoard(train, tokenizer)));
  expect(r12(['board', 'audit', file])).toMatchObject({ status: 0, stdout: 'All 8 rows pass.\n' });
  const other = r12(['board', 'audit', file, '--tokenizer', saved('tokenizer.json', syllableTokenizer([]))]);
  expect(other).toMatchObject({ status: 1, stdout: expect.stringContaining('Bad rows: 8 of 8.') });
});

test('each bad row is named, with no control character', () => {
  const rows = train
    .with(1, { ...train[1], answer: 'x' })
    .with(6, { ...train[6], id: 'a\u001b[2J', query: 1 });
  const { status, stdout } = r12(['board', 'audit', saved('bad.jsonl', formatBoard(rows))]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /^line 2 \(train-000000-paraphrase\): answer is "x".*\nline 7 .*query.*\nBad rows: 2 of 8.\n$/,
  );
  expect(stdout).not.toContain('\u001b');
});

test('a file that cannot be read is bad input', () => {
  expect(r12(['board', 'audit', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot read'),
  });
});
