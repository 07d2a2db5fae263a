/** Every word from every state, one operation at a time, under both decoders. */
import {
  evenRuns,
  floats,
  type HostTensors,
  integers,
  type Program,
  runOnce,
  stackTrials,
  type TensorFunction,
  type Tensors,
  tf,
} from '@r12/compute';
import { applyWord, columns, decode } from '@r12/models';
import { CODE_SIZE, type TransportName } from '@r12/models/host';
import { DECODERS } from '../configuration.ts';
import type { Task } from '../context.ts';
import { circleTable, learnedAnswers, referenceAnswers } from '../decoders.ts';
import { lettersOf, readDesign, trainingSet, worldOf } from '../design.ts';
import { caseShape, type ModelId, readCheckpoint, writeOutcomes } from '../stored.ts';

type Inputs = Tensors<TransportName | 'codes' | 'starts' | 'circle' | 'letters' | 'truth'>;

/** letters [word, position] and truth [word, state] → each output [word, state]. Words take the trial axis. */
function evaluation(modulus: number, statesPerTerm: number[]): TensorFunction {
  return (tensors) => {
    const inputs = tensors as Inputs;
    const code = applyWord(tf.gather(tf.squeeze(inputs.heads, [0]), inputs.letters), inputs.starts);
    const trueCode = tf.transpose(tf.gather(inputs.codes, inputs.truth), [0, 2, 1]);
    const learned = tf
      .split(code, statesPerTerm, 2)
      .map((part) => learnedAnswers(modulus, decode(inputs, part)));
    return {
      learned: tf.concat(learned, 1),
      reference: referenceAnswers(inputs.circle, code),
      // The true code's mean square is 1, so this is normalized already.
      latentError: tf.mean(tf.square(tf.sub(code, trueCode)), 1),
    };
  };
}

interface Evaluator {
  readonly program: Program;
  readonly batches: readonly HostTensors<'letters' | 'truth'>[];
}

/** The same for every model, so a pool process builds it once. */
let evaluator: Evaluator | undefined;

async function buildEvaluator(task: Task): Promise<Evaluator> {
  const { config, traits } = task;
  const [world, design] = [worldOf(config), readDesign(task)];
  const { codes } = trainingSet(config, design);
  const states = [...codes.keys()];
  const wordsPerRun = Math.max(1, Math.floor(traits.casesPerTerm / states.length));
  const batches = config.words.families.flatMap(({ name, length }) =>
    evenRuns(design.families[name]!.map(lettersOf), wordsPerRun).map((words) => {
      const truth = new Int32Array(words.length * states.length);
      words.forEach((word, index) => truth.set(world.batch.run(word), index * states.length));
      return {
        letters: integers([words.length, length], words.flat()),
        truth: { shape: [words.length, states.length], data: truth },
      };
    }),
  );
  const compute = evaluation(
    config.world.modulus,
    evenRuns(states, traits.casesPerTerm).map(({ length }) => length),
  );
  const constants = {
    codes: floats([states.length, CODE_SIZE], codes.flat()),
    starts: columns(codes, states),
    circle: circleTable(config.world.modulus),
  };
  return { program: (await task.device()).compile(compute, constants), batches };
}

export async function evaluateModel(model: ModelId, task: Task): Promise<void> {
  const { program, batches } = (evaluator ??= await buildEvaluator(task));
  const [words, states] = caseShape(task.config);
  const cases = words * states;
  const outcomes = {
    learned: new Uint16Array(cases),
    reference: new Uint16Array(cases),
    latentError: new Float32Array(cases),
  };
  const parameters = await (
    await task.device()
  ).upload(stackTrials([readCheckpoint(task, model.arm, model.seed)]));
  let offset = 0;
  for (const batch of batches) {
    const outputs = await program.run(batch, parameters);
    const truth = batch.truth.data;
    for (const decoder of DECODERS) {
      const [answers, stored] = [outputs[decoder]!.data, outcomes[decoder]];
      for (let index = 0; index < truth.length; index++)
        stored[offset + index] = answers[index]! ^ truth[index]!;
    }
    outcomes.latentError.set(outputs.latentError!.data, offset);
    offset += truth.length;
  }
  parameters.dispose();
  writeOutcomes(task, model, outcomes);
}

/** How many states the FP32 decoders get wrong from their exact codes and observations. */
export async function roundTripErrors(_: null, task: Task): Promise<{ codes: number; observations: number }> {
  const { modulus } = task.config.world;
  const { codes, observations } = trainingSet(task.config, readDesign(task));
  const states = [...codes.keys()];
  const answers = await runOnce(
    await task.device(),
    (given) => ({
      codes: referenceAnswers(given.circle!, given.codes!),
      observations: learnedAnswers(modulus, given.observations!),
    }),
    {
      circle: circleTable(modulus),
      codes: columns(codes, states),
      observations: columns(observations, states),
    },
  );
  const errors = (name: string): number =>
    states.filter((state) => answers[name]!.data[state] !== state).length;
  return { codes: errors('codes'), observations: errors('observations') };
}
