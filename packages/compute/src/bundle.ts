/**
 * The trainer keeps small tensors end to end in one vector. The optimizer treats each value alone, so no result
 * changes, but a model of many small tensors is spared a dozen tiny operations for each.
 */
import { floats, type FloatTensors, mapValues, type Shape, sizeOf } from './host-tensor.ts';
import { type Tensors, tf } from './tf.ts';

const BUNDLE = '(bundle)';
/** Past this, the copy into the vector costs more than the operations that it spares. */
const LARGEST_BUNDLED = 2 ** 14;

export class Bundle {
  readonly #shapes: Readonly<Record<string, Shape>>;
  readonly #names: string[];

  constructor(tensors: FloatTensors) {
    this.#shapes = mapValues(tensors, ({ shape }) => shape);
    this.#names = Object.keys(tensors).filter((name) => tensors[name]!.data.length <= LARGEST_BUNDLED);
  }

  /** Bundles with equal keys are laid out alike. */
  get key(): string {
    return JSON.stringify(this.#shapes);
  }

  joinHost(tensors: FloatTensors): FloatTensors {
    return this.#join(tensors, (parts) => {
      const vector = floats([parts.reduce((total, { data }) => total + data.length, 0)]);
      let start = 0;
      for (const { data } of parts) {
        vector.data.set(data, start);
        start += data.length;
      }
      return vector;
    });
  }

  splitHost(joined: FloatTensors): FloatTensors {
    return this.#split(joined, ({ data }, shape, start) => ({
      shape,
      data: data.slice(start, start + sizeOf(shape)),
    }));
  }

  join(tensors: Tensors): Tensors {
    return this.#join(tensors, (parts) => tf.concat(parts.map((part) => tf.reshape(part, [-1]))));
  }

  split(joined: Tensors): Tensors {
    return this.#split(joined, (vector, shape, start) =>
      tf.reshape(tf.slice(vector, start, sizeOf(shape)), [...shape]),
    );
  }

  #join<Tensor>(
    tensors: Readonly<Record<string, Tensor>>,
    concatenate: (parts: Tensor[]) => Tensor,
  ): Record<string, Tensor> {
    const large = Object.fromEntries(Object.entries(tensors).filter(([name]) => !this.#names.includes(name)));
    return this.#names.length === 0
      ? large
      : { ...large, [BUNDLE]: concatenate(this.#names.map((name) => tensors[name]!)) };
  }

  #split<Tensor>(
    joined: Readonly<Record<string, Tensor>>,
    cut: (vector: Tensor, shape: Shape, start: number) => Tensor,
  ): Record<string, Tensor> {
    let end = 0;
    return mapValues(this.#shapes, (shape, name) => {
      if (!this.#names.includes(name)) return joined[name]!;
      end += sizeOf(shape);
      return cut(joined[BUNDLE]!, shape, end - sizeOf(shape));
    });
  }
}
