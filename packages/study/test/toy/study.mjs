/** A study small enough to run in a second. Its `fault` field makes the second stage misbehave. */
import { spawn } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { exactly } from '@r12/evaluation';
import { defineStudy, limitsSchema } from '@r12/study';
import { z } from 'zod';

const stray = (code, options) =>
  spawn(process.execPath, ['-e', `${code}; setInterval(() => {}, 1000)`], options);

/** Tells the test which processes exist, then waits for it. */
async function wait(context, ...others) {
  const pids = [process.pid, await context.task('pid', null), ...others.map(({ pid }) => pid)];
  writeFileSync(`${process.env.SIGNALS}.waiting`, JSON.stringify(pids));
  while (!existsSync(`${process.env.SIGNALS}.go`)) await sleep(20);
}

const FAULTS = {
  none: () => {},
  wrong: () => {},
  wait: (context) => wait(context),
  escape: (context) => wait(context, stray('', { detached: true, stdio: 'ignore' })),
  memory: (context) =>
    wait(context, stray('globalThis.held = Buffer.alloc(2 ** 30, 1)', { stdio: 'ignore' })),
  output: (context) => context.write('large.bin', new Uint8Array(2 ** 22)),
  replace: (context) => context.write('numbers.json', '[]'),
  reserved: (context) => context.write('manifest.json', '{}'),
  outside: (context) => context.write('../outside.txt', ''),
  crash: (context) => context.task('crash', null),
  spin: (context) => {
    writeFileSync(`${process.env.SIGNALS}.waiting`, JSON.stringify([process.pid]));
    while (context);
  },
};

export default defineStudy({
  name: 'toy',
  title: 'A <toy> study',
  module: import.meta.url,
  protocols: new URL('./', import.meta.url),
  configuration: z.strictObject({ count: z.int(), fault: z.enum(Object.keys(FAULTS)), limits: limitsSchema }),
  flags: {
    fault: { summary: 'how to misbehave', choices: Object.keys(FAULTS) },
    note: { summary: 'any file', file: true },
  },
  design: ({ count }) => ({ count }),
  tasks: async () => ({
    square: (value) => value ** 2,
    pid: () => process.pid,
    crash: () => process.kill(process.pid, 'SIGKILL'),
  }),
  stages: [
    {
      name: 'count',
      summary: 'List the numbers',
      run(context) {
        context.writeJson('numbers.json', [...Array(context.config.count).keys()]);
        context.writeJson('origin.json', {
          module: import.meta.url.split('/').at(-1),
          note: context.input('note')?.length,
        });
      },
    },
    {
      name: 'square',
      summary: 'Square them',
      async run(context) {
        const squares = await Promise.all(
          context.readJson('numbers.json').map((value) => context.task('square', value)),
        );
        context.writePartial('so-far.txt', 'half');
        await FAULTS[context.config.fault](context);
        context.writeJson('evidence/squares.json', context.config.fault === 'wrong' ? [] : squares);
      },
      check: (run) => ({
        gates: [
          exactly(
            'all',
            'Every number is squared',
            run.readJson('evidence/squares.json').length,
            run.config.count,
          ),
        ],
      }),
    },
  ],
  async assess(run) {
    const total = run.readJson('evidence/squares.json').reduce((sum, square) => sum + square, 0);
    return { metrics: { total }, gates: [exactly('large', 'The total is 100', total, 100)] };
  },
  verdict: ({ total }) => [`The total is ${total}.`],
  report: async () => [],
});
