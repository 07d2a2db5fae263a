/** The registered training problem outside a run, for benchmarks. */
import type { TrainingSet, TransportParameters } from '@r12/models/host';
import { profileConfiguration } from '@r12/study';
import type { Config } from './configuration.ts';
import { buildDesign, trainingSet } from './design.ts';
import study from './study.ts';
import { initialModel } from './trials.ts';

export function registeredTraining(): { config: Config; set: TrainingSet; models: TransportParameters[] } {
  const config = profileConfiguration(study, 'registered') as Config;
  return {
    config,
    set: trainingSet(config, buildDesign(config)),
    models: config.seeds.map((seed) => initialModel(config, seed)),
  };
}
