/** Prints this process's milliseconds for the states of a folder's rows, or for a count of multiplications. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mapValues, openDevice } from '@r12/compute';
import { readDecoderFolder, statesLayout } from '@r12/models/trunk';
import { DecoderRunner } from '@r12/models/trunk/decoder';
import { readJson } from './harness.ts';
import { secondsPerMultiplication, secondsPerUnit } from './timing.ts';

const [folder, multiplications] = process.argv.slice(2) as [string, string?];
const device = await openDevice('cpu');

async function secondsForStates(): Promise<number> {
  const { size, read } = readDecoderFolder({
    names: readdirSync(folder),
    read: (name) => readFileSync(join(folder, name)),
  });
  const runner = await DecoderRunner.open(
    device,
    size,
    mapValues(statesLayout(size), (_, name) => read(name)),
  );
  const { rows } = readJson<{ rows: number[][] }>(folder, 'job.json');
  return secondsPerUnit(async (count) => {
    for (let done = 0; done < count; done++) await runner.run(rows, () => {});
  });
}

console.log(
  1000 *
    (multiplications
      ? Number(multiplications) * (await secondsPerMultiplication(device))
      : await secondsForStates()),
);
