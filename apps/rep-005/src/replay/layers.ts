// The replay's affine maps and tanh.

import { LATENT_SIZE } from './torus.ts';

/** Maps a batch of row vectors [cases, in] to [cases, out]. */
export interface Layer {
  weight: Float64Array;
  bias: Float64Array;
}

export const HEAD_SIZE = LATENT_SIZE * (LATENT_SIZE + 1);

export function layer(weight: Float32Array, bias: Float32Array): Layer {
  return { weight: Float64Array.from(weight), bias: Float64Array.from(bias) };
}

export function headLayer(heads: Float32Array, operation: number): Layer {
  const head = heads.subarray(operation * HEAD_SIZE, (operation + 1) * HEAD_SIZE);
  const isBias = (index: number): boolean => index % (LATENT_SIZE + 1) === LATENT_SIZE;
  return layer(
    head.filter((_, index) => !isBias(index)),
    head.filter((_, index) => isBias(index)),
  );
}

/**
 * Nearly all the time goes here, so each pass serves two outputs (A, B) of four cases (0 to 3) and reuses
 * what it loads. A block that overhangs the edge repeats the last output or case.
 */
export function applyLayer({ weight, bias }: Layer, inputs: Float64Array, outputs: Float64Array): void {
  const outputSize = bias.length;
  const inputSize = (weight.length / outputSize) | 0;
  const lastCase = ((outputs.length / outputSize) | 0) - 1;
  for (let case0 = 0; case0 <= lastCase; case0 += 4) {
    const case1 = Math.min(case0 + 1, lastCase);
    const case2 = Math.min(case0 + 2, lastCase);
    const case3 = Math.min(case0 + 3, lastCase);
    const row0 = case0 * inputSize;
    const row1 = case1 * inputSize;
    const row2 = case2 * inputSize;
    const row3 = case3 * inputSize;
    for (let outputA = 0; outputA < outputSize; outputA += 2) {
      const outputB = Math.min(outputA + 1, outputSize - 1);
      const rowA = outputA * inputSize;
      const rowB = outputB * inputSize;
      let sumA0 = bias[outputA]!;
      let sumB0 = bias[outputB]!;
      let sumA1 = bias[outputA]!;
      let sumB1 = bias[outputB]!;
      let sumA2 = bias[outputA]!;
      let sumB2 = bias[outputB]!;
      let sumA3 = bias[outputA]!;
      let sumB3 = bias[outputB]!;
      for (let column = 0; column < inputSize; column++) {
        const weightA = weight[rowA + column]!;
        const weightB = weight[rowB + column]!;
        const input0 = inputs[row0 + column]!;
        const input1 = inputs[row1 + column]!;
        const input2 = inputs[row2 + column]!;
        const input3 = inputs[row3 + column]!;
        sumA0 += weightA * input0;
        sumB0 += weightB * input0;
        sumA1 += weightA * input1;
        sumB1 += weightB * input1;
        sumA2 += weightA * input2;
        sumB2 += weightB * input2;
        sumA3 += weightA * input3;
        sumB3 += weightB * input3;
      }
      outputs[case0 * outputSize + outputA] = sumA0;
      outputs[case0 * outputSize + outputB] = sumB0;
      outputs[case1 * outputSize + outputA] = sumA1;
      outputs[case1 * outputSize + outputB] = sumB1;
      outputs[case2 * outputSize + outputA] = sumA2;
      outputs[case2 * outputSize + outputB] = sumB2;
      outputs[case3 * outputSize + outputA] = sumA3;
      outputs[case3 * outputSize + outputB] = sumB3;
    }
  }
}

/** Faster than `Math.tanh`, and within 1e-15 of it. */
export function applyTanh(values: Float64Array): void {
  for (let index = 0; index < values.length; index++) {
    values[index] = 1 - 2 / (Math.exp(2 * values[index]!) + 1);
  }
}
