/** The study's files in a run folder: checkpoints, and the outcome of every case. */
import { gunzipSync } from 'node:zlib';
import { mapValues, sameShape, type Shape } from '@r12/compute/host';
import { decodeSafetensors, encodeSafetensors, type StoredTensors } from '@r12/compute/safetensors';
import { type TransportParameters, transportShapes, type TransportSize } from '@r12/models/host';
import type { Run, WritableRun } from '@r12/study';
import { gzipSync } from 'fflate';
import { type Arm, type Config, type Decoder, OPERATIONS, wordCount } from './configuration.ts';
import type { ReplayModel } from './replay/inference.ts';

export interface ModelId {
  readonly arm: Arm;
  readonly seed: number;
}

/**
 * By case: `word * states + initial state`. Each decoder's entry is its answer XOR the true state, so a right
 * answer is 0 and the file compresses well.
 */
export type Outcomes = Readonly<Record<Decoder, Uint16Array>> & { readonly latentError: Float32Array };

export const EVIDENCE = {
  controls: 'evidence/controls.json',
  preflight: 'evidence/preflight.safetensors',
  trainingLosses: 'evidence/training-losses.json',
  fittingLosses: 'evidence/fitting-losses.json',
} as const;

const HEADER_ALLOWANCE = 4096;

const checkpointPath = (name: Arm | 'initial', seed: number): string =>
  `checkpoints/${name}-seed${seed}.safetensors`;
export const evidencePath = (kind: string, { arm, seed }: ModelId): string =>
  `evidence/${kind}/${arm}-seed${seed}.safetensors`;

export function sizeOfModel({ model, world }: Config): TransportSize {
  return { operations: OPERATIONS.length, hidden: model.hidden, observations: 2 * world.modulus + 2 };
}

export function caseShape({ words, world }: Config): [words: number, states: number] {
  return [words.families.reduce((total, family) => total + wordCount(family), 0), 2 * world.modulus ** 2];
}

/** One tensor's values, which must have the given type and shape. */
export function valuesOf<Data>(
  tensors: StoredTensors,
  name: string,
  type: new (length: number) => Data,
  shape: Shape,
): Data {
  const tensor = tensors[name];
  if (tensor?.data instanceof type && sameShape(tensor.shape, shape)) return tensor.data;
  throw new Error(`Expected the tensor ${name} to be a ${type.name} of shape [${shape.join(', ')}].`);
}

export function readCheckpoint(run: Run<Config>, name: Arm | 'initial', seed: number): TransportParameters {
  const tensors = decodeSafetensors(run.read(checkpointPath(name, seed)));
  return mapValues(transportShapes(sizeOfModel(run.config)), (shape, tensor) => ({
    shape,
    data: valuesOf(tensors, tensor, Float32Array, shape),
  }));
}

/** A checkpoint as the replay takes it. */
export function readPlainModel(run: Run<Config>, { arm, seed }: ModelId): ReplayModel {
  const tensors = readCheckpoint(run, arm, seed);
  return {
    heads: tensors.heads.data,
    hiddenWeight: tensors['decoder.hidden.weight'].data,
    hiddenBias: tensors['decoder.hidden.bias'].data,
    outputWeight: tensors['decoder.output.weight'].data,
    outputBias: tensors['decoder.output.bias'].data,
  };
}

export function writeCheckpoint(
  run: WritableRun<Config>,
  name: Arm | 'initial',
  seed: number,
  model: TransportParameters,
): void {
  run.write(checkpointPath(name, seed), encodeSafetensors(model));
}

export function writeOutcomes(
  run: WritableRun<Config>,
  model: ModelId,
  { latentError, ...answers }: Outcomes,
): void {
  const shape = caseShape(run.config);
  const packed = encodeSafetensors(mapValues(answers, (data) => ({ shape, data })));
  // fflate's bytes, unlike zlib's, do not depend on the version of Node.
  run.write(`${evidencePath('answers', model)}.gz`, gzipSync(packed, { level: 1, mtime: 0 }));
  run.write(
    evidencePath('latent-error', model),
    encodeSafetensors({ latentError: { shape, data: latentError } }),
  );
}

export function readOutcomes(run: Run<Config>, model: ModelId): Outcomes {
  const shape = caseShape(run.config);
  const maxOutputLength = 2 * shape[0] * shape[1] * Uint16Array.BYTES_PER_ELEMENT + HEADER_ALLOWANCE;
  const packed = gunzipSync(run.read(`${evidencePath('answers', model)}.gz`), {
    maxOutputLength,
    chunkSize: maxOutputLength,
  });
  const answers = decodeSafetensors(packed);
  return {
    learned: valuesOf(answers, 'learned', Uint16Array, shape),
    reference: valuesOf(answers, 'reference', Uint16Array, shape),
    latentError: valuesOf(
      decodeSafetensors(run.read(evidencePath('latent-error', model))),
      'latentError',
      Float32Array,
      shape,
    ),
  };
}

/** The initial states that the replay covers. */
export function replayStarts(config: Config): number[] {
  const { replayStride } = config.checks;
  return Array.from(
    { length: Math.ceil(caseShape(config)[1] / replayStride) },
    (_, index) => index * replayStride,
  );
}
