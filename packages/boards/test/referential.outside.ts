/** Referential boards against the published file, the `tokenizers` package of Python, and other Nodes. */
import { OffsetTokenizer } from '@r12/text';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import {
  auditRows,
  buildDepthBoard,
  buildFactorized,
  encodeRow,
  formatBoard,
  LIMITS,
  namesOf,
  parseBoard,
  ROLES,
} from '../src/referential/index.ts';
import { corpus, depthConfig, factorizedConfig, tokenizer } from './referential.ts';

const file = readFileSync('../shared/data/development_compositional.jsonl.gz');
const published = parseBoard(file, 'published');
const shohin = new OffsetTokenizer(readFileSync('../shared/data/shohin-tok-32k.json'));
const python = (script, input) =>
  JSON.parse(
    execFileSync(process.env.R12_PYTHON, ['-c', script], {
      input: JSON.stringify(input),
      maxBuffer: 2 ** 28,
    }),
  );

test('the published board passes, and our token positions are its own', () => {
  expect(published).toHaveLength(2048);
  expect(auditRows(published, shohin)).toEqual([]);
  expect(published.map((row) => encodeRow(row, shohin).gold)).toEqual(
    published.map(({ spans }) => ROLES.map((role) => spans[role].token_positions)),
  );
});

test('we write every published field as it was published', () => {
  const valuesOf = (bytes) =>
    String(bytes)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  expect(valuesOf(formatBoard(published, shohin))).toEqual(valuesOf(gunzipSync(file)));
});

test('none of our sentences is a published one', () => {
  const linesOf = (rows) => {
    const names = namesOf(rows);
    const masked = ({ question }) =>
      question.toLowerCase().replaceAll(/\w+/g, (word) => (names.has(word) ? '_' : word));
    return new Set(rows.flatMap((row) => masked(row).split('\n')));
  };
  const theirs = linesOf(published);
  expect([...linesOf(corpus.train)].filter((line) => theirs.has(line))).toEqual([]);
});

test.each([
  [2, 0],
  [4, 0.5],
])('the Shohin tokenizer has names for full pools of up to %i syllables, and for depth', (max, nearShare) => {
  const [train, development_compositional, development_lexical_ood, confirmation] = [2600, 450, 450, 600].map(
    (names) => ({ rows: 48, names }),
  );
  const naming = { syllables: { min: 2, max }, tokens: { min: 2, max: 4 }, nearShare };
  const config = {
    naming,
    freeShare: 0,
    train,
    development_compositional,
    development_lexical_ood,
    confirmation,
  };
  const seen = namesOf(buildFactorized(1, config, shohin).train);
  const depth = buildDepthBoard(1, { ...depthConfig, names: 600 }, shohin, seen);
  const lengths = depth.flatMap(({ chunks }) => encodeRow(chunks[0], shohin).gold[0].length);
  expect(new Set(lengths)).toEqual(new Set([5, 6]));
});

/** The two other kinds that Llama-format models ship: Llama 2's, and Llama 3's, which joins marks to line breaks. */
const TRAIN = String.raw`
import json, sys
from tokenizers import Regex, Tokenizer, decoders as d, models, normalizers as n, pre_tokenizers as p, trainers
texts, kind = json.load(sys.stdin)
t = Tokenizer(models.BPE(byte_fallback=kind == 'llama2'))
if kind == 'llama2':
    t.pre_tokenizer = p.Metaspace()
    t.decoder = d.Sequence([d.Replace('▁', ' '), d.ByteFallback(), d.Fuse(), d.Strip(' ', 1, 0)])
    alphabet = [chr(code) for code in range(10, 127)]
else:
    split = Regex(r"[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+")
    t.pre_tokenizer = p.Sequence([p.Split(split, 'isolated'), p.ByteLevel(add_prefix_space=False, use_regex=False)])
    t.decoder = d.ByteLevel()
    alphabet = p.ByteLevel.alphabet()
t.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=500, initial_alphabet=alphabet, show_progress=False))
if kind == 'llama2':
    t.pre_tokenizer = None
    t.normalizer = n.Sequence([n.Prepend('▁'), n.Replace(' ', '▁')])
print(json.dumps(t.to_str()))`;

const ENCODE = `
import json, sys
from tokenizers import Tokenizer
file, rows = json.load(sys.stdin)
t = Tokenizer.from_str(file)
def encode(text, spans):
    e = t.encode(text, add_special_tokens=False)
    return {'ids': e.ids, 'gold': [[i for i, (a, b) in enumerate(e.offsets) if a < s['end'] and b > s['start']] for s in spans]}
print(json.dumps([encode(*row) for row in rows]))`;

const trained = (kind) =>
  new OffsetTokenizer(Buffer.from(python(TRAIN, [corpus.train.map(({ question }) => question), kind])));

test.each([
  ['default', () => tokenizer],
  ['Shohin', () => shohin],
  ['Llama 2', () => trained('llama2')],
  ['Llama 3', () => trained('llama3')],
])("under the %s tokenizer, ids and gold tokens are Python's and names span two or more", (_, open) => {
  const own = open();
  const rows = Object.values(buildFactorized(3, factorizedConfig, own)).flat();
  const ours = rows.map((row) => encodeRow(row, own)).map(({ ids, gold }) => ({ ids: [...ids], gold }));
  const asked = rows.map(({ question, spans }) => [question, ROLES.map((role) => spans[role])]);
  expect(ours).toEqual(python(ENCODE, [Buffer.from(own.file).toString(), asked]));
  expect(Math.min(...ours.flatMap(({ gold }) => [0, 1, 2, 4, 7].map((role) => gold[role].length)))).toBe(2);
});

test.each(process.env.R12_OTHER_NODES.split(':'))(
  '%s in Turkish, at another time, writes the same bytes',
  (node) => {
    const script = `import * as boards from ${JSON.stringify(resolve('packages/boards/dist/referential/index.js'))};
    const tokenizer = boards.defaultTokenizer();
    const { train } = boards.buildFactorized(1, ${JSON.stringify(factorizedConfig)}, tokenizer);
    process.stdout.write(boards.formatBoard(train, tokenizer));`;
    const env = { LC_ALL: 'tr_TR.UTF-8', TZ: 'Asia/Kathmandu' };
    const written = execFileSync(node, ['--input-type=module', '-e', script], { env, maxBuffer: 2 ** 28 });
    expect(written.equals(formatBoard(corpus.train, tokenizer))).toBe(true);
  },
);

test('a gzip bomb is refused', () => {
  const mebibyte = gzipSync(Buffer.alloc(2 ** 20));
  const bomb = Buffer.concat(Array(4 * (LIMITS.bytes / 2 ** 20)).fill(mebibyte));
  expect(() => parseBoard(bomb, 'bomb')).toThrow('bomb holds more than 512 MiB');
});
