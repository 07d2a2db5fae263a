/** Feeds a checkpoint to the independent replay, and stores what it answers. */
import { encodeSafetensors } from '@r12/compute/safetensors';
import type { Task } from '../context.ts';
import { readDesign, wordsOf } from '../design.ts';
import { replay } from '../replay/inference.ts';
import { evidencePath, type ModelId, readPlainModel, replayStarts } from '../stored.ts';

export function replayModel(model: ModelId, task: Task): void {
  const words = wordsOf(task.config, readDesign(task)).map(({ word }) => word);
  const starts = replayStarts(task.config);
  const { truth, learned, reference, latentError } = replay(
    task.config.world.modulus,
    readPlainModel(task, model),
    words,
    starts,
  );
  const shape = [words.length, starts.length];
  const stored = {
    truth: { shape, data: truth },
    learned: { shape, data: learned.states },
    learnedMargins: { shape: [...shape, 3], data: Float32Array.from(learned.margins) },
    reference: { shape, data: reference.states },
    referenceMargins: { shape: [...shape, 3], data: Float32Array.from(reference.margins) },
    latentError: { shape, data: latentError },
  };
  task.write(evidencePath('replay', model), encodeSafetensors(stored));
}
