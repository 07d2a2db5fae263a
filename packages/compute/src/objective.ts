/** Objectives and their gradients. */
import { mapValues } from './host-tensor.ts';
import { type Tensors, tf } from './tf.ts';

/**
 * A loss as a list of terms that add up. Each term is differentiated before the next is computed, so a batch
 * cut into terms keeps its activations in cache and still gives the full-batch gradient.
 *
 * A term returns a scalar, or one loss for each independent trial. Trials are summed, not averaged: an average
 * would shrink every gradient against Adam's epsilon.
 */
export type Objective = (parameters: Tensors, data: Tensors) => (() => tf.Tensor)[];

export interface Differentiated {
  readonly loss: tf.Tensor;
  /** Zero for a parameter that the loss does not use. */
  readonly gradients: Tensors;
}

function differentiateTerm(
  term: () => tf.Tensor,
  parameters: tf.Tensor[],
): { loss: tf.Tensor; gradients: tf.Tensor[] } {
  const { value, grads } = tf.engine().gradients(term, parameters, undefined, true);
  return {
    loss: value,
    gradients: parameters.map((parameter, index) => grads[index] ?? tf.zerosLike(parameter)),
  };
}

export function differentiate(objective: Objective, parameters: Tensors, data: Tensors): Differentiated {
  const tensors = Object.values(parameters);
  const names = Object.keys(parameters);
  const named = (gradients: tf.Tensor[]): Tensors =>
    mapValues(parameters, ({ shape }, name) => tf.reshape(gradients[names.indexOf(name)]!, shape));

  const terms = objective(parameters, data);
  if (terms.length === 1) {
    const { loss, gradients } = differentiateTerm(terms[0]!, tensors);
    return { loss, gradients: named(gradients) };
  }
  // onnxruntime runs a graph depth first from its outputs. Joining a term's gradients into one vector makes it
  // finish that term before it starts another.
  const parts = terms.map((term) =>
    tf.tidy(() => {
      const { loss, gradients } = differentiateTerm(term, tensors);
      return { loss, joined: tf.concat(gradients.map((gradient) => tf.reshape(gradient, [-1]))) };
    }),
  );
  const total = tf.addN(parts.map(({ joined }) => joined));
  return {
    loss: tf.addN(parts.map(({ loss }) => loss)),
    gradients: named(
      tf.split(
        total,
        tensors.map(({ size }) => size),
      ),
    ),
  };
}
