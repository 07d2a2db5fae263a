// The replay's arithmetic, one code at a time. A tensor library takes a hundred times as long over so small a step.

import { emptyAnswers, learnedContext, recordAnswer, scoreOnCircle } from './answers.ts';
import type { ReplayModel } from './inference.ts';
import { applyLayer, applyTanh, headLayer, layer } from './layers.ts';
import { circleTable, LATENT_SIZE, OPERATION_COUNT } from './torus.ts';

export interface Stepwise {
  step(code: Float32Array, operation: number): Float32Array;
  /** Each decoder gives a state's index. */
  learned(code: Float32Array): number;
  reference(code: Float32Array): number;
}

export function stepwise(modulus: number, model: ReplayModel): Stepwise {
  const heads = Array.from({ length: OPERATION_COUNT }, (_, operation) => headLayer(model.heads, operation));
  const hiddenLayer = layer(model.hiddenWeight, model.hiddenBias);
  const outputLayer = layer(model.outputWeight, model.outputBias);
  const circle = circleTable(modulus);
  const [latent, moved] = [new Float64Array(LATENT_SIZE), new Float64Array(LATENT_SIZE)];
  const hidden = new Float64Array(model.hiddenBias.length);
  const scores = new Float64Array(model.outputBias.length);
  const answers = emptyAnswers(1);

  function load(code: Float32Array): Float64Array {
    if (code.length !== LATENT_SIZE) {
      throw new RangeError(`A code has ${LATENT_SIZE} coordinates, found ${code.length}`);
    }
    latent.set(code);
    return latent;
  }

  function answer(context: number): number {
    recordAnswer(answers, 0, modulus, scores, context);
    return answers.states[0]!;
  }

  return {
    step(code, operation) {
      applyLayer(heads[operation]!, load(code), moved);
      return new Float32Array(moved);
    },
    learned(code) {
      applyLayer(hiddenLayer, load(code), hidden);
      applyTanh(hidden);
      applyLayer(outputLayer, hidden, scores);
      return answer(learnedContext(modulus, scores));
    },
    reference(code) {
      scoreOnCircle(circle, load(code), scores);
      return answer(latent[1]!);
    },
  };
}
