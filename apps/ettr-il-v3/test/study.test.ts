import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { r12, scratchFolder } from '../../cli/test/command.ts';
import study from '../src/study.ts';

const scratch = scratchFolder();
const smoke = (name, ...options) =>
  r12(['run', 'ettr-il-v3', '--profile', 'smoke', '--out', join(scratch, name), ...options]);
const read = (...path) => readFileSync(join(scratch, ...path), 'utf8');

test('a run passes gates 1 to 15, counts its cores apart from its rows, and verifies without the keys', () => {
  expect(smoke('run')).toMatchObject({ status: 0, stdout: expect.stringMatching(/Ready to publish/) });
  const { gates, metrics } = JSON.parse(read('run', 'result.json'));
  expect(gates.map(({ passed }) => passed)).toEqual([...Array(15).fill(true), null]);
  expect(metrics).toMatchObject({
    cores: { train: 120, development: 60, confirmation: 60, confirmation_reserve: 60 },
    views: { train: 480 },
    rows: { train: 7680 },
    exposures: { train: 120 * 33_792 },
  });
  expect(read('run', 'report.html')).toMatch(
    /Shortcut probes[^]*Balance: resource[^]*Sample cores[^]*Candidates a CPU-second/,
  );
  const env = { ...process.env, R12_HOME: join(scratch, 'no keys') };
  expect(r12(['verify', join(scratch, 'run')], { env })).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/follows from the evidence/),
  });
});

test('the verdict names a shortcut in one family that pooling hides', () => {
  const probes = { query: { value: 0.51, families: { horn: { value: 0.49 }, resource: { value: 0.55 } } } };
  const metrics = { readiness: { ready: true }, cores: { train: 1 }, rows: { train: 64 }, probes };
  const lines = (probe) => study.verdict(metrics, { thresholds: { probe } }).join('\n');
  expect(lines(0.02)).toMatch(/one family alone: query on resource, 55[.0]*%\./);
  expect(lines(0.06)).not.toMatch(/one family/);
});
