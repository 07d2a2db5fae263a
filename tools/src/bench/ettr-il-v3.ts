/** The registered corpus through the r12 command, against its targets. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { listFiles } from '@r12/custody';
import type { Result } from '@r12/study';
import {
  type Figure,
  inScratchFolder,
  peakMemoryOf,
  r12,
  readJson,
  secondsOf,
  sideBySide,
} from './harness.ts';

const TARGETS = { seconds: 600, memoryGiB: 4, kilobytesPerCore: 8 };

const bytesIn = (folder: string): number =>
  listFiles(folder).reduce((total, { path }) => total + statSync(join(folder, path)).size, 0);

async function measure(folder: string): Promise<Figure[]> {
  // A benchmark's keys do not belong among the user's.
  process.env.R12_HOME = join(folder, 'state');
  const run = join(folder, 'run');
  const seconds = await secondsOf(() => r12('run', 'ettr-il-v3', '--out', run));
  const result = readJson<Result>(run, 'result.json');
  const counts = Object.entries(result.metrics.cores as Record<string, number>);
  const kilobytesPerCore = (path: string): number =>
    bytesIn(path) / 1000 / counts.reduce((total, [, count]) => total + count, 0);
  const peakMemoryGiB = peakMemoryOf(run);

  return [
    { name: 'gates passed', ours: String(result.gates.filter(({ passed }) => passed).length), against: '15' },
    sideBySide('the whole command', 's', seconds, TARGETS.seconds),
    ...Object.entries(result.seconds).map(([stage, taken]) => ({
      name: stage,
      ours: `${taken.toFixed(1)} s`,
    })),
    sideBySide('peak memory of the process tree', 'GiB', peakMemoryGiB, TARGETS.memoryGiB),
    sideBySide('the run folder, for each core', 'KB', kilobytesPerCore(run), TARGETS.kilobytesPerCore),
    {
      name: 'release and sealed shards, for each core',
      ours: `${(kilobytesPerCore(join(run, 'release')) + kilobytesPerCore(join(run, 'sealed'))).toFixed(2)} KB`,
    },
  ];
}

export default (): Promise<Figure[]> => inScratchFolder(measure);
