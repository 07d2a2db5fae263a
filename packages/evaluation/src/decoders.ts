/** Decoders from scores to categories. Tensors are [trial, feature, case], and the first index wins a tie. */
import { tf } from '@r12/compute';

/** An independent argmax in each group of features. Each result is [trial, case]. */
export function argMaxByGroup(scores: tf.Tensor, widths: number[]): tf.Tensor[] {
  return tf.split(scores, widths, 1).map((group) => tf.argMax(group, 1));
}

/** The row of `table` [1, row, width] with the largest dot product with the features from `first` on. */
export function bestDotProduct(table: tf.Tensor, code: tf.Tensor, first: number): tf.Tensor {
  return tf.argMax(tf.matMul(table, tf.slice(code, [0, first, 0], [-1, table.shape[2]!, -1])), 1);
}

/** 1 where a feature is above zero, else 0. */
export function isPositive(code: tf.Tensor, feature: number): tf.Tensor {
  return tf.cast(tf.greater(tf.squeeze(tf.slice(code, [0, feature, 0], [-1, 1, -1]), [1]), 0), 'int32');
}
