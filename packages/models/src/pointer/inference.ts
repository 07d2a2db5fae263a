/** Fitted compilers at work. They are handed token ids alone, and only argmaxes leave the device. */
import { type Device, type FloatTensors, mapValues, tf } from '@r12/compute';
import { sourceBatches, type StateSource, type Tokens } from './batch.ts';
import { compile } from './compiler.ts';
import type { Architecture } from './layout.ts';

export interface Compiler {
  readonly architecture: Architecture;
  readonly parameter: FloatTensors;
}

export interface Reading {
  /** For each role, the position of the chosen token. */
  readonly pointers: number[];
  /** For each operation: 0 for left, 1 for right. */
  readonly kinds: number[];
}

const ROWS_PER_BATCH = 16;

/** Each compiler's reading of each row. A row's frozen states are computed once for all of them. */
export async function readSources<Name extends string>(
  device: Device,
  trunk: StateSource,
  compilers: Readonly<Record<Name, Compiler>>,
  rows: readonly Tokens[],
): Promise<Record<Name, Reading[]>> {
  const readers = mapValues(compilers, ({ architecture, parameter }) => ({
    readings: [] as Reading[],
    program: device.compile((given) => {
      const { pointers, kinds } = compile(architecture, given, given.states!, given.valid!);
      return { pointers: tf.argMax(pointers, 2), kinds: tf.argMax(kinds, 2) };
    }, parameter),
  }));
  const all = Object.values<(typeof readers)[Name]>(readers);
  try {
    for await (const { indices, sources } of sourceBatches(trunk, rows, ROWS_PER_BATCH)) {
      for (const { program, readings } of all) {
        const chosen = await program.run(sources);
        indices.forEach((index, row) => {
          const own = mapValues(chosen, ({ shape, data }) => [
            ...data.subarray(row * shape[1]!, (row + 1) * shape[1]!),
          ]);
          readings[index] = { pointers: own.pointers!, kinds: own.kinds! };
        });
      }
    }
  } finally {
    for (const { program } of all) await program.dispose();
  }
  return mapValues(readers, ({ readings }) => readings);
}
