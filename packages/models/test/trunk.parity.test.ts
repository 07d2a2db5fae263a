import { integers, referenceDevice, runOnce } from '@r12/compute';
import { deviceName, deviceUnderTest } from '../../compute/test/parity.ts';
import { decoderStates } from '../src/trunk/decoder.ts';
import { randomWeights, shohinFiles, SMALL, trunkOf } from './trunk-folders.ts';

const ROWS = [[3, 1, 4, 1, 5, 9, 2], [2, 7], [3, 1, 4, 19, 0], [8]];
const weights = randomWeights(SMALL);
const largestGap = (found, expected) =>
  Math.max(...expected.map((value, index) => Math.abs(value - found[index])));

async function statesAlone(device, size, given, row) {
  const compute = ({ tokens, ...tensors }) => ({ states: decoderStates(size, tensors, tokens) });
  return (await runOnce(device, compute, { ...given, tokens: integers([1, row.length], row) })).states.data;
}

describe(`the decoder on ${deviceName}`, () => {
  test.each([true, false])("has the reference's states, with head norms: %s", async (headNorm) => {
    const size = { ...SMALL, headNorm };
    const expected = await statesAlone(referenceDevice, size, randomWeights(size), ROWS[0]);
    const found = await statesAlone(await deviceUnderTest(), size, randomWeights(size), ROWS[0]);
    expect(largestGap(found, expected)).toBeLessThan(1e-5);
  });

  test("gives each row of a batch its own states, then zeros, whatever the row's company", async () => {
    const [together, apart] = [0, 1].map(() => trunkOf(shohinFiles(weights), deviceUnderTest));
    const { shape, data } = await together.states(ROWS, 9);
    expect(shape).toEqual([4, 9, 12]);
    for (const [index, row] of ROWS.entries()) {
      const own = data.subarray(index * 108, (index + 1) * 108);
      expect(largestGap(own, await statesAlone(referenceDevice, SMALL, weights, row))).toBeLessThan(1e-5);
      expect(own.subarray(row.length * 12).some(Boolean)).toBe(false);
      expect((await apart.states([row], 9)).data).toEqual(own);
    }
    // Rows 0 and 2 share three tokens.
    expect(largestGap(data.subarray(216), data.subarray(0, 36))).toBeLessThan(1e-5);
    for (const trunk of [together, apart]) await trunk.dispose();
  });
});
