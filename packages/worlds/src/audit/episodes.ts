/** One whole run, on both executors. */
import { checkFields, checkList, WorldError } from '../core/checks.ts';
import type { WordInput } from '../core/words.ts';
import type { StateInput, World } from '../core/world.ts';
import { createWorld } from '../kinds.ts';
import type { Executor, Query } from '../plain.ts';
import { caseOf, compareExecutions, compareSteps, Difference, type ReplayCase } from './difference.ts';
import { firstExecutor, type SecondExecutor, secondExecutor } from './executors.ts';

export interface EpisodeInput<State, Operation> {
  readonly world: World<State, Operation>;
  readonly initial: StateInput<NoInfer<State>>;
  readonly word: WordInput<NoInfer<Operation>>;
  readonly queries?: readonly (Query | string)[];
}

/** Runs one episode on both executors, and compares every step, the dependence, the ending and the answers. */
export function crossCheck<State, Operation>(
  episode: EpisodeInput<State, Operation>,
  second: SecondExecutor<NoInfer<State>, NoInfer<Operation>, 'run'> = secondExecutor,
): Difference | null {
  const { world } = episode;
  const initial = world.states.from(episode.initial);
  const word = world.words.from(episode.word);
  const queries = [...checkList('the queries', episode.queries ?? [])].map((query) =>
    world.queries.from(query as Query),
  );
  const disagreement = compareExecutions(
    firstExecutor(world).run(initial, word, queries),
    second(world).run(initial, word, queries),
  );
  return disagreement ? new Difference(caseOf(world, initial, word, queries), disagreement) : null;
}

/** Runs a printed case again: through `step` if it has one operation, and through `run` where there is one. */
export function replay<State, Operation>(
  replayCase: ReplayCase,
  second: (world: World<State, Operation>) => Partial<Executor<State, Operation>> = secondExecutor,
): Difference | null {
  checkFields('a case', replayCase, ['world', 'laws', 'initial', 'command', 'queries']);
  const world = createWorld(replayCase.world, replayCase.laws) as World<State, Operation>;
  const initial = world.states.from(replayCase.initial);
  const word = world.words.from(replayCase.command);
  const executor = second(world);
  if (executor.step && word.length === 1) {
    const [operation] = word as [Operation];
    const disagreement = compareSteps(0, world.step(initial, operation), executor.step(initial, operation));
    if (disagreement) return new Difference(caseOf(world, initial, word, []), disagreement);
    if (!executor.run) return null;
  }
  if (!executor.run) throw new WorldError('This case needs an executor with a `run`');
  return crossCheck(
    { world, initial, word, queries: replayCase.queries },
    () => executor as Executor<State, Operation>,
  );
}
