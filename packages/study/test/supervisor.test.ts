import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { tableFromPs } from '../src/launcher/processes.ts';
import { Progress } from '../src/launcher/progress.ts';
import { alive, stoppedBy, toy, until } from './toy-runs.ts';

test.each([
  ['memory', { hostMemoryGiB: 1 }, /memory is .* above limits\.hostMemoryGiB/],
  ['output', { outputGiB: 0.003 }, /output is .* above limits\.outputGiB/],
  ['none', { diskReserveGiB: 1e9 }, /below limits\.diskReserveGiB/],
  ['spin', { workerSeconds: 1 }, /above limits\.workerSeconds/],
  ['crash', {}, /ended with SIGKILL/],
  ['replace', {}, /numbers\.json is in the run folder already/],
  ['reserved', {}, /manifest\.json is a name that R12 keeps/],
  ['outside', {}, /leads out of the run folder/],
])('the fault %s under %j leaves the run incomplete', async (fault, limits, reason) => {
  const run = toy({ fault, limits });
  expect(await run.run()).toMatchObject(stoppedBy(reason));
  expect(run.attempts()).toMatchObject([stoppedBy(reason)]);
  expect(run.has('result.json')).toBe(false);
  expect(readFileSync(join(run.out, 'attempts/001/log.txt'), 'utf8')).not.toContain(run.scratch);
});

test('time adds up over attempts, and a run that has none left is not picked up again', async () => {
  const run = toy({ fault: 'wait', limits: { totalSeconds: 1 } });
  const first = await run.run({ out: undefined });
  expect(first).toMatchObject(stoppedBy(/limits\.totalSeconds/));
  run.go();
  expect(await run.run({ out: first.folder })).toMatchObject(stoppedBy(/limits\.totalSeconds/));
  expect((await run.run({ out: undefined, stage: 'freeze' })).folder).not.toBe(first.folder);
});

test('an interrupt kills even a process that left the group, keeps partial files, and can be resumed', async () => {
  const run = toy({ fault: 'escape' });
  const { child, outcome } = run.start();
  const pids = await run.waiting();
  expect(alive(pids)).toHaveLength(3);
  expect((await run.run()).reason).toMatch(/Another r12 process/);
  child.kill('SIGINT');
  expect(await outcome).toMatchObject(stoppedBy(/SIGINT/));
  expect(alive(pids)).toEqual([]);
  expect((await run.verify()).status).toBe('incomplete');

  run.go();
  expect((await run.run()).result.status).toBe('complete');
  expect(run.has('attempts/001/square/partial/so-far.txt')).toBe(true);
  expect(run.readJson('records/0001.json').details).toMatchObject({ stage: 'count', attempt: 1 });
  expect((await run.verify()).status).toBe('verified');
});

test('when the launcher is killed, a busy worker dies too', async () => {
  const run = toy({ fault: 'spin' });
  const { child } = run.start();
  const pids = await run.waiting();
  child.kill('SIGKILL');
  await until(() => alive(pids).length === 0);
  await run.run({ stage: 'count' });
  expect(run.attempts()).toMatchObject([stoppedBy(/launcher was killed/)]);
  expect(run.attempts()[0].seconds).toBeGreaterThan(0);
});

test.each(['snapshot/protocol.md', 'snapshot/configuration.json', 'design.json'])(
  'an edit to %s invalidates the attempt',
  async (path) => {
    const run = toy({ fault: 'wait' });
    const { outcome } = run.start();
    const pids = await run.waiting();
    appendFileSync(join(run.out, path), ' ');
    expect((await outcome).result).toMatchObject({
      status: 'invalid',
      gates: [{ id: 'custody', value: `${path} was changed` }],
    });
    expect(run.attempts()).toMatchObject([{ status: 'invalid' }]);
    expect(alive(pids)).toEqual([]);
  },
);

test('ps gives the same parent and group as the native table', () => {
  const [{ pid, parent, group }] = alive([process.pid]);
  expect(tableFromPs().find((entry) => entry.pid === pid)).toMatchObject({
    parent,
    group,
    residentBytes: expect.any(Number),
  });
});

test('the time remaining covers the later stages, by weight', () => {
  jest.useFakeTimers();
  const lines = [];
  const stages = [
    { name: 'first', weight: 2 },
    { name: 'second', weight: 3 },
  ];
  const progress = new Progress(stages, { write: (line) => lines.push(line), isTTY: false });
  progress.begin(stages[0]);
  jest.advanceTimersByTime(10_000);
  progress.advance(0.5);
  jest.useRealTimers();
  expect(lines).toEqual(['first: 50%, about 40 s remaining in all\n']);
});
