// The replay's two decoders, from scores to a state and its margins.

import { stateIndex } from './torus.ts';

export interface ReplayAnswers {
  /** The answered state's index, by case. */
  states: Uint16Array;
  /**
   * Three a case (x, y, h): the best score minus the runner-up. For the reference decoder's h, the
   * absolute value of the context coordinate.
   */
  margins: Float64Array;
}

export function emptyAnswers(cases: number): ReplayAnswers {
  return { states: new Uint16Array(cases), margins: new Float64Array(3 * cases) };
}

export function learnedContext(modulus: number, observation: Float64Array): number {
  return observation[2 * modulus + 1]! - observation[2 * modulus]!;
}

/** Dot products of the latent's x pair, then its y pair, with each point of the circle. */
export function scoreOnCircle(circle: Float32Array, latent: Float64Array, scores: Float64Array): void {
  const modulus = circle.length / 2;
  for (let position = 0; position < modulus; position++) {
    const cosine = circle[2 * position]!;
    const sine = circle[2 * position + 1]!;
    scores[position] = latent[2]! * cosine + latent[3]! * sine;
    scores[modulus + position] = latent[4]! * cosine + latent[5]! * sine;
  }
}

/** `scores` opens with the x group, then the y group. h is +1 only when `context` is above zero. */
export function recordAnswer(
  answers: ReplayAnswers,
  caseIndex: number,
  modulus: number,
  scores: Float64Array,
  context: number,
): void {
  const x = bestOf(scores, 0, modulus);
  const y = bestOf(scores, modulus, modulus);
  answers.states[caseIndex] = stateIndex(modulus, { x: x.index, y: y.index, h: context > 0 ? 1 : -1 });
  answers.margins[3 * caseIndex] = x.margin;
  answers.margins[3 * caseIndex + 1] = y.margin;
  answers.margins[3 * caseIndex + 2] = Math.abs(context);
}

function bestOf(scores: Float64Array, offset: number, count: number): { index: number; margin: number } {
  let index = 0;
  let best = -Infinity;
  let runnerUp = -Infinity;
  for (let candidate = 0; candidate < count; candidate++) {
    const score = scores[offset + candidate]!;
    // Strictly greater: the protocol gives an exact tie to the first index.
    if (score > best) {
      runnerUp = best;
      best = score;
      index = candidate;
    } else if (score > runnerUp) {
      runnerUp = score;
    }
  }
  return { index, margin: best - runnerUp };
}
