import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openRelease } from '@r12/corpus';
import { r12, scratchFolder } from '../../cli/test/command.ts';

const SHOHIN = resolve('../shared/data/shohin-tok-32k.json');
const SMOKE = ['run', 'ettr-il-v3', '--profile', 'smoke'];
const scratch = scratchFolder();
const local = join(scratch, 'local');
const resultOf = (folder) => JSON.parse(readFileSync(join(folder, 'result.json'), 'utf8'));

/** Loads every configuration with datasets and every shard with pyarrow, and tokenizes texts with tokenizers. */
const READERS = `
import json, sys, datasets, pyarrow.json, tokenizers
release, texts = sys.argv[1], json.load(sys.stdin)
shards = json.load(open(f'{release}/manifest.json'))['shards']
loaded = {name: datasets.load_dataset(release, name) for name in {shard['configuration'] for shard in shards}}
tokenizer = tokenizers.Tokenizer.from_file(f'{release}/tokenizer.json')
print(json.dumps({
    'counts': {name: {split: len(rows) for split, rows in splits.items()} for name, splits in loaded.items()},
    'train': list(loaded['training']['train']),
    'audit': list(loaded['audit']['train']),
    'records': [pyarrow.json.read_json(f"{release}/{shard['path']}").num_rows for shard in shards],
    'ids': [tokenizer.encode(' ' + text, add_special_tokens=False).ids for text in texts],
}))`;

function expectPythonReads(folder) {
  const release = openRelease(folder);
  const cores = [...release.cores()];
  const ids = cores.flatMap(({ views }) => views.flatMap((view) => Object.values(view).flat()));
  const printed = execFileSync(process.env.R12_PYTHON, ['-c', READERS, join(folder, 'release')], {
    input: JSON.stringify(ids.map((text) => release.decode(text))),
    env: { ...process.env, HF_HUB_OFFLINE: '1', HF_HOME: join(scratch, 'cache') },
    maxBuffer: 2 ** 28,
    stdio: 'pipe',
  });
  const { train, audit, ids: tokenized, ...totals } = JSON.parse(printed);
  // Record by record, since a difference between whole corpora takes minutes to print.
  const byKey = (records) => new Map(records.map((record) => [record.key, record]));
  const [rows, audits] = [byKey(train), byKey(audit)];
  for (const core of cores) expect(rows.get(core.key)).toEqual(core);
  for (const record of release.audits()) expect(audits.get(record.key)).toEqual(record);
  expect(ids.find((text, position) => String(text) !== String(tokenized[position]))).toBeUndefined();
  expect(totals).toEqual({
    counts: {
      training: { train: 120 },
      audit: { train: 120 },
      development: { development: 60 },
      reserve: { train_reserve: 60, development_reserve: 60 },
      'confirmation-commitments': { confirmation: 15, confirmation_reserve: 15 },
    },
    records: release.manifest.shards.map(({ records }) => records),
  });
}

beforeAll(() => {
  r12([...SMOKE, '--out', local, '--workers', '2']);
});

test('datasets, pyarrow and tokenizers read the release as the TypeScript reader does', () =>
  expectPythonReads(local));

test('the Shohin tokenizer passes every gate, with the ids that tokenizers gives', () => {
  const folder = join(scratch, 'shohin');
  expect(r12([...SMOKE, '--out', folder, '--tokenizer', SHOHIN]).status).toBe(0);
  expect(resultOf(folder).metrics.readiness.ready).toBe(true);
  expect(readFileSync(join(folder, 'release/tokenizer.json')).equals(readFileSync(SHOHIN))).toBe(true);
  expectPythonReads(folder);
});
