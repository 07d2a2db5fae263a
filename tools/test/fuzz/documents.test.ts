/** Stored documents, damaged by accident and by a forger who repairs their hashes. */
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { openRelease } from '../../../packages/corpus/src/release/reader.ts';
import { writeShard } from '../../../packages/corpus/src/shards.ts';
import * as custody from '../../../packages/custody/src/index.ts';
import { verifyRun } from '../../../packages/study/src/launcher/verify.ts';
import { assembleResult } from '../../../packages/study/src/result.ts';
import { forge } from '../../../packages/study/test/forge.ts';
import { expectOnlyRefusals, mutatedBytes, mutatedJson } from './mutations.ts';

const { Chain, digest, InputError, jsonText, listFiles, sha256, writeNew } = custody;
const scratch = mkdtempSync(join(tmpdir(), 'r12-fuzz-'));
afterAll(() => rmSync(scratch, { recursive: true }));

describe('a run folder', () => {
  const root = join(scratch, 'run');
  const frozen = {
    study: 'toy',
    profile: 'p',
    device: 'cpu',
    adapter: 'CPU',
    deviations: ['d'],
    inputs: {},
    libraries: {},
  };
  custody.writeFreeze(root, custody.prepareFreeze(frozen, { 'design.json': '{}' }));
  const chain = new Chain(root);
  const gates = [{ id: 'g', description: 'd', passed: true, value: 1, threshold: 1 }];
  const result = jsonText(assembleResult({ stages: [] }, chain, 'complete', [{ gates, metrics: { m: 1 } }]));
  writeNew(join(root, 'result.json'), result);
  chain.append(
    { kind: 'stage', stage: 'report', attempt: 1, seconds: 1, valid: true },
    { 'result.json': digest(result) },
  );
  const ending = { status: 'complete', reason: null, seconds: 1, workerSeconds: 1, peakMemoryGiB: 1 };
  chain.append({ kind: 'attempt', attempt: 1, ...ending }, {});
  chain.writeManifest();
  const files = listFiles(root).map(({ path }) => [path, readFileSync(join(root, path))]);

  async function verified(change) {
    files.forEach(([path, bytes]) => writeFileSync(join(root, path), bytes));
    change();
    return verifyRun(root, async () => undefined);
  }

  test('verifies until any of its bytes change, and then names the file', async () => {
    expect((await verified(() => {})).status).toBe('verified');
    const damage = fc.oneof(
      ...files.map(([path, bytes]) =>
        mutatedBytes(bytes)
          .filter((other) => !other.equals(bytes))
          .map((other) => [path, other]),
      ),
    );
    const isNamed = async ([path, bytes]) =>
      expect((await verified(() => writeFileSync(join(root, path), bytes))).problems).toEqual([
        `${path} was changed`,
      ]);
    await fc.assert(fc.asyncProperty(damage, isNamed));
  });

  test('with forged freezes, records, manifests and results', () => {
    const forgeries = files
      .filter(([path]) => path !== 'design.json')
      .map(([path, bytes]) => mutatedJson(JSON.parse(bytes)).map((value) => [path, value]));
    return expectOnlyRefusals(
      fc.oneof(...forgeries),
      ([path, value]) =>
        verified(() => forge(root, path, () => jsonText({ ...value, files: value.files ?? {} }))),
      InputError,
      200,
    );
  });

  test.each(['freeze.json', 'records/0001.json', 'manifest.json', 'result.json'])(
    'a later version of %s asks for an upgrade',
    async (path) => {
      const { checksum, ...body } = { ...JSON.parse(new Map(files).get(path)), version: 2 };
      const later = () =>
        checksum
          ? writeFileSync(join(root, path), jsonText({ ...body, checksum: sha256(jsonText(body)) }))
          : forge(root, path, () => jsonText(body));
      await expect(verified(later)).rejects.toThrow(`${path} has format version 2. Upgrade R12 to read it.`);
    },
  );
});

test('a ledger entry, however damaged, keeps its split spent', () => {
  const { commitment } = custody.seal(Buffer.from(scratch));
  const { entry } = custody.spendSplit([commitment], 'the first reader');
  const file = join(custody.stateFolder(), 'ledger', `${commitment.sha256}.json`);
  const damage = fc.oneof(mutatedBytes(Buffer.from(jsonText(entry))), mutatedJson(entry).map(jsonText));
  fc.assert(
    fc.property(damage, (bytes) => {
      writeFileSync(file, bytes);
      expect(() => custody.requireUnspent([commitment])).toThrow(custody.SpentSplitError);
    }),
  );
  writeFileSync(file, jsonText({ ...entry, version: 2 }));
  expect(() => custody.spendSplit([commitment], 'another')).toThrow(/version 2.*counts as read/);
});

describe('a release', () => {
  const root = join(scratch, 'release');
  mkdirSync(root);
  const sink = { write: (path, content) => writeNew(join(root, path), content) };
  const cell = {
    rows: 64,
    configuration: 'training',
    schema: 'rows/1',
    split: 'train',
    stage: 'compiler',
    family: 'horn',
  };
  const names = ['source', 'generator', 'environment', 'protocol', 'configuration', 'tokenizer', 'card'];
  const manifest = {
    format: 'r12-corpus',
    version: 1,
    hashes: Object.fromEntries(names.map((name) => [name, sha256(name)])),
    answerTokens: [1, 2, 3, 4],
    shards: [{ ...writeShard(sink, 'training', [{ key: 'k' }]), ...cell }],
  };
  function cores(content) {
    writeFileSync(join(root, 'manifest.json'), content);
    return [...openRelease(root).cores()];
  }

  test('with a damaged manifest', () => {
    expect(cores(jsonText(manifest))).toEqual([{ key: 'k' }]);
    const damage = fc.oneof(
      mutatedBytes(Buffer.from(jsonText(manifest))),
      mutatedJson(manifest).map(jsonText),
    );
    return expectOnlyRefusals(damage, cores, InputError);
  });

  test('from a later R12 asks for an upgrade', () => {
    expect(() => cores(jsonText({ ...manifest, version: 2 }))).toThrow(/version 2\. Upgrade/);
  });

  test.each([
    ['a bomb', gzipSync(Buffer.alloc(2 ** 24)), /unpacks to over/],
    ['nothing but line ends', gzipSync(Buffer.alloc(2 ** 20, '\n')), /limit of 1000000 lines/],
    ['no archive', Buffer.from('{}\n'), /not gzip/],
    ['no JSON', gzipSync('{\n'), /not JSON/],
    ['no record', gzipSync('null\n'), /not JSON/],
    ['a link', undefined, /is a link/],
  ])('whose shard is %s is refused', (_, bytes, message) => {
    const path = `training/${sha256(bytes ?? '')}.jsonl.gz`;
    if (bytes) sink.write(path, bytes);
    else symlinkSync(join(root, manifest.shards[0].path), join(root, path));
    const shards = [{ ...manifest.shards[0], ...(bytes && digest(bytes)), path }];
    expect(() => cores(jsonText({ ...manifest, shards }))).toThrow(message);
  });
});
