/** The parity suite and every study's smoke profile, on the two devices that can run without a GPU. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deviceEnvironment } from '@r12/compute/devices';
import { STUDY_NAMES } from '../src/studies.ts';
import { r12, scratchFolder } from './command.ts';

const scratch = scratchFolder();

describe.each([
  ['tensorflow', /CPU/],
  ['webgpu', /llvmpipe.*software adapter/],
])('on %s', (device, adapter) => {
  test('the parity suite passes', () => {
    const env = { ...deviceEnvironment(device), R12_DEVICE: device };
    const { status, stderr } = spawnSync('pnpm', ['exec', 'jest', 'parity'], { env, encoding: 'utf8' });
    expect(status === 0 ? 'passed' : stderr).toBe('passed');
  });

  test.each(STUDY_NAMES)('%s completes and verifies', (study) => {
    const out = join(scratch, `${study}-${device}`);
    expect(r12(['run', study, '--profile', 'smoke', '--device', device, '--out', out])).toMatchObject({
      status: 0,
    });
    expect(r12(['verify', out]).status).toBe(0);
    const result = JSON.parse(readFileSync(join(out, 'result.json'), 'utf8'));
    expect(result).toMatchObject({ device, adapter: expect.stringMatching(adapter) });
  });
});

test('a libtensorflow that falls back to the CPU is refused as cuda', () => {
  const { status, stderr } = r12(['run', 'rep-005', '--device', 'cuda', '--out', join(scratch, 'cuda')]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/fell back to the CPU/)]);
});

test.each(process.env.R12_OTHER_NODES.split(':'))('the binding works under %s', (node) => {
  const out = join(scratch, node.replaceAll('/', '-'));
  const parameters = [
    'run',
    'rep-005',
    '--profile',
    'smoke',
    '--device',
    'tensorflow',
    '--stage',
    'train',
    '--out',
    out,
  ];
  expect(
    spawnSync(node, ['apps/cli/bin/r12.js', ...parameters], { env: process.env, encoding: 'utf8' }),
  ).toMatchObject({ status: 0 });
});
