/** The dual-channel gather. It has no parameters: names are read from embeddings, and control from context. */
import { type Tensors, tf } from '@r12/compute';
import { SLOTS } from './layout.ts';
import { CONTEXT_WIDTH, LEXICAL_WIDTH, NAMES, type PacketField } from './packet.ts';

/** Both are [row, token, width]. */
export interface Memories {
  /** The trunk's embedding of each token. */
  readonly lexical: tf.Tensor;
  /** The compiler's state at each token. */
  readonly contextual: tf.Tensor;
}

/** Roles run: three names; kind, entity and literal of each operation; the query's position. */
const operationRoles = (offset: number): number[] =>
  Array.from({ length: SLOTS }, (_, slot) => NAMES + 3 * slot + offset);
const LEXICAL_ROLES = [...Array(NAMES).keys(), ...operationRoles(1), ...operationRoles(2)];
const CONTEXT_ROLES = [...operationRoles(0), NAMES + 3 * SLOTS];
/** A role whose every sigmoid underflows gathers zero, and not NaN. */
const LEAST_MASS = 1e-30;

/** A narrower memory is repeated to the packet's width, and a wider one is cut. */
function toWidth(x: tf.Tensor, width: number): tf.Tensor {
  return tf.slice(tf.tile(x, [1, 1, Math.ceil(width / x.shape[2]!)]), 0, [-1, -1, width]);
}

/** `mass` is [row, role, token] and `kinds` is [row, operation, direction]. Gold ones are zeros and ones. */
export function gather(
  { lexical, contextual }: Memories,
  mass: tf.Tensor,
  kinds: tf.Tensor,
): Tensors<PacketField> {
  const weights = tf.div(mass, tf.add(tf.sum(mass, 2, true), LEAST_MASS));
  const means = (roles: number[], memory: tf.Tensor, width: number): tf.Tensor =>
    toWidth(tf.matMul(tf.gather(weights, roles, 1), memory), width);
  const [names, entities, literals] = tf.split(
    means(LEXICAL_ROLES, lexical, LEXICAL_WIDTH),
    [NAMES, SLOTS, SLOTS],
    1,
  );
  const [contexts, query] = tf.split(means(CONTEXT_ROLES, contextual, CONTEXT_WIDTH), [SLOTS, 1], 1);
  return {
    names: names!,
    entities: entities!,
    literals: literals!,
    contexts: contexts!,
    kinds,
    query: tf.squeeze(query!, [1]),
  };
}

/** A sigmoid lets a role cover every token of a name, where a softmax would settle on one. `valid` is [row, token]. */
export function gatherPredicted(
  memories: Memories,
  roleLogits: tf.Tensor,
  kindLogits: tf.Tensor,
  valid: tf.Tensor,
): Tensors<PacketField> {
  return gather(memories, tf.mul(tf.sigmoid(roleLogits), tf.expandDims(valid, 1)), tf.softmax(kindLogits));
}
