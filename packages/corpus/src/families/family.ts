/** What the corpus needs to know about a family of worlds. Operations and queries stand as their indices. */
import type { World } from '@r12/worlds';
import type { Random } from '@r12/worlds/random';
import { range } from '../lists.ts';
import type { PacketBuilder } from '../packet-builder.ts';
import type { Statement, Step } from '../plain.ts';

export const FAMILY_NAMES = ['horn', 'rewrite', 'resource'] as const;
export type FamilyName = (typeof FAMILY_NAMES)[number];

/** Atoms in ascending order, six registers or a marking. */
export type State = readonly number[];
export type Command = readonly number[];

/** All of a world but its initial state. */
export interface Setting {
  readonly family: FamilyName;
  readonly theory: number;
  readonly policy: string;
  /** Horn: two atoms that contradict each other, or none. */
  readonly forbidden: readonly number[];
  /** A law beyond the theory, whose content is not given. For Horn, the predicate that triggers it. */
  readonly withheld: number | null;
}

export type AnyWorld = World<unknown, unknown, boolean>;

export interface Family {
  /** The registered laws of each theory. */
  readonly theories: readonly (readonly number[])[];
  readonly policies: readonly string[];
  /** Operations that name a law of the theory and, for rewriting, a site with room for it. Some may repeat. */
  readonly validOperations: Command;
  readonly invalidOperations: Command;
  /** The grammar's kind for each kind of query. */
  readonly queryKinds: Readonly<Record<string, string>>;
  world(setting: Setting): AnyWorld;
  visible(state: unknown): State;

  drawState(random: Random): State;
  /** The states that are one edit away. */
  edits(state: State): State[];
  /** The same text for all worlds that differ only by renaming. */
  orbit(theory: number, state: State): string;
  drawWithheld(random: Random): number;
  drawForbidden?(random: Random): number[];
  /** The operations that name the withheld law, where there is one. */
  readonly withheldOperations: Command;
  /** Whether the withheld law would act on this state. */
  triggers?(withheld: number, state: unknown): boolean;
  /** Whether a dependent step also does something that neither it nor the steps before it do alone. */
  combines?(before: unknown, alone: unknown, after: unknown): boolean;

  /** A world's statements, in canonical order, are those of its laws and then those of its state. */
  lawStatements(setting: Setting): Statement[];
  stateStatements(state: State): Statement[];
  operationStatement(operation: number): Statement;
  queryStatement?(kind: string, args: readonly number[]): Statement | undefined;

  /** Adds the theory's cells and edges. Gives the root, and the cell of the law that each operation names. */
  compileLaws(setting: Setting, packet: PacketBuilder): { root: number; lawSlot(operation: number): number };
  /** The values of the runtime slots, and the runtime edges in ascending order. */
  runtimeValues(state: State, initial: State): readonly number[];
  runtimeEdges?(state: State): number[];

  operationClass(setting: Setting, operation: number): string;
  topology(setting: Setting, initial: State, command: Command, steps: readonly Step[]): string;
}

export const statement = (kind: string, ...args: number[]): Statement => ({ kind, args });

/** Every state of four values a place that differs from this one in one place. */
export function digitEdits(state: State): State[] {
  return state.flatMap((held, position) =>
    range(4)
      .filter((value) => value !== held)
      .map((value) => state.with(position, value)),
  );
}

/** `single`: at most one step changes the state. `cycle`: it returns to an earlier one. Otherwise `path`. */
export function pathTopology(_: Setting, initial: State, __: Command, steps: readonly Step[]): string {
  const changes = steps.filter(({ outcome }) => outcome === 'applied').map(({ state }) => String(state));
  if (changes.length <= 1) return 'single';
  return new Set([String(initial), ...changes]).size <= changes.length ? 'cycle' : 'path';
}
