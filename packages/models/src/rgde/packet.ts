/** All that passes from the compiler to the executor. Loads no tensor library. */
import { floats, type FloatTensor, type FloatTensors, mapValues, sameShape, sizeOf } from '@r12/compute/host';

/** The names in a list, and so its positions. */
export const NAMES = 3;
export const DIRECTIONS = ['left', 'right'] as const;
export const LEXICAL_WIDTH = 576;
export const CONTEXT_WIDTH = 384;

/** By the tagger's roles and kinds, or by the true ones. */
export const PACKET_KINDS = ['predicted', 'gold'] as const;
export type PacketKind = (typeof PACKET_KINDS)[number];

export const OPERATION_FIELDS = ['entities', 'literals', 'contexts', 'kinds'] as const;
export type PacketField = 'names' | (typeof OPERATION_FIELDS)[number] | 'query';

export function packetShapes(rows: number, steps: number): Record<PacketField, number[]> {
  return {
    names: [rows, NAMES, LEXICAL_WIDTH],
    entities: [rows, steps, LEXICAL_WIDTH],
    literals: [rows, steps, LEXICAL_WIDTH],
    contexts: [rows, steps, CONTEXT_WIDTH],
    kinds: [rows, steps, DIRECTIONS.length],
    query: [rows, CONTEXT_WIDTH],
  };
}

/** Copies of these rows, in this order. */
export function pickRows({ shape, data }: FloatTensor, rows: readonly number[]): FloatTensor {
  const [picked, size] = [floats(shape.with(0, rows.length)), sizeOf(shape.slice(1))];
  rows.forEach((row, index) => picked.data.set(data.subarray(row * size, (row + 1) * size), index * size));
  return picked;
}

/**
 * A packet for each of some rows: a few vectors of fixed width, with no axis for tokens, so none has room for a
 * source. The private field makes the type nominal: no other object passes for one, whatever fields it has.
 */
export class Packets {
  readonly #tensors: FloatTensors<PacketField>;
  readonly rows: number;
  /** Operations in each row. */
  readonly steps: number;

  /** Keeps the six fields and drops anything else. */
  constructor(given: FloatTensors) {
    [this.rows = 0, this.steps = 0] = given.entities?.shape ?? [];
    const checked = mapValues(packetShapes(this.rows, this.steps), (shape, field) => {
      const tensor = given[field];
      if (tensor && sameShape(tensor.shape, shape) && tensor.data.length === sizeOf(shape)) {
        return { shape, data: tensor.data };
      }
      throw new RangeError(`The ${field} of packets must have shape [${shape.join(', ')}].`);
    });
    this.#tensors = Object.freeze(checked);
    Object.freeze(this);
  }

  /** Throws a TypeError for anything but packets. */
  static tensorsOf(packets: Packets): FloatTensors<PacketField> {
    return packets.#tensors;
  }

  /** The rows of each part in turn. */
  static concatenate(parts: readonly Packets[]): Packets {
    const rows = parts.reduce((total, part) => total + part.rows, 0);
    const joined = mapValues(packetShapes(rows, parts[0]!.steps), (shape, field) => {
      const tensor = floats(shape);
      let start = 0;
      for (const { data } of parts.map((part) => part.#tensors[field])) {
        tensor.data.set(data, start);
        start += data.length;
      }
      return tensor;
    });
    return new Packets(joined);
  }

  pick(rows: readonly number[]): Packets {
    return new Packets(mapValues(this.#tensors, (tensor) => pickRows(tensor, rows)));
  }

  /** Each row takes these fields from its donor, and keeps the rest. */
  borrow(fields: readonly PacketField[], donors: readonly number[]): Packets {
    return new Packets(
      mapValues(this.#tensors, (tensor, field) =>
        fields.includes(field) ? pickRows(tensor, donors) : tensor,
      ),
    );
  }

  /**
   * Programs of `steps` operations, each told by as few rows in a run as can hold it. A program takes its names from
   * the first of its rows, their operations in order, and its query from the last.
   */
  chain(steps: number): Packets {
    const length = Math.ceil(steps / this.steps);
    const starts = Array.from({ length: this.rows / length }, (_, program) => program * length);
    const operations = starts.flatMap((start) =>
      Array.from({ length: steps }, (_, step) => start * this.steps + step),
    );
    const chained = mapValues(packetShapes(starts.length, steps), (shape, field) => {
      const tensor = this.#tensors[field];
      if (field === 'names') return pickRows(tensor, starts);
      if (field === 'query')
        return pickRows(
          tensor,
          starts.map((start) => start + length - 1),
        );
      return { ...pickRows({ ...tensor, shape: [this.rows * this.steps, shape[2]!] }, operations), shape };
    });
    return new Packets(chained);
  }

  /** For each row, whether any value differs from that of the same row of `others`. */
  differingRows(others: Packets): boolean[] {
    const pairs = Object.values(
      mapValues(this.#tensors, ({ data }, field) => [data, others.#tensors[field].data] as const),
    );
    return Array.from({ length: this.rows }, (_, row) =>
      pairs.some(([own, other]) => {
        const [start, end] = [(row * own.length) / this.rows, ((row + 1) * own.length) / this.rows];
        return (
          own !== other && own.subarray(start, end).some((value, index) => value !== other[start + index])
        );
      }),
    );
  }

  /** The no-fit identity carrier: for each row and operation, the name nearest by cosine to its entity. */
  nearestNames(): number[][] {
    const { names, entities } = this.#tensors;
    const vector = ({ data }: FloatTensor, index: number): Float32Array =>
      data.subarray(index * LEXICAL_WIDTH, (index + 1) * LEXICAL_WIDTH);
    return Array.from({ length: this.rows }, (_row, row) => {
      const candidates = Array.from({ length: NAMES }, (_, name) => vector(names, row * NAMES + name));
      const lengths = candidates.map((name) => Math.sqrt(dot(name, name)));
      return Array.from({ length: this.steps }, (_, step) => {
        const entity = vector(entities, row * this.steps + step);
        const scores = candidates.map((name, index) => dot(name, entity) / lengths[index]!);
        return scores.indexOf(Math.max(...scores));
      });
    });
  }
}

function dot(first: Float32Array, second: Float32Array): number {
  let total = 0;
  for (let index = 0; index < first.length; index++) total += first[index]! * second[index]!;
  return total;
}
