/** A world declares each kind of query once; their order, checks and text follow from that. */
import type { Query } from '../plain.ts';
import { checkChoice, checkFields, checkInteger, checkList, deepFreeze, refuse } from './checks.ts';
import type { SpaceDefinition } from './space.ts';
import { formatCall, parseCall, parseInteger } from './text.ts';

/** What a query may look at. */
export interface Ending<State> {
  readonly initial: State;
  readonly terminal: State;
  readonly cursor: number;
  readonly stopped: boolean;
}

export interface Parameter {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  /** For an argument with a text of its own, such as an atom. */
  readonly text?: { parse(text: string): number; format(value: number): string };
}

export interface QueryKind<State, Reply> {
  readonly parameters: readonly Parameter[];
  /** A condition on the arguments together. */
  readonly requires?: { readonly description: string; holds(...args: number[]): boolean };
  answer(ending: Ending<State>, ...args: number[]): Reply;
}

export type QueryKinds<State, Reply> = Readonly<Record<string, QueryKind<State, Reply>>>;

const QUERY_FIELDS = ['kind', 'args'];

export function parameter(name: string, min: number, max: number): Parameter {
  return { name, min, max };
}

/** Every list of arguments in range, the last varying fastest. */
function argumentLists(parameters: readonly Parameter[]): number[][] {
  let lists: number[][] = [[]];
  for (const { min, max } of parameters) {
    lists = lists.flatMap((list) =>
      Array.from({ length: max - min + 1 }, (_, step) => [...list, min + step]),
    );
  }
  return lists;
}

export function defineQueries(kinds: QueryKinds<never, unknown>): SpaceDefinition<Query> {
  const names = Object.keys(kinds);
  // Each query is made once. A kind's table has a gap where its arguments break its condition.
  const tables = names.map((kind) =>
    argumentLists(kinds[kind]!.parameters).map((args): Query | undefined =>
      kinds[kind]!.requires?.holds(...args) === false ? undefined : deepFreeze({ kind, args }),
    ),
  );
  const all = tables.flat().filter((query) => query !== undefined);
  const indices = new Map(all.map((query, index) => [query, index]));

  function check(value: unknown): Query {
    if (indices.has(value as Query)) return value as Query;
    const fields = checkFields('a query', value, QUERY_FIELDS);
    const kind = checkChoice('the kind of query', fields.kind, names);
    const { parameters, requires } = kinds[kind]!;
    const subject = `the arguments of ${kind}`;
    const args = checkList(subject, fields.args, parameters.length, parameters.length);
    let row = 0;
    for (const [position, { name, min, max }] of parameters.entries()) {
      row = row * (max - min + 1) + checkInteger(`the ${name} of ${kind}`, args[position], min, max) - min;
    }
    return tables[names.indexOf(kind)]![row] ?? refuse(subject, requires!.description, args);
  }

  function parse(text: string): unknown {
    const { name, args } = parseCall('a query', format(all[0]!), text);
    const { parameters } = kinds[checkChoice('the kind of query', name, names)]!;
    const values = args.map((item, position) => (parameters[position]?.text?.parse ?? parseInteger)(item));
    return { kind: name, args: values };
  }

  function format({ kind, args }: Query): string {
    const { parameters } = kinds[kind]!;
    return formatCall(
      kind,
      args.map((argument, position) => parameters[position]!.text?.format(argument) ?? argument),
    );
  }

  const indexOf = (query: Query): number => indices.get(query)!;
  return { size: all.length, at: (index) => all[index]!, indexOf, check, parse, format };
}
