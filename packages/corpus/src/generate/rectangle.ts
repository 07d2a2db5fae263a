/** From an episode to its rectangle: a minimal WORLD edit, a minimal COMMAND edit, and the queries that tell. */
import type { Random } from '@r12/worlds/random';
import { isCheckerboard } from '../core.ts';
import { Run } from '../execute.ts';
import { type Command, FAMILIES, type FamilyName, questionsOf } from '../families/index.ts';
import { memoize, range, sameNumbers } from '../lists.ts';
import { type Plan, shuffled } from './episode.ts';

export interface Rectangle {
  /** The episode, its COMMAND edit, its WORLD edit and both edits. */
  readonly corners: readonly Run[];
  /** The queries that meet the stage's condition. One of the core's two is among them. */
  readonly telling: readonly number[];
}

/** How many edits of each kind are tried. A checkerboard is rare, so it gets more. */
const MOST_EDITS = { plain: 6, designated: 16 };

export const isCounterfactual = (stage: Plan['stage']): boolean =>
  stage === 'query' || stage === 'closed_loop';

/** For each query, those that differ from it in one argument. */
export const queryEditsOf = memoize(
  (family: FamilyName) => family,
  (family) => {
    const statements = questionsOf(family).map(({ statement }) => statement);
    return statements.map(({ kind, args }) =>
      range(statements.length).filter((other) => {
        const edited = statements[other]!;
        return (
          edited.kind === kind &&
          args.filter((value, position) => value !== edited.args[position]).length === 1
        );
      }),
    );
  },
);

/** The one-argument edits of a query that flip its answer in this run. */
export function flippingEdits({ setting, answers }: Run, query: number): number[] {
  return queryEditsOf(setting.family)[query]!.filter((other) => answers[other] !== answers[query]);
}

function* commandEdits({ setting, command }: Run, random: Random, operations: Command): Generator<Command> {
  const { withheldOperations } = FAMILIES[setting.family];
  const choices =
    setting.withheld === null || withheldOperations.length === 0
      ? operations
      : [...operations, random.pick(withheldOperations)];
  for (const edit of shuffled(range(command.length * choices.length), random)) {
    const [position, operation] = [edit % command.length, choices[Math.floor(edit / command.length)]!];
    if (operation !== command[position]) yield command.with(position, operation);
  }
}

/** The command is copied into the packet, so only a difference in the runtime state counts as an effect. */
const differs = (first: Run, second: Run): boolean =>
  second.disposition !== 'inadmissible' && !sameNumbers(first.state, second.state);

function tellingQueries(
  { stage, designated }: Plan,
  corners: readonly Run[],
  among: readonly number[],
): number[] {
  if (isCounterfactual(stage)) {
    const meetsDesign = (query: number): boolean =>
      !designated || isCheckerboard(corners.map(({ answers }) => answers[query]!));
    return among.filter((query) => meetsDesign(query) && flippingEdits(corners[0]!, query).length > 0);
  }
  const answered = corners
    .filter(({ disposition }) => disposition === 'answer')
    .map(({ answers }) => answers);
  if (answered.length < 2) return answered.length === 0 ? [] : [...among];
  return among.filter((query) => answered.some((answers) => answers[query] !== answered[0]![query]));
}

/** The queries that can still meet the stage's condition, known before the fourth corner is run. */
function promisingQueries(
  { stage, designated, setting }: Plan,
  origin: Run,
  byCommand: Run,
  byWorld: Run,
): number[] {
  const queries = range(questionsOf(setting.family).length);
  if (!isCounterfactual(stage)) return queries;
  const needed = designated || stage === 'closed_loop' ? 2 : 1;
  const [before, afterCommand, afterWorld] = [origin.answers, byCommand.answers, byWorld.answers];
  const flips = (after: readonly number[], query: number): number =>
    Number(before[query]! + after[query]! === 1);
  return queries.filter((query) => flips(afterCommand, query) + flips(afterWorld, query) >= needed);
}

export function findRectangle(plan: Plan, origin: Run, random: Random): Rectangle | undefined {
  const { setting, initial, command } = origin;
  const family = FAMILIES[setting.family];
  const most = plan.designated ? MOST_EDITS.designated : MOST_EDITS.plain;
  const untried = commandEdits(origin, random, family.validOperations);
  const byCommands: Run[] = [];

  /** The effective COMMAND edits, run as they are needed. */
  function commandEdit(position: number): Run | undefined {
    while (byCommands.length <= position && position < most) {
      const next = untried.next();
      if (next.done) break;
      const run = new Run(setting, initial, next.value);
      if (differs(origin, run)) byCommands.push(run);
    }
    return byCommands[position];
  }

  let worldsTried = 0;
  for (const edited of shuffled(family.edits(initial), random)) {
    if (!plan.owns(edited)) continue;
    const byWorld = new Run(setting, edited, command);
    if (!differs(origin, byWorld)) continue;
    for (let position = 0, byCommand; (byCommand = commandEdit(position)); position++) {
      const promising = promisingQueries(plan, origin, byCommand, byWorld);
      if (promising.length === 0) continue;
      const byBoth = new Run(setting, edited, byCommand.command);
      if (!differs(byWorld, byBoth) || !differs(byCommand, byBoth)) continue;
      const corners = [origin, byCommand, byWorld, byBoth];
      const telling = tellingQueries(plan, corners, promising);
      if (telling.length > 0) return { corners, telling };
    }
    if (++worldsTried === most) break;
  }
  return undefined;
}

/** An edit of the command whose new operation is reached, and is invalid, blocked or does nothing. */
export function findNeighbour(origin: Run, random: Random): Command | null {
  const { setting, initial } = origin;
  const family = FAMILIES[setting.family];
  // Asserting a known fact is Horn's step that does nothing.
  const operations = setting.family === 'horn' ? initial : family.validOperations;
  for (const command of commandEdits(origin, random, operations)) {
    const position = command.findIndex((operation, at) => operation !== origin.command[at]);
    const outcome = new Run(setting, initial, command).steps[position]?.outcome;
    if (outcome !== undefined && outcome !== 'applied' && outcome !== 'abstained') return command;
  }
  return null;
}
