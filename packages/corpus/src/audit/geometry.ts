/** The geometry that a core must have, judged from the second executor's runs. Each problem is a sentence. */
import { type Core, isCheckerboard } from '../core.ts';
import { FAMILIES } from '../families/index.ts';
import { mustDepend } from '../generate/episode.ts';
import { isCounterfactual, queryEditsOf } from '../generate/rectangle.ts';
import { CORNERS } from '../layout.ts';
import { sameNumbers } from '../lists.ts';
import type { Execution } from '../plain.ts';
import type { Rules, Stage } from '../rules.ts';

/** The corners that differ in one world or one command. */
const SIDES = [
  [0, 1],
  [2, 3],
  [0, 2],
  [1, 3],
] as const;

const differingPositions = (first: readonly number[], second: readonly number[]): number[] =>
  [...first.keys()].filter((position) => first[position] !== second[position]);

export function answerPatterns(executions: readonly Execution[]): number[][] {
  return [0, 1].map((query) => executions.slice(0, CORNERS).map(({ answers }) => answers[query]!));
}

function isIdle({ commands, origin, neighbour }: Core, execution: Execution): boolean {
  const edited = differingPositions(commands[origin & 1]!, neighbour!);
  const outcome = execution.steps[edited[0]!]?.outcome;
  return edited.length === 1 && outcome !== undefined && outcome !== 'applied' && outcome !== 'abstained';
}

export function geometryProblems(
  rules: Rules,
  stage: Stage,
  core: Core,
  executions: readonly Execution[],
): string[] {
  const { setting, worlds, commands, queries, origin, neighbour, counterfactual } = core;
  const states = executions.map(({ steps }) => steps.at(-1)!.state);
  const patterns = answerPatterns(executions);
  const { steps, answers } = executions[origin]!;
  const flipped = (pattern: number[]): number =>
    [1, 2].filter((edit) => pattern[origin]! + pattern[origin ^ edit]! === 1).length;
  const neededFlips = stage === 'closed_loop' ? 2 : 1;
  const checks: Record<string, boolean> = {
    'the worlds are not one edit apart': FAMILIES[setting.family]
      .edits(worlds[0]!)
      .some((edit) => sameNumbers(edit, worlds[1]!)),
    'the commands are not one edit apart':
      commands[0]!.length === commands[1]!.length &&
      differingPositions(commands[0]!, commands[1]!).length === 1,
    "the depth is not one of the stage's": rules.stages[stage].depths.includes(commands[0]!.length),
    'an edit leaves the runtime state as it was': SIDES.every(
      ([first, second]) => !sameNumbers(states[first]!, states[second]!),
    ),
    'the two queries have the same answers': !sameNumbers(patterns[0]!, patterns[1]!),
    'a step does not depend on those before it':
      !mustDepend(stage, setting) || steps.every(({ dependent }) => dependent),
    'a designated core has no strict checkerboard': !core.designated || patterns.some(isCheckerboard),
    'the near-neighbour is missing or has an effect': neighbour
      ? isIdle(core, executions[CORNERS]!)
      : !isCounterfactual(stage),
    'the query counterfactual is missing or flips nothing': counterfactual
      ? queryEditsOf(setting.family)[queries[counterfactual.of]!]!.includes(counterfactual.query) &&
        answers[counterfactual.of]! + answers.at(-1)! === 1
      : !isCounterfactual(stage),
    'the edits do not flip the answer':
      !isCounterfactual(stage) || flipped(patterns[counterfactual?.of ?? 0]!) >= neededFlips,
  };
  return Object.keys(checks).filter((problem) => !checks[problem]);
}
