// The protocol's independent inference: plain loops that share nothing with the model they check.
// Inputs are FP32 values and sums are float64, so the margins say which answers rounding could flip.

import { emptyAnswers, learnedContext, recordAnswer, type ReplayAnswers, scoreOnCircle } from './answers.ts';
import { applyLayer, applyTanh, HEAD_SIZE, headLayer, layer } from './layers.ts';
import { circleTable, encode, LATENT_SIZE, OPERATION_COUNT, stateAt, stateIndex, walk } from './torus.ts';

/** A checkpoint's tensors, row-major, with matrices stored out × in. */
export interface ReplayModel {
  /** [8, 10, 11], bias last. */
  heads: Float32Array;
  /** [width, 10] */
  hiddenWeight: Float32Array;
  /** [width] */
  hiddenBias: Float32Array;
  /** [2 * modulus + 2, width] */
  outputWeight: Float32Array;
  /** [2 * modulus + 2] */
  outputBias: Float32Array;
}

/** Every array is ordered by case: `wordIndex * starts.length + startIndex`. */
export interface Replay {
  truth: Uint16Array;
  learned: ReplayAnswers;
  reference: ReplayAnswers;
  /** The mean squared latent error, divided by the true code's mean square. */
  latentError: Float64Array;
}

// The largest modulus whose state indices fit in 16 bits.
const MAX_MODULUS = 181;

/** Runs every word (a string of operation digits) from every start (a state index). */
export function replay(
  modulus: number,
  model: ReplayModel,
  words: readonly string[],
  starts: readonly number[],
): Replay {
  checkInputs(modulus, model, words, starts);
  const heads = Array.from({ length: OPERATION_COUNT }, (_, operation) => headLayer(model.heads, operation));
  const hiddenLayer = layer(model.hiddenWeight, model.hiddenBias);
  const outputLayer = layer(model.outputWeight, model.outputBias);
  const circle = circleTable(modulus);
  const codes = Array.from({ length: 2 * modulus ** 2 }, (_, index) =>
    encode(modulus, stateAt(modulus, index)),
  );
  const startCodes = starts.flatMap((start) => codes[start]!);

  const caseCount = words.length * starts.length;
  const result: Replay = {
    truth: new Uint16Array(caseCount),
    learned: emptyAnswers(caseCount),
    reference: emptyAnswers(caseCount),
    latentError: new Float64Array(caseCount),
  };

  // One word's batch: a row for each start.
  const observationSize = 2 * modulus + 2;
  let latents = new Float64Array(starts.length * LATENT_SIZE);
  let nextLatents = new Float64Array(latents.length);
  const hidden = new Float64Array(starts.length * model.hiddenBias.length);
  const observations = new Float64Array(starts.length * observationSize);
  const circleScores = new Float64Array(2 * modulus);

  for (const [wordIndex, word] of words.entries()) {
    const operations = Array.from(word, Number);
    latents.set(startCodes);
    for (const operation of operations) {
      applyLayer(heads[operation]!, latents, nextLatents);
      [latents, nextLatents] = [nextLatents, latents];
    }
    applyLayer(hiddenLayer, latents, hidden);
    applyTanh(hidden);
    applyLayer(outputLayer, hidden, observations);

    for (const [startIndex, start] of starts.entries()) {
      const caseIndex = wordIndex * starts.length + startIndex;
      const latent = row(latents, startIndex, LATENT_SIZE);
      const truth = stateIndex(modulus, walk(modulus, stateAt(modulus, start), operations));
      result.truth[caseIndex] = truth;
      result.latentError[caseIndex] = normalizedError(latent, codes[truth]!);

      const observation = row(observations, startIndex, observationSize);
      recordAnswer(result.learned, caseIndex, modulus, observation, learnedContext(modulus, observation));
      scoreOnCircle(circle, latent, circleScores);
      recordAnswer(result.reference, caseIndex, modulus, circleScores, latent[1]!);
    }
  }
  return result;
}

function checkInputs(
  modulus: number,
  model: ReplayModel,
  words: readonly string[],
  starts: readonly number[],
): void {
  if (!Number.isInteger(modulus) || modulus < 2 || modulus > MAX_MODULUS) {
    throw new RangeError(`Replay: the modulus must be an integer from 2 to ${MAX_MODULUS}, found ${modulus}`);
  }
  const width = model.hiddenBias.length;
  const sizes: [keyof ReplayModel, number][] = [
    ['heads', OPERATION_COUNT * HEAD_SIZE],
    ['hiddenWeight', width * LATENT_SIZE],
    ['hiddenBias', width],
    ['outputWeight', (2 * modulus + 2) * width],
    ['outputBias', 2 * modulus + 2],
  ];
  for (const [name, size] of sizes) {
    if (model[name].length !== size) {
      throw new RangeError(`Replay: ${name} must hold ${size} values, found ${model[name].length}`);
    }
    if (!model[name].every(Number.isFinite)) {
      throw new RangeError(`Replay: ${name} holds a value that is not finite`);
    }
  }
  const badWord = words.find((word) => /[^0-7]/.test(word));
  if (badWord !== undefined) {
    throw new RangeError(`Replay: a word must consist of the digits 0 to 7, found "${badWord}"`);
  }
  const stateCount = 2 * modulus ** 2;
  const badStart = starts.find((start) => !Number.isInteger(start) || start < 0 || start >= stateCount);
  if (badStart !== undefined) {
    throw new RangeError(`Replay: a start must be an integer from 0 to ${stateCount - 1}, found ${badStart}`);
  }
}

function row(matrix: Float64Array, index: number, size: number): Float64Array {
  return matrix.subarray(index * size, (index + 1) * size);
}

function normalizedError(latent: Float64Array, trueCode: readonly number[]): number {
  let squaredError = 0;
  let squaredNorm = 0;
  for (let index = 0; index < LATENT_SIZE; index++) {
    squaredError += (latent[index]! - trueCode[index]!) ** 2;
    squaredNorm += trueCode[index]! ** 2;
  }
  return squaredError / squaredNorm;
}
