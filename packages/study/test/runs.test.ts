import {
  appendFileSync,
  cpSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { audit, Chain, digest, listFiles, sha256, writeNew } from '@r12/custody';
import { closeAbandoned } from '../src/launcher/attempt.ts';
import { forge } from './forge.ts';
import { stoppedBy, toy } from './toy-runs.ts';

describe('a finished run', () => {
  const run = toy({ count: 5 });
  let outcome;
  beforeAll(async () => {
    writeFileSync(join(run.scratch, 'note.txt'), 'private');
    outcome = await run.run({ flags: { note: 'note.txt' }, workers: 2 });
  });

  function copy() {
    const other = toy();
    cpSync(run.out, other.out, { recursive: true });
    return other;
  }

  test('is complete even though a scientific gate failed, and lists its deviation', () => {
    expect(outcome).toMatchObject({ status: 'finished', verdict: ['The total is 30.'] });
    expect(run.readJson('result.json')).toMatchObject({
      status: 'complete',
      freeze: sha256(readFileSync(join(run.out, 'freeze.json'))),
      deviations: ['count is 5; registered: 4.'],
      gates: [{ passed: true }, { passed: false }],
      seconds: { count: expect.any(Number), square: expect.any(Number) },
    });
    expect(readFileSync(join(run.out, 'report.html'), 'utf8')).toContain('A &lt;toy&gt; study');
  });

  test('ran from the snapshot, and holds the hash of an input but not its content', () => {
    expect(run.readJson('origin.json')).toEqual({ module: 'worker.mjs', note: 7 });
    expect(run.readJson('freeze.json').details.inputs.note).toEqual(digest('private'));
    expect(listFiles(run.out).filter(({ path }) => path.includes('note'))).toEqual([]);
  });

  test('holds no absolute path, and verifies after a move', async () => {
    for (const { path } of listFiles(run.out)) {
      const content = readFileSync(join(run.out, path), 'utf8');
      expect([
        path,
        [run.scratch, process.cwd()].filter(
          (folder) => content.includes(`"${folder}`) || content.includes(` ${folder}`),
        ),
      ]).toEqual([path, []]);
    }
    expect(await copy().verify()).toMatchObject({ status: 'verified', recomputed: true });
  });

  test('is never replaced', async () => {
    expect(await run.run()).toMatchObject({
      status: 'InputError',
      reason: expect.stringMatching(/finished run/),
    });
  });

  test('has only its hashes checked where its study is not installed', async () => {
    expect(await run.verify({ installed: false })).toMatchObject({ status: 'verified', recomputed: false });
  });

  test('names what was changed, removed or added', async () => {
    const other = copy();
    appendFileSync(join(other.out, 'numbers.json'), ' ');
    rmSync(join(other.out, 'manifest.json'));
    writeFileSync(join(other.out, 'attempts/001/extra'), '');
    expect((await other.verify()).problems.toSorted()).toEqual([
      'attempts/001/extra was added',
      'manifest.json was removed',
      'numbers.json was changed',
    ]);
  });

  test.each([
    ['result.json', '"total": 30', '"total": 31', /metrics\.total differs/],
    ['result.json', '"passed": false', '"passed": true', /gates\.1\.passed differs/],
    ['evidence/squares.json', '16', '17', /does not follow from the evidence/],
    ['design.json', '5', '6', /design\.json does not follow/],
  ])('exposes a forged %s by recomputing', async (path, from, to, problem) => {
    const other = copy();
    forge(other.out, path, (content) => content.replace(from, to));
    expect((await other.verify()).problems).toEqual([expect.stringMatching(problem)]);
  });
});

test('without --out, stages continue the unfinished run of the same freeze', async () => {
  const run = toy();
  const outcomes = [];
  for (const stage of ['freeze', 'count', 'count', 'report', 'freeze'])
    outcomes.push(await run.run({ out: undefined, stage }));
  expect(outcomes.map(({ status, folder }) => `${status} ${folder.slice(-3)}`)).toEqual([
    'paused 001',
    'paused 001',
    'paused 001',
    'finished 001',
    'paused 002',
  ]);
  expect(new Set(outcomes.map(({ freeze }) => freeze)).size).toBe(1);
  expect(readdirSync(join(outcomes[0].folder, 'attempts'))).toEqual(['001', '002']);
});

test('a failed validity gate ends the run as invalid, without a scientific result', async () => {
  const run = toy();
  expect(await run.run({ flags: { fault: 'WRONG' }, stage: 'square' })).toMatchObject({
    result: { status: 'invalid', metrics: {}, gates: [{ id: 'all', passed: false }] },
  });
  expect(await run.verify()).toMatchObject({
    status: 'verified',
    recomputed: true,
    result: { status: 'invalid' },
  });
});

test('an unfinished run refuses other options, waits out a stray file, and is invalid after an edit', async () => {
  const run = toy();
  await run.run({ stage: 'count' });
  expect((await run.verify()).status).toBe('incomplete');
  expect((await run.run({ flags: { fault: 'wrong' } })).reason).toMatch(
    /These differ: snapshot\/configuration\.json/,
  );
  writeFileSync(join(run.out, 'stray'), '');
  expect(await run.run()).toMatchObject(stoppedBy(/stray was added/));
  rmSync(join(run.out, 'stray'));
  appendFileSync(join(run.out, 'snapshot/worker.mjs'), '\n');
  expect((await run.run()).result).toMatchObject({
    status: 'invalid',
    gates: [{ value: 'snapshot/worker.mjs was changed' }],
  });
});

test('a commit that was cut short is taken back, and its stage runs again', async () => {
  const run = toy();
  await run.run({ stage: 'count' });
  rmSync(join(run.out, 'records'), { recursive: true });
  const staged = join(run.out, 'attempts/001/count/output');
  mkdirSync(staged, { recursive: true });
  linkSync(join(run.out, 'numbers.json'), join(staged, 'numbers.json'));
  renameSync(join(run.out, 'origin.json'), join(staged, 'origin.json'));
  expect((await run.verify()).status).toBe('incomplete');
  expect((await run.run()).result.metrics).toEqual({ total: 14 });
  expect((await run.verify()).status).toBe('verified');
});

test('a launcher that lost a race takes back nothing that the winner has recorded', async () => {
  const run = toy({ fault: 'wait' });
  const { child, outcome } = run.start();
  await run.waiting();
  child.kill('SIGKILL');
  await outcome;
  writeNew(join(run.out, 'attempts/001/square/output/evidence/squares.json'), '[]');
  const stale = new Chain(run.out);
  run.go();
  await run.run();
  await expect(closeAbandoned(stale)).rejects.toThrow(/Another r12 process/);
  expect(await audit(new Chain(run.out))).toEqual([]);
});

test("a folder with someone's files is left alone", async () => {
  const run = toy();
  expect((await run.run({ out: run.scratch })).reason).toMatch(/not empty: it holds protocol\.json/);
  expect(readdirSync(run.scratch)).toEqual(['protocol.json']);
});
