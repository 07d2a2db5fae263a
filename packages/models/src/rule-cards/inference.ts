/** A trained compiler at work. Only argmaxes leave the device: logits and hidden states end with the call. */
import {
  type Device,
  floats,
  type FloatTensors,
  type HostTensors,
  mapValues,
  type Program,
  tf,
} from '@r12/compute';
import { type Batch, type CompilerSource, encodeSources, type Placement, pointersOf } from './batch.ts';
import { compile } from './compiler.ts';
import { type Architecture, type PointerKind, pointerKinds } from './layout.ts';
import { SealedPacket } from './packet.ts';

export interface Compilation {
  readonly packet: SealedPacket;
  /** The byte that each pointer chose. The executor never sees these. */
  readonly pointers: Readonly<Partial<Record<PointerKind | 'lines' | 'query', number[]>>>;
}

function readRow(architecture: Architecture, batch: Batch, chosen: HostTensors, row: number): Compilation {
  const entries = (name: string, index = row): number[] => {
    const { shape, data } = chosen[name]!;
    return [...data.subarray(index * shape[1]!, (index + 1) * shape[1]!)];
  };
  // Position 0 of a line is its summary.
  const byteOf = ({ group, index, start }: Placement, place: number): number =>
    start + entries(`${group}.pointers`, index)[place]! - 1;
  const { lines, query } = batch.rows[row]!;
  const assigned = entries('roles').map((line) => lines[line]!);
  const names = pointerKinds(architecture).map((kind) => [
    kind,
    pointersOf(architecture, kind).map(({ role, place }) => byteOf(assigned[role]!, place)),
  ]);
  return {
    packet: new SealedPacket({
      initial: entries('initial')[0]!,
      cards: entries('cards'),
      references: entries('references'),
      halts: entries('halts'),
      query: entries('query')[0]!,
    }),
    pointers: {
      lines: assigned.map(({ start }) => start),
      ...Object.fromEntries(names),
      query: [byteOf(query, 0)],
    },
  };
}

export class Compiler {
  readonly #program: Program;

  constructor(
    device: Device,
    private readonly architecture: Architecture,
    tensors: FloatTensors,
  ) {
    this.#program = device.compile((given) => {
      const mode = { hard: true, witnessGain: given.witnessGain };
      const { logits, roles, pointers } = compile(architecture, given, given, mode);
      const within = Object.entries(pointers).map(
        ([group, scores]) => [`${group}.pointers`, scores] as const,
      );
      return mapValues({ ...logits, roles, ...Object.fromEntries(within) }, (scores) => tf.argMax(scores, 2));
    }, tensors);
  }

  /** One batch. With `sourceFree`, the representation of the witnesses is zero. */
  async compile(sources: readonly CompilerSource[], { sourceFree = false } = {}): Promise<Compilation[]> {
    const batch = encodeSources(this.architecture, sources);
    const chosen = await this.#program.run({
      ...batch.tensors,
      witnessGain: floats([], [Number(!sourceFree)]),
    });
    return sources.map((_, row) => readRow(this.architecture, batch, chosen, row));
  }

  dispose(): Promise<void> {
    return this.#program.dispose();
  }
}
