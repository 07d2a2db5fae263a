/** A frozen executor at work. Only argmaxes leave the device. */
import {
  type Device,
  evenRuns,
  type FloatTensors,
  type HostTensor,
  mapValues,
  type Tensors,
  tf,
} from '@r12/compute';
import { rollOut } from './executor.ts';
import { NAMES, type PacketField, Packets } from './packet.ts';
import type { Execution } from './targets.ts';

const ROWS_PER_RUN = 128;

function entries({ shape, data }: HostTensor, row: number): number[] {
  const size = data.length / shape[0]!;
  return [...data.subarray(row * size, (row + 1) * size)];
}

/** Composes each packet's operations. There is no way to pass a source, or any memory of one. */
export async function execute(device: Device, weights: FloatTensors, packets: Packets): Promise<Execution[]> {
  // Not `packets.pick` alone, which a forged object could supply.
  const genuine = new Packets(Packets.tensorsOf(packets));
  const program = device.compile((given) => {
    const found = rollOut(given, given as Tensors<PacketField>, 'composed');
    return mapValues({ ...found }, (scores) => tf.argMax(scores, -1));
  });
  const [resident, executions] = [await device.upload(weights), [] as Execution[]];
  try {
    for (const rows of evenRuns([...Array(genuine.rows).keys()], ROWS_PER_RUN)) {
      const chosen = await program.run(Packets.tensorsOf(genuine.pick(rows)), resident);
      for (const row of rows.keys()) {
        const found = mapValues(chosen, (tensor) => entries(tensor, row));
        executions.push({
          transitions: found.matches!.map((_, step) =>
            found.transitions!.slice(step * NAMES, (step + 1) * NAMES),
          ),
          matches: found.matches!,
          amounts: found.amounts!.map((index) => index + 1),
          assignment: found.assignments!,
          query: found.position![0]!,
          answer: found.answers![0]!,
        });
      }
    }
    return executions;
  } finally {
    resident.dispose();
    await program.dispose();
  }
}
