/** Stored cores as dense, zero-padded tensors. The first axis is the row: 64 for each core, view by view. */
import { CORRUPTION_KINDS, corruptedTrace } from '../corruptions.ts';
import { CAPACITY, ROWS_PER_CORE, ROWS_PER_VIEW, TRANSACTION_WIDTH, WIDTHS } from '../layout.ts';
import type { Packet } from '../plain.ts';
import type { Rows } from '../records.ts';
import { textsOfRow } from '../views.ts';

/** Row-major. `tf.tensor(data, shape)` takes it as it is. */
export interface Tensor {
  readonly shape: number[];
  readonly data: Int32Array | Uint8Array;
}

/** `mask` is 1 where `values` holds something. */
export interface Masked {
  readonly values: Tensor;
  readonly mask: Tensor;
}

export interface PacketTensors {
  /** [row, 64] each. */
  readonly active: Tensor;
  readonly type: Tensor;
  readonly value: Tensor;
  readonly root: Tensor;
  /** [row, 256, 3]: relation, source, target. */
  readonly edges: Masked;
  /** [row, 2]: committed, halted. */
  readonly flags: Tensor;
}

export interface Batch {
  /** One for each core. */
  readonly keys: string[];
  /** [row, width]. The query stops short of its answer. */
  readonly world: Masked;
  readonly command: Masked;
  readonly query: Masked;
  /** [row] each: the query's last position, and the code and the token of the answer that follows it. */
  readonly readPosition: Tensor;
  readonly answer: Tensor;
  readonly answerToken: Tensor;
  readonly initial: PacketTensors;
  readonly terminal: PacketTensors;
  /** [row, 64, 6] */
  readonly trace: Masked;
  /** [core, 7, 64, 6], in the order of `CORRUPTION_KINDS`. A kind that a core lacks is masked out. */
  readonly corruptions: Masked;
  /** [core]: the corner whose trace they corrupt, which is row mod 4. */
  readonly corruptedCorner: Tensor;
}

type Storage = Int32ArrayConstructor | Uint8ArrayConstructor;

const zeros = (storage: Storage, ...shape: number[]): Tensor => ({
  shape,
  data: new storage(shape.reduce((size, length) => size * length)),
});
const masked = (storage: Storage, shape: number[], ...item: number[]): Masked => ({
  values: zeros(storage, ...shape, ...item),
  mask: zeros(Uint8Array, ...shape),
});

/** Fills one list of the tensor, counting lists over all axes before the mask's last. */
function fill({ values, mask }: Masked, list: number, numbers: readonly number[]): void {
  const [width, itemSize] = [mask.shape.at(-1)!, values.data.length / mask.data.length];
  if (numbers.length > width * itemSize)
    throw new RangeError(`${numbers.length / itemSize} items do not fit a width of ${width}.`);
  values.data.set(numbers, list * width * itemSize);
  mask.data.fill(1, list * width, list * width + numbers.length / itemSize);
}

function packetTensors(rows: number): PacketTensors {
  const slots = (): Tensor => zeros(Uint8Array, rows, CAPACITY.slots);
  return {
    active: slots(),
    type: slots(),
    value: slots(),
    root: slots(),
    edges: masked(Uint8Array, [rows, CAPACITY.edges], 3),
    flags: zeros(Uint8Array, rows, 2),
  };
}

function fillPacket(
  tensors: PacketTensors,
  row: number,
  { cells, edges, root, committed, halted }: Packet,
): void {
  const start = row * CAPACITY.slots;
  for (let cell = 0; cell < cells.length; cell += 3) {
    const slot = start + cells[cell]!;
    tensors.active.data[slot] = 1;
    tensors.type.data[slot] = cells[cell + 1]!;
    tensors.value.data[slot] = cells[cell + 2]!;
  }
  if (root >= 0) tensors.root.data[start + root] = 1;
  fill(tensors.edges, row, edges);
  tensors.flags.data[2 * row] = Number(committed);
  tensors.flags.data[2 * row + 1] = Number(halted);
}

export function toBatch(cores: readonly Rows[], answerTokens: readonly number[]): Batch {
  const rows = cores.length * ROWS_PER_CORE;
  const batch: Batch = {
    keys: cores.map(({ key }) => key),
    world: masked(Int32Array, [rows, WIDTHS.world]),
    command: masked(Int32Array, [rows, WIDTHS.command]),
    query: masked(Int32Array, [rows, WIDTHS.query]),
    readPosition: zeros(Int32Array, rows),
    answer: zeros(Int32Array, rows),
    answerToken: zeros(Int32Array, rows),
    initial: packetTensors(rows),
    terminal: packetTensors(rows),
    trace: masked(Uint8Array, [rows, CAPACITY.transactions], TRANSACTION_WIDTH),
    corruptions: masked(
      Uint8Array,
      [cores.length, CORRUPTION_KINDS.length, CAPACITY.transactions],
      TRANSACTION_WIDTH,
    ),
    corruptedCorner: zeros(Int32Array, cores.length),
  };
  for (const [position, core] of cores.entries()) {
    for (let offset = 0; offset < ROWS_PER_CORE; offset++) {
      const row = position * ROWS_PER_CORE + offset;
      const view = core.views[Math.floor(offset / ROWS_PER_VIEW)]!;
      const { world, command, query, corner, asked } = textsOfRow(offset);
      const answer = core.answers[corner]![asked]!;
      fill(batch.world, row, view.world[world]!);
      fill(batch.command, row, view.command[command]!);
      fill(batch.query, row, view.query[query]!);
      batch.readPosition.data[row] = view.query[query]!.length - 1;
      batch.answer.data[row] = answer;
      batch.answerToken.data[row] = answerTokens[answer]!;
      fillPacket(batch.initial, row, core.initial[corner >> 1]!);
      fillPacket(batch.terminal, row, core.terminal[corner]!);
      fill(batch.trace, row, core.traces[corner]!);
    }
    for (const corruption of core.corruptions) {
      const list = position * CORRUPTION_KINDS.length + CORRUPTION_KINDS.indexOf(corruption.kind);
      fill(batch.corruptions, list, corruptedTrace(core.traces[corruption.corner]!, corruption));
      batch.corruptedCorner.data[position] = corruption.corner;
    }
  }
  return batch;
}
