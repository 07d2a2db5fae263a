import {
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  audit,
  Chain,
  describeProblem,
  digest,
  jsonText,
  listFiles,
  prepareFreeze,
  sha256,
  writeFreeze,
  writeNew,
} from '../src/index.ts';

const freeze = prepareFreeze({ study: 'toy' }, { 'snapshot/source.js': 'code' });
let root;
const at = (path) => join(root, path);
const problems = async () => (await audit(new Chain(root))).map(describeProblem);

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'r12-chain-'));
  writeFreeze(root, freeze);
  const chain = new Chain(root);
  for (const path of ['evidence/a', 'b']) {
    writeNew(at(path), path);
    chain.append({ kind: 'stage' }, { [path]: digest(path) });
  }
  chain.writeManifest();
});
afterEach(() => rmSync(root, { recursive: true }));

test('SHA-256 gives the FIPS 180 example', () => {
  expect(sha256('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
});

test('a file is never replaced, and a refused write leaves nothing', () => {
  expect(() => writeNew(at('evidence/a'), 'other')).toThrow(/EEXIST/);
  expect(readFileSync(at('evidence/a'), 'utf8')).toBe('evidence/a');
  expect(readdirSync(at('evidence'))).toEqual(['a']);
});

test('a changed byte is blamed on its own file, wherever it is', async () => {
  expect(await problems()).toEqual([]);
  for (const { path } of listFiles(root)) {
    const bytes = readFileSync(at(path));
    for (let position = 0; position < bytes.length; position += 7) {
      writeFileSync(at(path), bytes.with(position, bytes[position] ^ 1));
      expect(await problems()).toEqual([`${path} was changed`]);
    }
    writeFileSync(at(path), bytes);
  }
});

test.each(['freeze.json', 'snapshot/source.js', 'records/0001.json', 'records/0002.json', 'b'])(
  'a removed %s is named',
  async (path) => {
    rmSync(at(path));
    expect(await problems()).toEqual([`${path} was removed`]);
  },
);

test('added files are named, and links are not followed', async () => {
  writeFileSync(at('.hidden\n'), '');
  rmSync(at('b'));
  symlinkSync('/dev/zero', at('b'));
  symlinkSync('/', at('elsewhere'));
  expect(await problems()).toEqual(['".hidden\\n" was added', 'b was changed', 'elsewhere was added']);
});

test('a leftover second name passes only if it holds the same bytes', async () => {
  linkSync(at('b'), at('b.0123456789ab.part'));
  writeFileSync(at('b.ba9876543210.part'), 'c');
  expect(await problems()).toEqual(['b.ba9876543210.part was added']);
});

test('records may follow the manifest, and of two racing writers one fails', async () => {
  const [first, second] = [new Chain(root), new Chain(root)];
  first.append({ kind: 'later' }, {});
  expect(() => second.append({ kind: 'rival' }, {})).toThrow(/EEXIST/);
  expect(await problems()).toEqual([]);
});

test('a document from a later release asks for an upgrade', () => {
  const { checksum: _, ...body } = { ...JSON.parse(readFileSync(at('freeze.json'), 'utf8')), version: 2 };
  writeFileSync(at('freeze.json'), jsonText({ ...body, checksum: sha256(jsonText(body)) }));
  expect(() => new Chain(root)).toThrow(/version 2\. Upgrade/);
});

test('a freeze that was cut short is completed', async () => {
  const partial = at('partial');
  writeNew(join(partial, 'snapshot/source.js'), 'code');
  writeNew(join(partial, 'freeze.json.0123456789ab.part'), '{');
  writeFreeze(partial, freeze);
  expect(await audit(new Chain(partial))).toEqual([]);
});
