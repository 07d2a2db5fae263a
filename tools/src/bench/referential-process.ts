/** Prints this process's milliseconds for the update that a folder's job describes. */
import { openDevice, Trainer } from '@r12/compute';
import { readJson } from './harness.ts';
import { type Job, updateOf } from './referential-job.ts';
import { msPerUpdate } from './timing.ts';

const job = readJson<Job>(process.argv[2]!, 'job.json');
const { objective, parameter, batch } = await updateOf(job);
console.log(await msPerUpdate(new Trainer(await openDevice('cpu'), objective, job.adam), parameter, batch));
