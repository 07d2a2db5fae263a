/** Prints this process's milliseconds for a five-seed native update, or for as many operations in a matrix product. */
import { type Device, freshState, openDevice, stackTrials, Trainer } from '@r12/compute';
import { type DeviceName, DEVICES, type DeviceTraits } from '@r12/compute/devices';
import { nativeProblem } from '@r12/models';
import { CODE_SIZE } from '@r12/models/host';
import { registeredTraining } from '@r12/rep-005/training';
import { secondsPerMultiplication, secondsPerUnit } from './timing.ts';

const { config, set, models } = registeredTraining();

async function update(device: Device, { gpu, casesPerTerm }: DeviceTraits): Promise<number> {
  const { objective, constants } = nativeProblem(set, config.latentWeight, casesPerTerm);
  const trainer = new Trainer(device, objective, config.adam, constants);
  const together = gpu ? models : models.slice(0, 1);
  const state = freshState(stackTrials(together));
  const seconds = await secondsPerUnit((updates) => trainer.train(state, { updates, measureEvery: 10 }));
  return (seconds * models.length) / together.length;
}

async function limit(device: Device): Promise<number> {
  // Each of the decoder's two layers takes one product forward and two backward.
  const cases = set.states.length + set.edges.flat().length;
  const multiplications =
    3 * models.length * cases * config.model.hidden * (CODE_SIZE + set.observations[0]!.length);
  return multiplications * (await secondsPerMultiplication(device));
}

const [name, work] = process.argv.slice(2) as [DeviceName, string];
const device = await openDevice(name);
console.log(1000 * (work === 'limit' ? await limit(device) : await update(device, DEVICES[name])));
