import fs from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '@r12/custody';
import {
  adoptTask,
  Claim,
  FINISHED_TASKS,
  finishedKeys,
  openClaims,
  taskKeys,
  withdrawClaims,
} from '../src/task-store.ts';
import { buckets } from './bucket-runs.ts';

const KEY = taskKeys('generate')('fill', 0);
const STAGING = 'attempts/001/generate';

function claimed() {
  const root = buckets().scratch;
  openClaims(root, 'first');
  const claim = Claim.take(root, 'first', KEY);
  claim.put('output/shards/a', 'whole');
  return { root, claim };
}

test('keys follow the stage, the task and its input, and tell repeats apart', () => {
  const keyOf = taskKeys('generate');
  const keys = [
    keyOf('fill', 1),
    keyOf('fill', 0),
    keyOf('fill', 0),
    keyOf('audit', 0),
    taskKeys('audit')('fill', 0),
  ];
  expect(new Set(keys).size).toBe(5);
  expect(keys[1]).toBe(KEY);
});

test('a task has one writer, and counts only once it has finished', async () => {
  const { root, claim } = claimed();
  expect(Claim.take(root, 'first', KEY)).toBeUndefined();
  expect(() => claim.put('output/shards/a', 'other')).toThrow(/EEXIST/);
  expect(finishedKeys(root).size).toBe(0);
  await claim.finish({ rows: 3 });
  expect(Claim.take(root, 'first', KEY)).toBeUndefined();

  openClaims(root, 'second');
  expect(Claim.take(root, 'second', KEY)).toBeUndefined();
  expect(await adoptTask(root, STAGING, KEY)).toEqual({ value: { rows: 3 } });
  expect(fs.readFileSync(join(root, STAGING, 'output/shards/a'), 'utf8')).toBe('whole');
});

test('a finished task is never replaced', async () => {
  const { root, claim } = claimed();
  openClaims(root, 'second');
  const rival = Claim.take(root, 'second', KEY);
  await claim.finish({ rows: 3 });
  await expect(rival.finish({ rows: 4 })).rejects.toThrow(/ENOTEMPTY|EEXIST/);
});

test('a restarted job takes over its task, and an earlier start that lives on can write nothing', async () => {
  const { root, claim } = claimed();
  const restarted = Claim.take(root, 'first', KEY, 2);
  expect([claim.isHeld, restarted.isHeld]).toEqual([false, true]);
  expect(Claim.take(root, 'first', KEY, 1)).toBeUndefined();
  expect(() => claim.put('output/shards/b', 'late')).toThrow(/ENOENT/);
  await expect(claim.finish('late')).rejects.toThrow(/ENOENT/);
  restarted.put('output/shards/a', 'again');
  await restarted.finish('again');
  expect(Claim.take(root, 'first', KEY, 3)).toBeUndefined();
  expect(await adoptTask(root, STAGING, KEY)).toEqual({ value: 'again' });
  expect(fs.readFileSync(join(root, STAGING, 'output/shards/a'), 'utf8')).toBe('again');
});

test.each([
  ['a changed file', (folder) => fs.writeFileSync(join(folder, 'output/shards/a'), 'whale')],
  ['a missing file', (folder) => fs.rmSync(join(folder, 'output/shards/a'))],
  ['an added file', (folder) => fs.writeFileSync(join(folder, 'output/b'), '')],
  ['a changed value', (folder) => fs.appendFileSync(join(folder, 'value.bin'), '0')],
  ['a cut record', (folder) => fs.truncateSync(join(folder, 'record.json'), 20)],
])('a finished task with %s is dropped', async (_, damage) => {
  const { root, claim } = claimed();
  await claim.finish(null);
  damage(join(root, FINISHED_TASKS, KEY));
  expect(await adoptTask(root, STAGING, KEY)).toBeUndefined();
  expect(listFiles(root, 'attempts')).toEqual([]);
});

test('a withdrawn claim can write nothing', async () => {
  const { root, claim } = claimed();
  withdrawClaims(root, 1);
  expect(() => claim.put('output/shards/b', 'late')).toThrow(/ENOENT/);
  await expect(claim.finish(null)).rejects.toThrow(/ENOENT/);
  expect(() => Claim.take(root, 'first', 'another')).toThrow(/ENOENT/);
  expect(listFiles(root, 'attempts')).toEqual([]);
});

test.each([
  [['--executor', 'Slurm'], /sbatch is not on the PATH/],
  [['--executor', 'slurm', '--device', 'cuda'], /requests no GPU/],
  [['--executor', 'pbs'], /Valid choices: local, slurm/],
])('%j is refused before anything is written', async (options, message) => {
  const run = buckets();
  expect(await run.run(options, { PATH: run.scratch })).toEqual({
    status: 2,
    output: expect.stringMatching(message),
  });
  expect(fs.readdirSync(run.scratch)).toEqual(['protocol.json']);
});
