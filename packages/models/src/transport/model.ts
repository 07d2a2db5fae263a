/**
 * The transport model: an affine head for each operation moves a code, and a tanh decoder reads it.
 *
 * Tensors are [trial, feature, case]. With cases last, matrix products are wide and reductions over features
 * run along whole rows. Parameters carry the trial axis too; an axis of length one is shared by all trials.
 */
import { type Tensors, tf } from '@r12/compute';
import { CODE_SIZE } from './coordinates.ts';
import { type DecoderName, HEAD_SHAPE } from './parameters.ts';

/** Appends a feature that is always one, so that a matrix product adds its last column as a bias. */
function withOnes(code: tf.Tensor): tf.Tensor {
  const [trials, , cases] = code.shape as [number, number, number];
  return tf.concat([code, tf.ones([trials, 1, cases])], 1);
}

/** heads [trial, operation, 10, 11] → [trial, 10, 11] */
export function selectHead(heads: tf.Tensor, operation: number): tf.Tensor {
  return tf.reshape(tf.slice(heads, [0, operation, 0, 0], [-1, 1, -1, -1]), [-1, ...HEAD_SHAPE]);
}

/** head [trial, 10, 11], code [trial, 10, case] → [trial, 10, case] */
export function applyHead(head: tf.Tensor, code: tf.Tensor): tf.Tensor {
  return tf.matMul(head, withOnes(code));
}

/** [..., 10, 11] → [..., 11, 11]: the same map on a code with its feature of ones, which it keeps. */
function keepingOnes(heads: tf.Tensor): tf.Tensor {
  const lastRow = tf.tensor(
    Array.from({ length: CODE_SIZE + 1 }, (_, column) => Number(column === CODE_SIZE)),
  );
  return tf.concat([heads, tf.broadcastTo(lastRow, heads.shape.with(-2, 1))], -2);
}

/** heads [trial, position, 10, 11], applied to the code one at a time → [trial, 10, case] */
export function applyWord(heads: tf.Tensor, code: tf.Tensor): tf.Tensor {
  const moved = tf
    .unstack(keepingOnes(heads), 1)
    .reduce((before, head) => tf.matMul(head, before), withOnes(code));
  return tf.slice(moved, [0, 0, 0], [-1, CODE_SIZE, -1]);
}

/**
 * code [trial, 10, case] → regression scores [trial, observation, case].
 *
 * With `head`, it decodes `applyHead(head, code)`. The head is multiplied into the first layer, so that one product
 * over the cases gives the gradients of both.
 */
export function decode(decoder: Tensors<DecoderName>, code: tf.Tensor, head?: tf.Tensor): tf.Tensor {
  const column = (bias: tf.Tensor): tf.Tensor => tf.expandDims(bias, 2);
  const firstLayer = tf.concat([decoder['decoder.hidden.weight'], column(decoder['decoder.hidden.bias'])], 2);
  const hidden = tf.tanh(
    tf.matMul(head ? tf.matMul(firstLayer, keepingOnes(head)) : firstLayer, withOnes(code)),
  );
  return tf.add(tf.matMul(decoder['decoder.output.weight'], hidden), column(decoder['decoder.output.bias']));
}
