/** A corpus in miniature. Files in the folder $SIGNALS show what its tasks do, and can hold one up or fail it. */
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { seal, sha256 } from '@r12/custody';
import { exactly } from '@r12/evaluation';
import { defineStudy, limitsSchema } from '@r12/study';
import { z } from 'zod';

const FAULTS = ['none', 'failed-gate', 'unjudged-gate', 'invalid', 'no-release'];
const signal = (name) => join(process.env.SIGNALS, name);
const folderOf = ({ fault }) => (fault === 'no-release' ? 'private' : 'release');

async function fill(bucket, context) {
  const { SLURM_ARRAY_JOB_ID: job, SLURM_ARRAY_TASK_ID: element, HF_TOKEN: token } = process.env;
  const shard = Buffer.alloc(context.config.shardBytes, `${context.read('salt.txt')} ${bucket}\n`);
  const path = `${folderOf(context.config)}/training/${sha256(shard)}.jsonl.gz`;
  context.write(path, shard);
  context.writePartial(`${bucket}.txt`, 'half');
  appendFileSync(signal('starts'), `${JSON.stringify({ bucket, job, element, token, pid: process.pid })}\n`);
  while (existsSync(signal(`hold-${bucket}`))) await sleep(20);
  if (existsSync(signal(`fail-${bucket}`))) throw new Error(`bucket ${bucket} is exhausted`);
  context.writeJson(`evidence/${bucket}.json`, seal(context.read(path)).commitment);
  return path;
}

export default defineStudy({
  name: 'buckets',
  title: 'Buckets',
  module: import.meta.url,
  protocols: new URL('./', import.meta.url),
  configuration: z.strictObject({
    buckets: z.int(),
    shardBytes: z.int(),
    fault: z.enum(FAULTS),
    limits: limitsSchema,
  }),
  publicationGate: '16',
  tasks: async () => ({ fill, audit: (path, context) => path.includes(sha256(context.read(path))) }),
  stages: [
    {
      name: 'generate',
      summary: 'Fill the buckets',
      async run(context) {
        context.write('salt.txt', process.env.SALT ?? 'salt');
        const buckets = [...Array(context.config.buckets).keys()];
        const shards = await Promise.all(buckets.map((bucket) => context.task('fill', bucket)));
        const folder = folderOf(context.config);
        context.writeJson(`${folder}/manifest.json`, shards);
        context.write(`${folder}/README.md`, '# Buckets\n');
        context.write(`${folder}/notes/100% empty #1.txt`, '');
      },
      check: ({ config }) => ({
        gates: [exactly('valid', 'The run is valid', config.fault !== 'invalid', true)],
      }),
    },
    {
      name: 'audit',
      summary: 'Audit the shards',
      async run(context) {
        const shards = context.readJson(`${folderOf(context.config)}/manifest.json`);
        context.writeJson(
          'evidence/audit.json',
          await Promise.all(shards.map((path) => context.task('audit', path))),
        );
      },
    },
  ],
  async assess({ config, readJson }) {
    const sound =
      readJson('evidence/audit.json').filter(Boolean).length - Number(config.fault === 'failed-gate');
    const unjudged = (id) => ({
      id,
      description: 'Judged later',
      passed: null,
      value: null,
      threshold: 0,
      reason: 'later',
    });
    const first =
      config.fault === 'unjudged-gate'
        ? unjudged('1')
        : exactly('1', 'Every shard is sound', sound, config.buckets);
    return { metrics: { sound }, gates: [first, unjudged('16')] };
  },
  verdict: ({ sound }) => [`${sound} shards are sound.`],
  report: async () => [],
});
