import { learningRateAt } from '../src/adam.ts';
import { floats, freshState, tf, Trainer } from '../src/index.ts';
import { deviceName, deviceUnderTest, expectClose } from './parity.ts';

// torch.optim.AdamW([a, b], 0.1, (0.9, 0.95), 1e-8, 0.2) on (a**4).sum() + (b**2).mean(), with
// clip_grad_norm_([a, b], 25), which binds in the first two updates, and the rate set before each.
const PYTORCH = {
  a: [0.6530141234397888, -1.590458631515503, 0.19599616527557373],
  b: -0.038508567959070206,
};
const LARGE = 20_000;

test(`five clipped and scheduled AdamW updates on ${deviceName} give PyTorch's parameters`, async () => {
  const objective = ({ a, b }) => [() => tf.add(tf.sum(tf.square(tf.square(a))), tf.mean(tf.square(b)))];
  const trainer = new Trainer(await deviceUnderTest(), objective, {
    learningRate: 0.1,
    betas: [0.9, 0.95],
    epsilon: 1e-8,
    weightDecay: 0.2,
    clipNorm: 25,
    schedule: { warmup: 2, updates: 6 },
  });
  // One tensor is small enough to be bundled, and one is not.
  const start = freshState({ a: floats([3], [1, -2, 0.5]), b: floats([LARGE], Array(LARGE).fill(0.25)) });
  const paused = await trainer.train(start, { updates: 3, measureEvery: 1 });
  const { state } = await trainer.train(paused.state, { updates: 2, measureEvery: 1 });
  await trainer.dispose();
  expectClose(state.parameter, {
    a: floats([3], PYTORCH.a),
    b: floats([LARGE], Array(LARGE).fill(PYTORCH.b)),
  });
});

test('a cosine with a floor ends at that share of the peak', () => {
  const settings = { learningRate: 2, schedule: { warmup: 2, updates: 6, floor: 0.1 } };
  const rates = [1, 2, 4, 6, 7].map((update) => learningRateAt(settings, update));
  expect(rates).toEqual([1, 2, 1.1, 0.2, 0.2].map((rate) => expect.closeTo(rate, 12)));
});
