export type { Arm, Config, Decoder } from './configuration.ts';
export type { Metrics } from './metrics.ts';
export { type CaseOutcome, type Evidence, type OpenedRun, openRun, type TrainedModel } from './open-run.ts';
