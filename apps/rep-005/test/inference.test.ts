import fc from 'fast-check';
import { replay } from '../src/replay/inference.ts';

const SCALE = Math.sqrt(10 / 6);
const STARTS = Array.from({ length: 16 }, (_, index) => 127 * index);
const LETTERS = [...'01234567'];

const indexOf = (x, y, h, modulus = 31) => (x * modulus + y) * 2 + (h > 0 ? 1 : 0);
const identity = () => Array.from({ length: 10 }, (_, row) => ({ [row]: 1 }));
const closeTo = (values, digits = 6) => values.map((value) => expect.closeTo(value, digits));

// A head is written as ten sparse rows, { column: weight }, over
// [1, h, cx, sx, cy, sy, hcx, hsx, hcy, hsy, bias].
const dense = (heads) =>
  Float32Array.from(
    heads.flat().flatMap((row) => Array.from({ length: 11 }, (_, column) => row[column] ?? 0)),
  );

function analyticHeads(modulus) {
  const cos = Math.cos((2 * Math.PI) / modulus);
  const sin = Math.sin((2 * Math.PI) / modulus);
  const turn = (at, sine) => ({
    [at]: { [at]: cos, [at + 1]: -sine },
    [at + 1]: { [at]: sine, [at + 1]: cos },
  });
  const quarter = (at, sign) => ({
    [at]: { [at + 2]: 1 },
    [at + 1]: { [at + 3]: -sign },
    [at + 2]: { [at]: 1 },
    [at + 3]: { [at + 1]: sign },
  });
  return [
    { ...turn(2, sin), ...turn(6, sin) },
    { ...turn(4, sin), ...turn(8, sin) },
    { ...turn(2, -sin), ...turn(6, -sin) },
    { ...quarter(2, 1), ...quarter(6, 1) },
    { ...quarter(2, -1), ...quarter(6, -1) },
    { 2: { 2: cos, 7: -sin }, 3: { 3: cos, 6: sin }, 6: { 6: cos, 3: -sin }, 7: { 7: cos, 2: sin } },
    Object.fromEntries([1, 6, 7, 8, 9].map((row) => [row, { [row]: -1 }])),
    { 4: { 0: 1 }, 5: {}, 8: { 1: 1 }, 9: {} },
  ].map((changedRows) => Object.assign(identity(), changedRows));
}

function modelWith(heads, modulus = 31, width = 1) {
  return {
    heads: dense(heads),
    hiddenWeight: new Float32Array(width * 10),
    hiddenBias: new Float32Array(width),
    outputWeight: new Float32Array((2 * modulus + 2) * width),
    outputBias: new Float32Array(2 * modulus + 2),
  };
}

const exactModel = (modulus = 31, width = 1) => modelWith(analyticHeads(modulus), modulus, width);

describe('hand-computed cases', () => {
  test.each([
    ['0', [30, 5, 1], [0, 5, 1]],
    ['1', [2, 30, -1], [2, 0, -1]],
    ['2', [0, 5, 1], [30, 5, 1]],
    ['3', [2, 5, 1], [26, 2, 1]],
    ['4', [2, 5, 1], [5, 29, 1]],
    ['5', [0, 5, -1], [30, 5, -1]],
    ['6', [2, 5, 1], [2, 5, -1]],
    ['7', [2, 5, 1], [2, 0, 1]],
    ['56', [2, 5, 1], [3, 5, -1]],
    ['65', [2, 5, 1], [1, 5, -1]],
  ])('word %s takes %j to %j', (word, start, end) => {
    expect([...replay(31, exactModel(), [word], [indexOf(...start)]).truth]).toEqual([indexOf(...end)]);
  });

  test('cases are ordered by word, then by start', () => {
    expect([...replay(31, exactModel(), ['0', '1'], [0, 1, 2]).truth]).toEqual([62, 63, 64, 2, 3, 4]);
  });

  test('the learned decoder is output(tanh(hidden(latent)))', () => {
    const model = exactModel(2, 2);
    model.hiddenWeight[1] = 0.5; // Unit 0 reads h.
    model.hiddenBias[1] = 1;
    model.outputWeight.set([0, 0, 1, 0, 0, 1, 0, 3, 1, 0, -1, 0]);
    model.outputBias[2] = 2;
    const [first, second] = [Math.tanh(0.5 * SCALE), Math.tanh(1)];

    const { learned } = replay(2, model, ['6'], [indexOf(0, 0, -1, 2)]);
    expect([...learned.states]).toEqual([indexOf(1, 0, -1, 2)]);
    expect([...learned.margins]).toEqual(closeTo([first, 2 - 2 * second, 2 * first]));
  });

  test('reference margins are the gap to the neighbouring point and the size of the context', () => {
    const gap = SCALE * (1 - Math.cos((2 * Math.PI) / 31));
    const { reference } = replay(31, exactModel(), ['03'], [indexOf(4, 9, -1)]);
    expect([...reference.margins]).toEqual(closeTo([gap, gap, SCALE]));
  });

  test("a head's last column is its bias, added at every step", () => {
    const heads = analyticHeads(31);
    heads[6][0][10] = 0.5;
    expect([...replay(31, modelWith(heads), ['6', '66'], [0]).latentError]).toEqual(closeTo([0.025, 0.1]));
  });
});

test('analytic heads make no error under the reference decoder', () => {
  const words = fc.array(fc.string({ unit: fc.constantFrom(...LETTERS), maxLength: 32, size: 'max' }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(fc.constantFrom(4, 7, 31), words, (modulus, words) => {
      const starts = STARTS.map((start) => start % (2 * modulus ** 2));
      const { truth, reference, latentError } = replay(modulus, exactModel(modulus), words, starts);
      expect(reference.states).toEqual(truth);
      expect(Math.max(...latentError)).toBeLessThan(1e-10);
    }),
    { numRuns: 30 },
  );
});

test('a planted wrong head shows in the words that use it, and only there', () => {
  const heads = analyticHeads(31);
  heads[6] = identity();
  const { truth, reference, latentError } = replay(31, modelWith(heads), LETTERS, STARTS);
  const usesH = LETTERS.flatMap((word) => STARTS.map(() => word === '6'));
  expect(Array.from(truth, (state, index) => state !== reference.states[index])).toEqual(usesH);
  // The coordinates that carry h hold half the code's square, and a wrong sign doubles each.
  expect([...latentError]).toEqual(closeTo(usesH.map((wrong) => (wrong ? 2 : 0))));
});

describe('exact ties', () => {
  test('the first index wins in each learned group', () => {
    const model = exactModel();
    for (const coordinate of [4, 20, 31 + 7, 31 + 30, 62, 63]) model.outputBias[coordinate] = 1;
    const { learned } = replay(31, model, ['00'], [1905]);
    expect([...learned.states]).toEqual([indexOf(4, 7, -1)]);
    expect([...learned.margins]).toEqual([0, 0, 0]);
  });

  test('the reference decoder reads a zero latent as (0, 0, -1)', () => {
    const model = { ...exactModel(), heads: new Float32Array(880) };
    const { reference, latentError } = replay(31, model, ['00'], [1905]);
    expect([...reference.states]).toEqual([indexOf(0, 0, -1)]);
    expect([...reference.margins]).toEqual([0, 0, 0]);
    expect([...latentError]).toEqual([1]);
  });
});

test('a case has the same result alone as in a batch of any size', () => {
  const model = exactModel(7, 5);
  for (const tensor of Object.values(model)) tensor.set(tensor.map((_, index) => Math.sin(index ** 2) / 2));
  fc.assert(
    fc.property(fc.array(fc.nat(97), { maxLength: 9 }), (starts) => {
      const together = replay(7, model, ['0536'], starts);
      const alone = starts.map((start) => replay(7, model, ['0536'], [start]));
      expect([...together.learned.margins]).toEqual(alone.flatMap(({ learned }) => [...learned.margins]));
      expect([...together.latentError]).toEqual(alone.map(({ latentError }) => latentError[0]));
    }),
    { numRuns: 30 },
  );
});

test('saturated hidden units stay finite', () => {
  const model = exactModel(2, 2);
  model.hiddenBias.set([1e6, -1e6]);
  model.outputWeight.set([0, 1, 1, 0]);
  expect(replay(2, model, ['0'], [0]).learned.margins[0]).toBe(2);
});

test('bad input is refused with its cause', () => {
  const model = exactModel();
  expect(() => replay(182, model, [], [])).toThrow('modulus must be an integer from 2 to 181, found 182');
  expect(() => replay(7, model, [], [])).toThrow('outputWeight must hold 16 values, found 64');
  expect(() => replay(31, { ...model, hiddenBias: Float32Array.of(NaN) }, [], [])).toThrow('not finite');
  expect(() => replay(31, model, ['08'], [0])).toThrow('digits 0 to 7, found "08"');
  expect(() => replay(31, model, ['00'], [1922])).toThrow('from 0 to 1921, found 1922');
});
