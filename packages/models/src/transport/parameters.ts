/** The transport model's tensors, as checkpoints store them: matrices out × in. Loads no tensor library. */
import { floats, type FloatTensor, type FloatTensors, type Shape, sizeOf } from '@r12/compute/host';
import { CODE_SIZE } from './coordinates.ts';

/** An affine map of the code, with the bias in the last column. */
export const HEAD_SHAPE = [CODE_SIZE, CODE_SIZE + 1] as const;

export type DecoderName = `decoder.${'hidden' | 'output'}.${'weight' | 'bias'}`;
export type TransportName = 'heads' | DecoderName;
export type TransportParameters = FloatTensors<TransportName>;

export interface TransportSize {
  readonly operations: number;
  readonly hidden: number;
  readonly observations: number;
}

export function transportShapes({
  operations,
  hidden,
  observations,
}: TransportSize): Record<TransportName, Shape> {
  return {
    heads: [operations, ...HEAD_SHAPE],
    'decoder.hidden.weight': [hidden, CODE_SIZE],
    'decoder.hidden.bias': [hidden],
    'decoder.output.weight': [observations, hidden],
    'decoder.output.bias': [observations],
  };
}

interface Draws {
  /** Uniform in [0, 1). */
  float(): number;
  normal(): number;
}

/** Heads start near the identity; the decoder is uniform within 1/sqrt(fan-in). Drawn on the CPU. */
export function initialParameters(
  size: TransportSize,
  headNoise: number,
  random: Draws,
): TransportParameters {
  const shapes = transportShapes(size);
  const drawn = (name: TransportName, draw: (index: number) => number): FloatTensor =>
    floats(
      shapes[name],
      Array.from({ length: sizeOf(shapes[name]) }, (_, index) => draw(index)),
    );
  const uniform = (fanIn: number) => (): number => (2 * random.float() - 1) / Math.sqrt(fanIn);
  const [rows, columns] = HEAD_SHAPE;
  const identity = (index: number): number => Number(Math.floor(index / columns) % rows === index % columns);
  return {
    heads: drawn('heads', (index) => identity(index) + headNoise * random.normal()),
    'decoder.hidden.weight': drawn('decoder.hidden.weight', uniform(CODE_SIZE)),
    'decoder.hidden.bias': drawn('decoder.hidden.bias', uniform(CODE_SIZE)),
    'decoder.output.weight': drawn('decoder.output.weight', uniform(size.hidden)),
    'decoder.output.bias': drawn('decoder.output.bias', uniform(size.hidden)),
  };
}

export function headOf({ heads }: TransportParameters, operation: number): FloatTensor {
  const size = sizeOf(HEAD_SHAPE);
  return { shape: HEAD_SHAPE, data: heads.data.slice(operation * size, (operation + 1) * size) };
}

export function withHead(
  model: TransportParameters,
  operation: number,
  head: FloatTensor,
): TransportParameters {
  const heads = floats(model.heads.shape, model.heads.data);
  heads.data.set(head.data, operation * sizeOf(HEAD_SHAPE));
  return { ...model, heads };
}
