/** A finished run, for a notebook: its result, the outcome of each case, and its models as relation controls take them. */
import { choose, InputError } from '@r12/custody';
import { fourierCode } from '@r12/models/host';
import type { Result } from '@r12/study';
import { openVerifiedRun } from '@r12/study/launcher';
import type { Model, StateInput } from '@r12/worlds';
import type { Torus, TorusOperation, TorusState } from '@r12/worlds/torus';
import { type Arm, ARMS, type Config, type Decoder, DECODERS } from './configuration.ts';
import { type Design, lettersOf, readDesign, wordsOf, worldOf } from './design.ts';
import type { Metrics } from './metrics.ts';
import type { ReplayModel } from './replay/inference.ts';
import { stepwise } from './replay/stepwise.ts';
import { type ModelId, readOutcomes, readPlainModel } from './stored.ts';
import study from './study.ts';

/** Its codes are the ten latent coordinates. */
export type TrainedModel = Model<TorusState, TorusOperation, Float32Array>;

export interface CaseOutcome extends Readonly<Record<Decoder, TorusState>> {
  readonly truth: TorusState;
  readonly latentError: number;
}

export interface Evidence {
  /** Each word that was evaluated, as text that the world parses. */
  readonly words: readonly { readonly family: string; readonly word: string }[];
  outcome(word: string, initial: StateInput<TorusState>): CaseOutcome;
}

export interface OpenedRun {
  readonly result: Result & { readonly metrics: Metrics };
  readonly config: Config;
  readonly design: Design;
  readonly world: Torus;
  model(arm: Arm, seed: number, decoder?: Decoder): TrainedModel;
  evidence(arm: Arm, seed: number): Evidence;
}

function trainedModel(world: Torus, weights: ReplayModel, decoder: Decoder): TrainedModel {
  const { modulus } = world.laws;
  const model = stepwise(modulus, weights);
  return {
    encode: (state) => new Float32Array(fourierCode(modulus, world.states.from(state))),
    step: (code, operation) => model.step(code, world.operations.indexOf(operation)),
    decode: (code) => world.states.at(model[decoder](code)),
  };
}

/** Verifies the folder first, and refuses one that is changed, incomplete or invalid. */
export async function openRun(folder: string): Promise<OpenedRun> {
  const { run, result } = await openVerifiedRun<Config>(study, folder);
  const { config } = run;
  const [design, world] = [readDesign(run), worldOf(config)];
  const modelId = (arm: Arm, seed: number): ModelId => ({
    arm: choose('arm', String(arm), ARMS),
    seed: Number(choose('seed', String(seed), config.seeds.map(String))),
  });
  const words = wordsOf(config, design).map(({ family, word }) => ({
    family,
    word: world.words.format(lettersOf(word).map((letter) => world.operations.at(letter))),
  }));
  const rows = new Map(words.map(({ word }, row) => [word, row]));

  function evidence(arm: Arm, seed: number): Evidence {
    const outcomes = readOutcomes(run, modelId(arm, seed));
    const outcome: Evidence['outcome'] = (word, initial) => {
      const row = rows.get(world.words.format(word));
      if (row === undefined)
        throw new InputError(`The word "${word}" was not evaluated. \`words\` lists those that were.`);
      const position = row * world.states.size + world.states.indexOf(initial);
      const truth = world.run(initial, word).terminal;
      const answer = (decoder: Decoder): TorusState =>
        world.states.at(outcomes[decoder][position]! ^ world.states.indexOf(truth));
      return {
        truth,
        learned: answer('learned'),
        reference: answer('reference'),
        latentError: outcomes.latentError[position]!,
      };
    };
    return { words, outcome };
  }

  function model(arm: Arm, seed: number, decoder: Decoder = 'learned'): TrainedModel {
    return trainedModel(world, readPlainModel(run, modelId(arm, seed)), choose('decoder', decoder, DECODERS));
  }

  return { result: result as OpenedRun['result'], config, design, world, model, evidence };
}
