/** The work that goes to other processes, or to Slurm jobs. */
import { type FamilyName, type Sweep, sweepPrimitives } from '@r12/corpus/build';
import type { TaskContext } from '@r12/study';
import type { Config } from './configuration.ts';

export { audit, generate, pilot, probe, replay, select, store } from '@r12/corpus/build';

export function sweep(family: FamilyName, { config }: TaskContext<Config>): Sweep {
  return sweepPrimitives(family, config.primitives.hornAtoms);
}
