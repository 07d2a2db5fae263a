import { detach, floats, measure, pickTrial, referenceDevice, stackTrials, tf } from '@r12/compute';
import { createRandom } from '@r12/worlds/random';
import { createTorus } from '@r12/worlds/torus';
import { deviceName, deviceUnderTest, expectClose } from '../../compute/test/parity.ts';
import {
  fourierCode,
  headOf,
  initialParameters,
  leastSquaresHead,
  observation,
  rankOf,
} from '../src/host.ts';
import { fittingProblem, nativeProblem } from '../src/index.ts';

const MODULUS = 5;
const H = 6;
const world = createTorus({ modulus: MODULUS });
const states = [...world.states];
const seen = (state) => state % 7 !== 0;
const set = {
  codes: states.map((state) => fourierCode(MODULUS, state)),
  observations: states.map((state) => observation(MODULUS, state)),
  states: [...states.keys()].filter(seen),
  edges: world.batch
    .table()
    .map((targets) =>
      [...targets].map((target, source) => [source, target]).filter((edge) => edge.every(seen)),
    ),
};
const models = [0, 1, 2].map((seed) =>
  initialParameters({ operations: 8, hidden: 12, observations: 12 }, 0.1, createRandom(seed, 'test')),
);

// The objectives as the protocol words them: one model, cases in rows, whole means, and each side detached.
const rows = (vectors, indices) => tf.tensor(indices.map((index) => vectors[index]));
const mse = (output, target) => tf.mean(tf.square(tf.sub(output, target)));
const linear = (input, weight, bias) => tf.add(tf.matMul(input, weight, false, true), bias);
const decoded = (model, code) =>
  linear(
    tf.tanh(linear(code, model['decoder.hidden.weight'], model['decoder.hidden.bias'])),
    model['decoder.output.weight'],
    model['decoder.output.bias'],
  );
const moved = (head, edges) =>
  linear(
    rows(
      set.codes,
      edges.map(([source]) => source),
    ),
    tf.slice(head, [0, 0], [10, 10]),
    tf.squeeze(tf.slice(head, [0, 10], [10, 1])),
  );
const targetsOf = (edges) => edges.map(([, target]) => target);

const literalNative = (model) => [
  () => {
    const frozen = Object.fromEntries(Object.entries(model).map(([name, tensor]) => [name, detach(tensor)]));
    const predicted = (heads) =>
      tf.concat(tf.unstack(heads).map((head, operation) => moved(head, set.edges[operation])));
    const [codes, observations] = [set.codes, set.observations].map((vectors) =>
      rows(vectors, targetsOf(set.edges.flat())),
    );
    const headObjective = tf.add(
      mse(decoded(frozen, predicted(model.heads)), observations),
      tf.mul(mse(predicted(model.heads), codes), 0.1),
    );
    const reconstruction = mse(
      decoded(model, rows(set.codes, set.states)),
      rows(set.observations, set.states),
    );
    return tf.addN([
      headObjective,
      reconstruction,
      mse(decoded(model, predicted(frozen.heads)), observations),
    ]);
  },
];

const literalFit =
  (prediction) =>
  ({ head }, decoder) => [
    () => {
      const [code, targets] = [moved(head, set.edges[H]), targetsOf(set.edges[H])];
      const mixed = tf.add(
        tf.mul(mse(decoded(decoder, code), rows(set.observations, targets)), prediction),
        tf.mul(mse(code, rows(set.codes, targets)), 0.1),
      );
      return tf.mul(mixed, set.edges[H].length / set.edges.flat().length);
    },
  ];

describe.each([
  [16, 1],
  [1000, 3],
])(`on ${deviceName}, with %i cases a term and %i seeds`, (casesPerTerm, seeds) => {
  const batch = models.slice(0, seeds);

  test('native gradients equal those of the two detached objectives', async () => {
    const { objective, constants } = nativeProblem(set, 0.1, casesPerTerm);
    const [ours] = await measure(await deviceUnderTest(), objective, constants, [
      { parameter: stackTrials(batch) },
    ]);
    const literal = await measure(
      referenceDevice,
      literalNative,
      {},
      batch.map((parameter) => ({ parameter })),
    );
    literal.forEach(({ gradients }, trial) => expectClose(pickTrial(ours.gradients, trial), gradients));
  });

  test.each([1, 0])(
    'fitting with prediction weight %i is r times the mean over H edges',
    async (prediction) => {
      const { objective, constants } = fittingProblem(set, H, { prediction, latent: 0.1 }, casesPerTerm);
      const points = batch.map((model) => ({ parameter: { head: headOf(model, H) }, data: model }));
      const stacked = {
        parameter: stackTrials(points.map(({ parameter }) => parameter)),
        data: stackTrials(batch),
      };
      const [ours] = await measure(await deviceUnderTest(), objective, constants, [stacked]);
      const literal = await measure(referenceDevice, literalFit(prediction), {}, points);
      expectClose(
        { loss: floats([seeds], ours.losses) },
        {
          loss: floats(
            [seeds],
            literal.flatMap(({ losses }) => losses),
          ),
        },
      );
      literal.forEach(({ gradients }, trial) => expectClose(pickTrial(ours.gradients, trial), gradients));
    },
  );
});

test('least squares finds the exact H of least norm', () => {
  // The constant feature is sqrt(10/6), so the shortest way to keep it shares the work with the bias.
  const expected = floats([10, 11]);
  [0.625, -1, 1, 1, 1, 1, -1, -1, -1, -1].forEach((value, row) => (expected.data[row * 12] = value));
  expected.data[10] = 0.625 / Math.sqrt(10 / 6);
  expectClose({ head: leastSquaresHead(set, H) }, { head: expected });
  expect(rankOf(set.codes.map((code) => [...code, 1]))).toBe(10);
});
