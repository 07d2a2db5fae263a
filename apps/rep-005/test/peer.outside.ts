/** The registered study, through nx, against the PyTorch peer. */
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { r12, scratchFolder } from '../../cli/test/command.ts';

const folder = join(scratchFolder(), 'run');
const PEER = '../shared/peers/rep005_torch.py';
const peer = (...parameters) =>
  JSON.parse(execFileSync(process.env.R12_PYTHON, [PEER, ...parameters], { encoding: 'utf8' }));
const readJson = (path) => JSON.parse(readFileSync(join(folder, path), 'utf8'));

/** Of a million cases, a handful lie within rounding of a tie, which the two programs may break differently. */
const MOST_TIES_IN_A_ROW = 12;

beforeAll(() =>
  execFileSync('pnpm', ['nx', 'run', 'rep-005:study', `--out=${folder}`], {
    env: process.env,
    stdio: 'pipe',
  }),
);

test('the run verifies, and each stage was its own attempt', () => {
  expect(r12(['verify', folder]).status).toBe(0);
  expect(readJson('result.json')).toMatchObject({ profile: 'registered', status: 'complete' });
  expect(readJson('manifest.json').files).toHaveProperty(['attempts/007/log.txt']);
});

test("the design is the peer's", () => {
  const [{ edges, families, hashes }, theirs] = [readJson('design.json'), peer('design')];
  const ours = Object.entries(families).map(([name, [first]]) => [
    name,
    { first, sha256: hashes.families[name] },
  ]);
  expect({ edges, families: Object.fromEntries(ours) }).toEqual(theirs);
});

test("the peer's replay of the checkpoints gives the same counts, to within rounding ties", () => {
  const { rows } = peer('replay', join(folder, 'checkpoints'));
  const ours = readJson('result.json').metrics.rows;
  const keysOf = ({ family, seed, arm, decoder, cases }) => [family, seed, arm, decoder, cases];
  expect(ours.map(keysOf)).toEqual(rows.map(keysOf));
  const gaps = rows.flatMap((row, index) =>
    ['errors', 'repairs', 'regressions'].map((count) => Math.abs(row[count] - ours[index][count])),
  );
  expect(Math.max(...gaps)).toBeLessThanOrEqual(MOST_TIES_IN_A_ROW);
});
