/** The protocol's two decoders. Each gives state indices, [trial, case]. */
import { floats, type FloatTensor, tf } from '@r12/compute';
import { argMaxByGroup, bestDotProduct, isPositive } from '@r12/evaluation/decoders';
import { circlePoint, CODE_AXES, observationGroups } from '@r12/models/host';

function stateIndex(modulus: number, [x, y, h]: tf.Tensor[]): tf.Tensor {
  const times = (value: tf.Tensor, factor: number): tf.Tensor => tf.mul(value, tf.scalar(factor, 'int32'));
  return tf.add(times(tf.add(times(x!, modulus), y!), 2), h!);
}

/** [1, position, 2], worked out in float64 and rounded to FP32. */
export function circleTable(modulus: number): FloatTensor {
  return floats(
    [1, modulus, 2],
    Array.from({ length: modulus }, (_, position) => circlePoint(modulus, position)).flat(),
  );
}

export function learnedAnswers(modulus: number, scores: tf.Tensor): tf.Tensor {
  return stateIndex(modulus, argMaxByGroup(scores, observationGroups(modulus)));
}

export function referenceAnswers(circle: tf.Tensor, code: tf.Tensor): tf.Tensor {
  const positions = [CODE_AXES.x, CODE_AXES.y].map((axis) => bestDotProduct(circle, code, axis));
  return stateIndex(circle.shape[1]!, [...positions, isPositive(code, CODE_AXES.context)]);
}
