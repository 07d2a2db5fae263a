/** A semantic core: two worlds, two commands and two queries. Corner = 2 · world + command. */
import { sha256 } from '@r12/custody';
import { z } from 'zod';
import { Run } from './execute.ts';
import { FAMILY_NAMES, settingKey } from './families/index.ts';
import type { Execution } from './plain.ts';
import type { Rules } from './rules.ts';

const numbers = z.array(z.int()).readonly();

export const coreSchema = z.strictObject({
  setting: z.strictObject({
    family: z.enum(FAMILY_NAMES),
    theory: z.int(),
    policy: z.string(),
    forbidden: numbers,
    withheld: z.int().nullable(),
  }),
  worlds: z.array(numbers).length(2),
  commands: z.array(numbers).length(2),
  queries: z.array(z.int()).length(2),
  /** The corner of the generated episode. The other world and the other command are its minimal edits. */
  origin: z.int(),
  /** Whether one of the queries must be a strict checkerboard. */
  designated: z.boolean(),
  /** The origin's command with one operation replaced by one that is invalid, blocked or does nothing. */
  neighbour: numbers.nullable(),
  /** One of the queries with one argument changed, so that its answer at the origin flips. */
  counterfactual: z.strictObject({ of: z.int(), query: z.int() }).nullable(),
  /** The form of the third view. */
  form: z.enum(['reified', 'aliased']),
});
export type Core = z.infer<typeof coreSchema>;

export interface Candidate {
  readonly key: string;
  readonly core: Core;
  /** Tags such as `depth=3`. */
  readonly coverage: readonly string[];
  /** Of the primary executor. */
  readonly receipt: string;
}

/** The same whatever the order of the worlds, commands and queries. It is also the core's rank among equals. */
export function keyOf({ seed }: Rules, { setting, worlds, commands, queries }: Core): string {
  const parts = [worlds, commands, queries].map((pair) => pair.map(String).sort().join('/'));
  return sha256(`${seed} core ${settingKey(setting)} ${parts.join(' ')}`).slice(0, 32);
}

export function cornersOf({ setting, worlds, commands }: Core): Run[] {
  return worlds.flatMap((world) => commands.map((command) => new Run(setting, world, command)));
}

/** What a receipt covers: the four corners and then the near-neighbour, each under these queries. */
export const askedOf = ({ queries, counterfactual }: Core): number[] =>
  counterfactual ? [...queries, counterfactual.query] : queries;

export function executionsOf(core: Core, corners: readonly Run[]): Execution[] {
  const { setting, worlds, origin, neighbour } = core;
  const runs = neighbour ? [...corners, new Run(setting, worlds[origin >> 1]!, neighbour)] : corners;
  return runs.map((run) => run.execution(askedOf(core)));
}

/** Whether four corners' answers are 0110 or 1001. */
export function isCheckerboard([first, second, third, fourth]: readonly number[]): boolean {
  return first! + second! === 1 && first === fourth && second === third;
}
