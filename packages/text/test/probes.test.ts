import { createRandom } from '@r12/worlds/random';
import { balancedAccuracy, confusionOf, fitProbe } from '../src/index.ts';

/** Bags with a large constant part, as texts of one grammar have. `leak` is how often a word tells the label. */
function groups(seed, count, leak, positives = 0.5) {
  const random = createRandom(seed, 'probe');
  return Array.from({ length: count }, () => {
    const label = random.float() < positives;
    const telling = random.float() < leak ? Number(label) : random.integer(2);
    const noise = Array.from({ length: 5 }, () => 3 + random.integer(30));
    return [{ features: [Array(40).fill(2), [telling, ...noise]], label }];
  });
}

function score(leak, positives) {
  const predict = fitProbe(groups(1, 8000, leak, positives).flat(), 33);
  return balancedAccuracy(groups(2, 8000, leak, positives).map((group) => confusionOf(predict, group)));
}

test('a weak route is found, even where one answer is rare', () => {
  expect(score(0.1).low).toBeGreaterThan(0.52);
  expect(score(0.4, 0.1).value).toBeCloseTo(0.7, 1);
});

test('with no route the interval holds chance', () => {
  const { low, high } = score(0, 0.8);
  expect([low < 0.5, high > 0.5]).toEqual([true, true]);
});

test('the interval is the binomial one for single cases, and copies of a case do not narrow it', () => {
  const outcomes = ['truePositives', 'falseNegatives', 'trueNegatives', 'falsePositives'];
  const each = (copies) =>
    Array.from({ length: 400 }, (_, group) =>
      Object.fromEntries(outcomes.map((name, position) => [name, group % 4 === position ? copies : 0])),
    );
  expect(balancedAccuracy(each(1)).high).toBeCloseTo(0.5 + 1.96 * Math.sqrt(0.25 / 400), 10);
  expect(balancedAccuracy(each(64))).toEqual(balancedAccuracy(each(1)));
});
