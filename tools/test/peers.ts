/** What the checks against the PyTorch peers share. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freshState, mapValues, measure, openDevice, Trainer } from '@r12/compute';
import { decodeSafetensors } from '@r12/compute/safetensors';

const length = (values) => Math.sqrt(values.reduce((total, value) => total + value * value, 0));
const minus = (first, second) => first.map((value, index) => value - second[index]);

/** Tensors that differ by more than a share of their length, above a floor for rounding. */
export const differing = (ours, theirs, floor, share = 1e-3) =>
  Object.keys(theirs).filter(
    (name) =>
      !(length(minus(ours[name].data, theirs[name].data)) <= floor + share * length(theirs[name].data)),
  );

export const readTensors = (folder, name) =>
  decodeSafetensors(readFileSync(join(folder, `${name}.safetensors`)));

/** Runs a peer on a scratch folder that `write` fills, and gives what `read` makes of the folder and the output. */
export async function withPeer(script, command, write, read) {
  const folder = await mkdtemp(join(tmpdir(), 'r12-peer-'));
  try {
    write(folder);
    const python = process.env.R12_PYTHON ?? 'python3';
    const { stdout } = await promisify(execFile)(python, [
      '-B',
      join(__dirname, '../peers', script),
      command,
      folder,
    ]);
    return await read(folder, JSON.parse(stdout));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** The peer's `check` gives the gradients of the first update, and the losses and the result of three. */
export async function expectPeerUpdates(
  script,
  write,
  { objective, optimizer, parameter, data, constants = {} },
) {
  const { losses, gradients, updated } = await withPeer(script, 'check', write, (folder, printed) => ({
    ...printed,
    gradients: readTensors(folder, 'gradients'),
    updated: readTensors(folder, 'updated'),
  }));
  const device = await openDevice('cpu');
  const [measured] = await measure(device, objective, constants, [{ parameter, data }]);
  expect(Object.keys(measured.gradients).toSorted()).toEqual(Object.keys(gradients).toSorted());
  expect(differing(measured.gradients, gradients, 1e-5)).toEqual([]);

  const trainer = new Trainer(device, objective, optimizer, constants);
  const { state, log } = await trainer.train(freshState(parameter), {
    updates: 3,
    measureEvery: 1,
    batch: () => data,
  });
  await trainer.dispose();
  losses.forEach((loss, index) => expect(log[index].losses[0] / loss).toBeCloseTo(1, 4));
  const steps = (tensors) =>
    mapValues(parameter, (start, name) => ({ data: minus(tensors[name].data, start.data) }));
  expect(differing(steps(state.parameter), steps(updated), 1e-2 * optimizer.learningRate)).toEqual([]);
}
