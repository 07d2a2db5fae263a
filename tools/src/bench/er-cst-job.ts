/** One compiler update of ER-CST, set up for R12 and written out for the PyTorch peer. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeSafetensors } from '@r12/compute/safetensors';
import { type Config, pilotOf } from '@r12/er-cst/pilot';
import study from '@r12/er-cst/study';
import { profileConfiguration } from '@r12/study';

export const PEER = 'er_cst_torch.py';

export const configOf = (profile: string): Config => profileConfiguration(study, profile) as Config;

export function writeJob(folder: string, config: Config): void {
  const { architecture, families, parameter, excluded } = pilotOf(config);
  writeFileSync(
    join(folder, 'job.json'),
    JSON.stringify({ architecture, training: config.training, families }),
  );
  writeFileSync(join(folder, 'tensors.safetensors'), encodeSafetensors({ ...parameter, ...excluded }));
}
