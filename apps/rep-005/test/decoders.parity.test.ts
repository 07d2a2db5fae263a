import { floats, runOnce } from '@r12/compute';
import { deviceName, deviceUnderTest } from '../../../packages/compute/test/parity.ts';
import { circleTable, learnedAnswers, referenceAnswers } from '../src/decoders.ts';

test(`on ${deviceName}, the first index wins a tie and a context of zero is not positive`, async () => {
  const { learned, reference } = await runOnce(
    await deviceUnderTest(),
    ({ scores, circle, code }) => ({
      learned: learnedAnswers(3, scores),
      reference: referenceAnswers(circle, code),
    }),
    {
      scores: floats([1, 8, 1], [0, 2, 2, -1, -1, -1, 5, 5]),
      circle: circleTable(3),
      code: floats([1, 10, 1]),
    },
  );
  expect([...learned.data, ...reference.data]).toEqual([(1 * 3 + 0) * 2 + 0, 0]);
});
