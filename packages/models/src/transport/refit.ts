/** The least-squares reference for one head, in float64 on the CPU. Loads no tensor library. */
import { floats, type FloatTensor } from '@r12/compute/host';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import type { TrainingSet } from './objectives.ts';
import { HEAD_SHAPE } from './parameters.ts';

/** The bias column repeats the constant feature, so of all the best fits this is the one of least norm. */
export function leastSquaresHead({ codes, edges }: TrainingSet, operation: number): FloatTensor {
  const sources = new Matrix(edges[operation]!.map(([source]) => [...codes[source]!, 1]));
  const targets = new Matrix(edges[operation]!.map(([, target]) => [...codes[target]!]));
  const solution = new SingularValueDecomposition(sources, { autoTranspose: true }).inverse().mmul(targets);
  return floats(HEAD_SHAPE, solution.transpose().to1DArray());
}

export function rankOf(vectors: readonly (readonly number[])[]): number {
  return new SingularValueDecomposition(new Matrix(vectors.map((vector) => [...vector])), {
    autoTranspose: true,
  }).rank;
}
