/** Where a stage's tasks go: nowhere if an earlier attempt finished them, and otherwise to Slurm or the pool. */
import { SlurmExecutor } from '../slurm/executor.ts';
import { adoptTask, finishedKeys, taskKeys } from '../task-store.ts';
import type { StageRequest } from './messages.ts';
import { Pool } from './pool.ts';

type Submit = (task: string, input: unknown, pinned: boolean) => Promise<unknown>;

let pool: Pool | undefined;

export function dispatcher({ job, stage, staging }: StageRequest, reads?: readonly string[]): Submit {
  const toPool: Submit = (task, input, pinned) =>
    (pool ??= new Pool(job.workers)).run({ job, staging, reads, task, input }, pinned);
  const finished = finishedKeys(job.root);
  if (!job.slurm && finished.size === 0) return toPool;

  const slurm = job.slurm && new SlurmExecutor(process.argv[1]!);
  const keyOf = taskKeys(stage);
  let checks: Promise<unknown> = Promise.resolve();
  return async (task, input, pinned) => {
    const key = keyOf(task, input);
    const check = checks.then(() => (finished.has(key) ? adoptTask(job.root, staging, key) : undefined));
    checks = check.catch(() => {});
    const adopted = await check;
    if (adopted) return adopted.value;
    // Tasks that were submitted together wait for each other's checks, so that they still share an array.
    await checks;
    return slurm ? slurm.run({ job, staging, reads, task, input, key }) : toPool(task, input, pinned);
  };
}
