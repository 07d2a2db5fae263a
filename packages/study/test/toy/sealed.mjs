/** A study with ordered custody, small enough to run in a second. */
import { existsSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { exactly } from '@r12/evaluation';
import {
  defineStudy,
  firstOutOfOrder,
  limitsSchema,
  openedSplit,
  openingStage,
  readsOf,
  sealSplit,
  seedOf,
  seedPath,
  seedStage,
} from '@r12/study';
import { z } from 'zod';

const assess = (split, writing) => async (run) => ({
  metrics: {
    secret: openedSplit(run, split).toString(),
    reads: ['development', 'confirmation'].map((name) => readsOf(run, name, writing)),
    early: [
      firstOutOfOrder(run, ['snapshot/worker.mjs', seedPath('board'), 'public.txt', seedPath('training')]),
      firstOutOfOrder(run, ['public.txt', seedPath('board')]),
      firstOutOfOrder(run, ['public.txt', 'missing.txt']),
    ],
  },
  gates: [exactly('good', 'The fit is good', run.config.fault === 'wrong', false)],
});
const verdict = ({ secret }) => [secret];
const report = async () => [];

export default defineStudy({
  name: 'sealed',
  title: 'A sealed study',
  module: import.meta.url,
  protocols: new URL('./', import.meta.url),
  configuration: z.strictObject({ count: z.int(), fault: z.string(), limits: limitsSchema }),
  tasks: async () => ({ read: (path, context) => context.read(path).toString() }),
  stages: [
    seedStage('board'),
    {
      name: 'board',
      summary: 'Seal two secrets',
      run(context) {
        context.write('public.txt', 'training rows');
        for (const split of ['development', 'confirmation']) {
          sealSplit(context, split, Buffer.from(`${split} of ${seedOf(context, 'board')}`));
        }
      },
    },
    seedStage('training'),
    {
      name: 'fit',
      summary: 'Try to read each file',
      reads: ['public.txt', 'snapshot/'],
      async run(context) {
        const paths = [
          'public.txt',
          'snapshot/protocol.md',
          'sealed/development.sealed',
          'seeds/board.json',
          'snapshot/../seeds/board.json',
        ];
        const canRead = (read) => Promise.all(paths.map((path) => read(path).then(Boolean, () => false)));
        context.writeJson('readable.json', [
          await canRead(async (path) => context.read(path)),
          await canRead((path) => context.task('read', path)),
        ]);
      },
    },
    openingStage('development'),
  ],
  assess: assess('development', 'result'),
  verdict,
  report,
  confirmation: {
    split: 'confirmation',
    async run(context) {
      if (context.config.fault !== 'wait') return;
      writeFileSync(`${process.env.SIGNALS}.waiting`, JSON.stringify([process.pid]));
      while (!existsSync(`${process.env.SIGNALS}.go`)) await sleep(20);
    },
    assess: assess('confirmation', 'confirmation'),
    verdict,
    report,
  },
});
