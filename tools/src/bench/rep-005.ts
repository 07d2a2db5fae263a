/** The registered study through the r12 command, beside the PyTorch peer on the same initial tensors. */
import { join } from 'node:path';
import type { Metrics } from '@r12/rep-005';
import type { Result } from '@r12/study';
import {
  type Figure,
  inScratchFolder,
  peakMemoryOf,
  peer,
  r12,
  readJson,
  secondsOf,
  sideBySide,
} from './harness.ts';

const STAGES = ['train', 'fit', 'evaluate'] as const;

type PeerOutput = Pick<Metrics, 'rows'> & { seconds: Record<(typeof STAGES)[number], number> };

async function compare(run: string): Promise<Figure[]> {
  const command = await secondsOf(() => r12('run', 'rep-005', '--out', run));
  const ours = readJson<Result>(run, 'result.json').seconds;
  const peakMemoryGiB = peakMemoryOf(run);

  const theirs = (await peer<PeerOutput>('rep005_torch.py', 'study', join(run, 'checkpoints'))).seconds;
  const total = (seconds: Record<string, number>): number =>
    STAGES.reduce((sum, stage) => sum + seconds[stage]!, 0);
  return [
    ...STAGES.map((stage) => sideBySide(stage, 's', ours[stage]!, theirs[stage])),
    sideBySide('train, fit and evaluate', 's', total(ours), total(theirs)),
    sideBySide("the whole command, against the peer's three stages", 's', command, total(theirs)),
    { name: 'peak memory of the process tree', ours: `${peakMemoryGiB.toFixed(2)} GiB` },
  ];
}

export default (): Promise<Figure[]> => inScratchFolder((folder) => compare(join(folder, 'run')));
