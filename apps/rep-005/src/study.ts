/** REP-005, in the order of its protocol. */
import type { DeviceName } from '@r12/compute/devices';
import { formatNumber } from '@r12/evaluation';
import { protocolFolder } from '@r12/protocols';
import { defineStudy, deviceDeviation, type Study } from '@r12/study';
import { type Config, configuration } from './configuration.ts';
import { buildDesign } from './design.ts';
import { computeMetrics, type Metrics } from './metrics.ts';
import { controls } from './stages/controls.ts';
import { evaluate, replay } from './stages/evaluate.ts';
import { preflight } from './stages/preflight.ts';
import { fit, train } from './stages/train.ts';

function deviations(_: Config, device: DeviceName): string[] {
  return [
    ...deviceDeviation(device, 'cuda'),
    "The preflight's reference is tfjs's plain JavaScript backend, and the replay is TypeScript, not NumPy.",
    "The protocol's pytest suite and math-check are replaced by the controls stage and by R12's own tests, which a run does not repeat.",
  ];
}

function verdict({ transfer }: Metrics, { words }: Config): string[] {
  return words.headline.flatMap((name) =>
    transfer
      .filter(({ family }) => family === name)
      .map(({ decoder, label, transferred, nativeErrors, errors, regressions, cases }) => {
        const [before, after, regressed, all] = [nativeErrors, errors, regressions, cases].map(formatNumber);
        const finding = `${label}, ${transferred ? 'transferred' : 'not transferred'}`;
        return `${name}, ${decoder} decoder: ${finding}. Errors ${before} → ${after} of ${all}; ${regressed} regressions.`;
      }),
  );
}

const study: Study = defineStudy({
  name: 'rep-005',
  title: 'REP-005: does refitting H repair a learned model of the torus?',
  module: import.meta.url,
  protocols: protocolFolder('rep-005'),
  configuration,
  design: buildDesign,
  deviations,
  tasks: () => import('./tasks/index.ts'),
  stages: [controls, preflight, train, fit, evaluate, replay],
  assess: async (run) => ({ metrics: computeMetrics(run) }),
  verdict,
  report: async (metrics, run) => (await import('./report/index.ts')).reportBody(metrics, run),
});

export default study;
