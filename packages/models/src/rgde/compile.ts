/** From sources to packets, by the frozen tagger. Both memories end with each run on the device. */
import { type Device, type FloatTensors, integers, mapValues, type Tensors, tf } from '@r12/compute';
import { type Example, sourceBatches, withLabels } from '../pointer/batch.ts';
import { compile } from '../pointer/compiler.ts';
import type { Compiler } from '../pointer/inference.ts';
import type { Trunk } from '../trunk/trunk.ts';
import { gather, gatherPredicted } from './gather.ts';
import { PACKET_KINDS, type PacketKind, Packets } from './packet.ts';

const ROWS_PER_BATCH = 16;

function bothPackets({ architecture }: Compiler, given: Tensors): Tensors {
  const { roles, kinds, memory } = compile(architecture, given, given.states!, given.valid!);
  const memories = {
    lexical: tf.gather(given.embeddings!, given.tokens!),
    contextual: tf.transpose(memory, [0, 2, 1]),
  };
  const packets = {
    predicted: gatherPredicted(memories, roles!, kinds, given.valid!),
    gold: gather(memories, given.spans!, given.kinds!),
  };
  return Object.fromEntries(
    PACKET_KINDS.flatMap((kind) =>
      Object.entries(packets[kind]).map(([field, tensor]) => [`${kind}.${field}`, tensor]),
    ),
  );
}

/** The tagger runs once for each row. Only the gold packets depend on the examples' labels. */
export async function compilePackets(
  device: Device,
  trunk: Pick<Trunk, 'states' | 'embeddings'>,
  tagger: Compiler,
  examples: readonly Example[],
): Promise<Record<PacketKind, Packets>> {
  const program = device.compile((given) => bothPackets(tagger, given));
  const frozen = await device.upload({ ...tagger.parameter, embeddings: trunk.embeddings() });
  const parts: Record<PacketKind, Packets[]> = { predicted: [], gold: [] };
  const places: number[] = [];
  try {
    const rows = examples.map(({ tokens }) => tokens);
    for await (const { indices, sources } of sourceBatches(trunk, rows, ROWS_PER_BATCH)) {
      const { weights: _, ...data } = withLabels(
        sources,
        indices.map((index) => examples[index]!),
      );
      const { shape, data: valid } = sources.valid;
      const tokens = integers(shape, new Int32Array(valid.length));
      indices.forEach((index, row) => {
        tokens.data.set(rows[index]!, row * shape[1]!);
        places[index] = parts.gold.length * ROWS_PER_BATCH + row;
      });
      const found = (await program.run({ ...data, tokens }, frozen)) as FloatTensors;
      for (const kind of PACKET_KINDS) {
        const own = Object.entries(found).filter(([name]) => name.startsWith(`${kind}.`));
        parts[kind].push(
          new Packets(Object.fromEntries(own.map(([name, tensor]) => [name.slice(kind.length + 1), tensor]))),
        );
      }
    }
  } finally {
    frozen.dispose();
    await program.dispose();
  }
  return mapValues(parts, (batches) => Packets.concatenate(batches).pick(places));
}
