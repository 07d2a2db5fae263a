/**
 * What a run's jobs need that holds absolute paths: links to the libraries, requests and logs. It stands in the
 * state folder. A node that cannot see that folder then fails at once, and not by keeping a seal's key to itself.
 */
import { existsSync, mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sha256, stateFolder } from '@r12/custody';
import { attemptFolder } from '../layout.ts';
import { removeFolder } from '../task-store.ts';
import { cancelJobs } from './commands.ts';

const sessionFolder = (root: string): string =>
  join(stateFolder(), 'slurm', `r12-${sha256(realpathSync(root)).slice(0, 24)}`);

export function openSession(root: string): string {
  mkdirSync(sessionFolder(root), { recursive: true, mode: 0o700 });
  return sessionFolder(root);
}

/** Cancels the run's jobs, if it has any. Those that cannot be cancelled lose their claims all the same. */
export async function endSession(root: string): Promise<void> {
  const session = sessionFolder(root);
  if (!existsSync(session)) return;
  await cancelJobs(session).catch((error: Error) =>
    console.error(
      `This run's Slurm jobs were not cancelled, but can no longer write to it: ${error.message}`,
    ),
  );
  removeFolder(session);
}

/** One line of seconds for each spell in which an attempt's jobs were all waiting for a node. */
export const QUEUE_LOG = 'queued-seconds.txt';

/** Waiting for a node does not count against a run's time limits. */
export function queuedSeconds(root: string, attempt: number): number {
  const file = join(root, attemptFolder(attempt), QUEUE_LOG);
  const spells = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return spells.reduce((total, seconds) => total + Number(seconds), 0);
}
