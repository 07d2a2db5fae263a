/** The second executor's turn: on every primitive, and on every candidate. */
import { hornInitialStates, type Horn } from '@r12/worlds';
import { audit } from '@r12/worlds/audit';
import { askedOf, type Core } from '../core.ts';
import {
  commandStatements,
  FAMILIES,
  type FamilyName,
  plainSetting,
  questionsOf,
} from '../families/index.ts';
import { receiptOf } from '../fingerprint.ts';
import type { Execution, Statement } from '../plain.ts';
import { prepareWorld, type SecondWorld } from '../second/execute.ts';
import { latentMeanings } from './texts.ts';

export interface Sweep {
  readonly family: FamilyName;
  readonly cases: number;
  readonly differences: number;
  readonly outcomes: Readonly<Record<string, number>>;
  readonly firstDifference: string | null;
}

/** Every operation from every initial state of every theory and policy, on both executors. */
export function sweepPrimitives(family: FamilyName, hornAtoms: number): Sweep {
  const { theories, policies, world } = FAMILIES[family];
  const worlds = policies.flatMap((policy) =>
    theories.map((_, theory) => world({ ...plainSetting(family, theory), policy })),
  );
  const states =
    family === 'horn'
      ? [...hornInitialStates(worlds[0] as Horn, hornAtoms)].map(({ visible }) => visible)
      : undefined;
  const { cases, differences, outcomes, firstDifference } = audit(worlds, { states: states as never });
  return {
    family,
    cases,
    differences,
    outcomes,
    firstDifference: firstDifference && String(firstDifference),
  };
}

/** The executions that a receipt covers. The worlds and commands may come from a core or from its text. */
export function replayExecutions(
  core: Core,
  worlds: readonly SecondWorld[],
  commands: readonly (readonly Statement[])[],
  queries: readonly Statement[],
): Execution[] {
  const { setting, origin, neighbour } = core;
  const asked = askedOf(core).map(
    (query, position) => queries[position] ?? questionsOf(setting.family)[query]!.statement,
  );
  const corners = worlds.flatMap((world) => commands.map((command) => world.run(command, asked)));
  return neighbour
    ? [...corners, worlds[origin >> 1]!.run(commandStatements(setting, neighbour), asked)]
    : corners;
}

export function replayReceipt(core: Core): string {
  const { world, command, query } = latentMeanings(core);
  return receiptOf(
    replayExecutions(
      core,
      world.map((statements) => prepareWorld(statements)),
      command,
      query.flat(),
    ),
  );
}
