/** One element of a job array: it claims each of its tasks in turn, runs it and hands it in. */
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { deserialize } from 'node:v8';
import { InputError } from '@r12/custody';
import { Claim, finishedKeys } from '../task-store.ts';
import type { TaskRequest } from '../worker/messages.ts';

export const ELEMENT_ROLE = 'element';

export interface KeyedRequest extends TaskRequest {
  readonly key: string;
}

export interface Failure {
  readonly message: string;
  readonly badInput: boolean;
}

/** Names in an array's folder. */
export const requestsFile = (element: number): string => `${element}.requests`;
export const logFile = (element: number): string => `${element}.log`;
export const failureFile = (key: string): string => `${key}.failure`;

export async function runElement(
  folder: string,
  perform: (request: TaskRequest, claim: Claim) => Promise<unknown>,
): Promise<never> {
  const element = Number(process.env.SLURM_ARRAY_TASK_ID);
  const requests = deserialize(readFileSync(join(folder, requestsFile(element)))) as KeyedRequest[];
  const start = Number(process.env.SLURM_RESTART_COUNT ?? 0);
  let status = 0;
  for (const request of requests) {
    const { job, key, task } = request;
    const claim = Claim.take(job.root, basename(folder), key, start);
    if (!claim) {
      if (finishedKeys(job.root).has(key)) continue;
      console.error(`A ${task} task is claimed by another start of this element.`);
      status = 1;
      continue;
    }
    try {
      await claim.finish(await perform(request, claim));
    } catch (error) {
      console.error(error);
      status = 1;
      // The task is another start's by now, and may well succeed there.
      if (!claim.isHeld) continue;
      const failure: Failure = { message: (error as Error).message, badInput: error instanceof InputError };
      const file = join(folder, failureFile(key));
      writeFileSync(`${file}.part`, JSON.stringify(failure));
      renameSync(`${file}.part`, file);
    }
  }
  // A device may keep threads alive.
  process.exit(status);
}
