/** The three families, and their worlds, commands and queries as statements. */
import type { Query } from '@r12/worlds';
import { KINDS, NUMBERS } from '../grammar.ts';
import { memoize } from '../lists.ts';
import type { Statement } from '../plain.ts';
import {
  type AnyWorld,
  type Command,
  type Family,
  type FamilyName,
  type Setting,
  type State,
} from './family.ts';
import { hornFamily } from './horn.ts';
import { resourceFamily } from './resource.ts';
import { rewriteFamily } from './rewrite.ts';

export * from './family.ts';

export const FAMILIES: Readonly<Record<FamilyName, Family>> = {
  horn: hornFamily,
  rewrite: rewriteFamily,
  resource: resourceFamily,
};

export const settingKey = ({ family, theory, policy, forbidden, withheld }: Setting): string =>
  `${family} ${theory} ${policy} ${forbidden.join()} ${withheld}`;

export const plainSetting = (family: FamilyName, theory = 0): Setting => ({
  family,
  theory,
  policy: FAMILIES[family].policies[0]!,
  forbidden: [],
  withheld: null,
});

export interface Machine {
  readonly world: AnyWorld;
  /** The world's own values, by index. It knows them, and does not check them again. */
  readonly operations: readonly unknown[];
  readonly queries: readonly Query[];
}

const machines = memoize(
  (world: AnyWorld) => world,
  (world): Machine => ({ world, operations: [...world.operations], queries: [...world.queries] }),
);

export const machineOf = (setting: Setting): Machine => machines(FAMILIES[setting.family].world(setting));

export interface Question {
  readonly query: Query;
  readonly statement: Statement;
}

/** A family's queries, in the order of its world's. Counts that have no number word are left out. */
export const questionsOf = memoize(
  (name: FamilyName) => name,
  (name): Question[] => {
    const family = FAMILIES[name];
    const questions = [...family.world(plainSetting(name)).queries].map((query) => {
      const kind = family.queryKinds[query.kind]!;
      const args = KINDS[kind]!.args[0] === 'world' ? [0, ...query.args] : [...query.args];
      return { query, statement: family.queryStatement?.(query.kind, query.args) ?? { kind, args } };
    });
    return questions.filter(({ statement }) => statement.args.every((value) => value < NUMBERS.length));
  },
);

const KIND_ORDER = Object.keys(KINDS);

function compareStatements(first: Statement, second: Statement): number {
  const differing = first.args.findIndex((value, position) => value !== second.args[position]);
  const byKind = KIND_ORDER.indexOf(first.kind) - KIND_ORDER.indexOf(second.kind);
  return byKind || (differing < 0 ? 0 : first.args[differing]! - second.args[differing]!);
}

export const lawStatements = memoize(settingKey, (setting) =>
  FAMILIES[setting.family].lawStatements(setting).sort(compareStatements),
);

export function worldStatements(setting: Setting, state: State): Statement[] {
  return lawStatements(setting).concat(FAMILIES[setting.family].stateStatements(state));
}

export function commandStatements({ family }: Setting, command: Command): Statement[] {
  return command.map((operation) => FAMILIES[family].operationStatement(operation));
}
