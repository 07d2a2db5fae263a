/** The objectives of the transport model, with the full batch cut into terms. Every loss is one for each trial. */
import {
  evenRuns,
  floats,
  type FloatTensor,
  type FloatTensors,
  type Objective,
  type Tensors,
  tf,
} from '@r12/compute';
import { applyHead, decode, selectHead } from './model.ts';
import type { DecoderName, TransportName } from './parameters.ts';

export type Edge = readonly [source: number, target: number];

/** All that optimization may see. States are indices into `codes` and `observations`. */
export interface TrainingSet {
  readonly codes: readonly (readonly number[])[];
  readonly observations: readonly (readonly number[])[];
  readonly states: readonly number[];
  /** By operation. */
  readonly edges: readonly (readonly Edge[])[];
}

export interface LossWeights {
  readonly prediction: number;
  readonly latent: number;
}

export interface Problem {
  readonly objective: Objective;
  readonly constants: FloatTensors;
}

/** The given states' vectors, as [1, feature, case]. */
export function columns(vectors: readonly (readonly number[])[], states: readonly number[]): FloatTensor {
  const features = vectors[0]!.length;
  const matrix = floats([1, features, states.length]);
  states.forEach((state, column) =>
    vectors[state]!.forEach((value, feature) => (matrix.data[feature * states.length + column] = value)),
  );
  return matrix;
}

interface Block {
  readonly name: string;
  readonly tensors: FloatTensors;
}

function blocksOf(set: TrainingSet, label: string, edges: readonly Edge[], casesPerTerm: number): Block[] {
  return evenRuns(edges, casesPerTerm).map((run, index) => {
    const name = `${label}.${index}`;
    const targets = run.map(([, target]) => target);
    const tensors = {
      [`${name}.source`]: columns(
        set.codes,
        run.map(([source]) => source),
      ),
      [`${name}.code`]: columns(set.codes, targets),
      [`${name}.observation`]: columns(set.observations, targets),
    };
    return { name, tensors };
  });
}

function constantsOf(blocks: readonly Block[]): FloatTensors {
  return Object.fromEntries(blocks.flatMap(({ tensors }) => Object.entries(tensors)));
}

/** These cases' part of a weighted mean squared error over `totalCases`. */
function errorShare(output: tf.Tensor, target: tf.Tensor, weight: number, totalCases: number): tf.Tensor {
  return tf.mul(tf.sum(tf.square(tf.sub(output, target)), [1, 2]), weight / (totalCases * target.shape[1]!));
}

function stepLoss(
  set: TrainingSet,
  weights: LossWeights,
  model: { head: tf.Tensor; decoder: Tensors<DecoderName> },
  block: (part: string) => tf.Tensor,
): tf.Tensor {
  const totalEdges = set.edges.reduce((total, edges) => total + edges.length, 0);
  const latent = errorShare(
    applyHead(model.head, block('source')),
    block('code'),
    weights.latent,
    totalEdges,
  );
  if (weights.prediction === 0) return latent;
  const predicted = decode(model.decoder, block('source'), model.head);
  return tf.add(errorShare(predicted, block('observation'), weights.prediction, totalEdges), latent);
}

/**
 * Native training. The head objective and the decoder objective share their prediction term, each with the
 * other side detached. Their gradients are those of one sum that counts it once, so one decoder pass serves both.
 */
export function nativeProblem(set: TrainingSet, latentWeight: number, casesPerTerm: number): Problem {
  const weights = { prediction: 1, latent: latentWeight };
  const steps = set.edges.map((edges, operation) => blocksOf(set, `step${operation}`, edges, casesPerTerm));
  const stays = blocksOf(
    set,
    'stay',
    set.states.map((state) => [state, state]),
    casesPerTerm,
  );
  const objective: Objective = (parameters, data) => {
    const model = parameters as Tensors<TransportName>;
    const predictions = steps.flatMap((blocks, operation) =>
      blocks.map(({ name }) => () => {
        const head = selectHead(model.heads, operation);
        return stepLoss(set, weights, { head, decoder: model }, (part) => data[`${name}.${part}`]!);
      }),
    );
    const reconstructions = stays.map(
      ({ name }) =>
        () =>
          errorShare(
            decode(model, data[`${name}.code`]!),
            data[`${name}.observation`]!,
            1,
            set.states.length,
          ),
    );
    return [...predictions, ...reconstructions];
  };
  return { objective, constants: constantsOf([...steps.flat(), ...stays]) };
}

/**
 * Fitting one operation's head, the only parameter (`head`); the frozen decoder arrives as data. Dividing by all
 * training edges gives the factor r, that operation's share of them.
 */
export function fittingProblem(
  set: TrainingSet,
  operation: number,
  weights: LossWeights,
  casesPerTerm: number,
): Problem {
  const edges = set.edges[operation]!;
  // Without the decoder there are no large activations to keep in cache.
  const blocks = blocksOf(set, 'step', edges, weights.prediction === 0 ? edges.length : casesPerTerm);
  const objective: Objective = ({ head }, data) =>
    blocks.map(({ name }) => () => {
      const model = { head: head!, decoder: data as Tensors<DecoderName> };
      return stepLoss(set, weights, model, (part) => data[`${name}.${part}`]!);
    });
  return { objective, constants: constantsOf(blocks) };
}
