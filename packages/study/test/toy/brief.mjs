/** Ordered custody in as few writes as can be, and with no seed, so that every run stores the same bytes. */
import { exactly } from '@r12/evaluation';
import { defineStudy, limitsSchema, openedSplit, openingStage, sealSplit } from '@r12/study';
import { z } from 'zod';

const judging = (split) => ({
  assess: async (run) => ({
    metrics: { secret: openedSplit(run, split).toString() },
    gates: [exactly('read', 'The split was read', openedSplit(run, split).length > 0, true)],
    deviations: [`Nothing was fitted before ${split}.`],
  }),
  verdict: ({ secret }) => [secret],
  report: async ({ secret }) => [secret],
});

export default defineStudy({
  name: 'brief',
  title: 'A brief study',
  module: import.meta.url,
  protocols: new URL('./', import.meta.url),
  configuration: z.strictObject({ count: z.int(), fault: z.string(), limits: limitsSchema }),
  stages: [
    {
      name: 'board',
      summary: 'Seal two secrets',
      run(context) {
        for (const split of ['development', 'confirmation'])
          sealSplit(context, split, Buffer.from(`the ${split} rows`));
      },
    },
    openingStage('development'),
  ],
  ...judging('development'),
  confirmation: { split: 'confirmation', run() {}, ...judging('confirmation') },
});
