/** Reads a row's words back into statements. It has only the grammar in common with the renderer. */
import { NUMBERS, type Sort } from '../grammar.ts';
import type { Statement } from '../plain.ts';
import { refuse, scan, type Written } from './forms.ts';

interface Entity {
  readonly sort: Sort | 'node';
  readonly number: number;
}

export interface ParsedWorld {
  /** In canonical order. No alias, node or role statement remains. */
  readonly statements: readonly Statement[];
  /** Aliases too. A node's number is 0. */
  readonly names: ReadonlyMap<string, Entity>;
}

type Words = readonly string[];
type Names = ParsedWorld['names'];

interface Ranked {
  readonly rank: number;
  readonly statement: Statement;
}

const VALUES: ReadonlyMap<string, number> = new Map(NUMBERS.map((word, value) => [word, value]));

function wordOf(words: Words, { form, start }: Written, argument: number): string {
  return words[start + form.offsets[argument]!]!;
}

/** What one argument stands for, where `sort` is expected. */
function resolve(words: Words, names: Names, written: Written, argument: number, sort: string): number {
  const word = wordOf(words, written, argument);
  if (sort === 'number') return VALUES.get(word) ?? refuse(words, written.start, `"${word}" is not a number`);
  const entity = names.get(word) ?? refuse(words, written.start, `"${word}" is not a declared name`);
  if (entity.sort !== sort) refuse(words, written.start, `"${word}" is of sort ${entity.sort}, not ${sort}`);
  return entity.number;
}

function statementOf(words: Words, names: Names, written: Written): Statement {
  const { kind, sorts } = written.form;
  return { kind, args: sorts.map((sort, argument) => resolve(words, names, written, argument, sort)) };
}

/** A name may be used before it is declared, so all are collected first. */
function collectNames(words: Words, world: readonly Written[]): Names {
  const names = new Map<string, Entity>();
  const takenNumbers = new Map<Sort, number>();

  function declare(written: Written, entity: Entity): void {
    const name = wordOf(words, written, 0);
    const known = names.size;
    if (names.set(name, entity).size === known) refuse(words, written.start, `"${name}" is declared twice`);
  }

  const aliases: Written[] = [];
  for (const written of world) {
    const { form, start } = written;
    if (form.action === 'alias') aliases.push(written);
    else if (form.action === 'node') declare(written, { sort: 'node', number: 0 });
    else if (form.action === 'declare') {
      const sort = form.sorts[0] as Sort;
      const number = form.numberOffset < 0 ? 0 : VALUES.get(words[start + form.numberOffset]!)!;
      declare(written, { sort, number });
      const taken = takenNumbers.get(sort) ?? 0;
      if (taken & (1 << number)) refuse(words, start, `${sort} ${number} already has a name`);
      takenNumbers.set(sort, taken | (1 << number));
    }
  }

  // Every target is found before any alias counts, so that an alias of an alias fails in either order.
  const targets = aliases.map((alias) => {
    const old = wordOf(words, alias, 1);
    return names.get(old) ?? refuse(words, alias.start, `"${old}" is not a declared name`);
  });
  aliases.forEach((alias, index) => declare(alias, targets[index]!));
  return names;
}

/** The statements that nodes and their roles stand for. */
function assembleNodes(words: Words, names: Names, parts: readonly Written[]): Ranked[] {
  const entityOf = (part: Written): Entity | undefined => names.get(wordOf(words, part, 0));
  const nodes = new Map<Entity | undefined, { node: Written; args: number[] }>();
  for (const node of parts) {
    if (node.form.action === 'node') nodes.set(entityOf(node), { node, args: node.form.sorts.map(() => -1) });
  }

  for (const role of parts) {
    if (role.form.action !== 'role') continue;
    const { node, args } =
      nodes.get(entityOf(role)) ??
      refuse(words, role.start, `"${wordOf(words, role, 0)}" is not a declared node`);
    const position = resolve(words, names, role, 1, 'number');
    if (position >= args.length) refuse(words, role.start, `${node.form.kind} has no role ${position}`);
    if (args[position] !== -1) refuse(words, role.start, `role ${position} is repeated`);
    args[position] = resolve(words, names, role, 2, node.form.sorts[position]!);
  }

  const assembled: Ranked[] = [];
  for (const { node, args } of nodes.values()) {
    if (args.includes(-1)) refuse(words, node.start, `role ${args.indexOf(-1)} is missing`);
    assembled.push({ rank: node.form.rank, statement: { kind: node.form.kind, args } });
  }
  return assembled;
}

function inCanonicalOrder(first: Ranked, second: Ranked): number {
  let difference = first.rank - second.rank;
  const { args } = first.statement;
  for (let index = 0; difference === 0 && index < args.length; index++) {
    difference = args[index]! - second.statement.args[index]!;
  }
  return difference;
}

export function parseWorld(words: Words): ParsedWorld {
  const world = scan(words, 'world');
  const names = collectNames(words, world);
  const parts = world.filter(({ form }) => form.action === 'node' || form.action === 'role');
  const ranked = parts.length > 0 ? assembleNodes(words, names, parts) : [];
  for (const written of world) {
    const { action, rank } = written.form;
    if (action === 'declare' || action === 'state') {
      ranked.push({ rank, statement: statementOf(words, names, written) });
    }
  }
  return { statements: ranked.sort(inCanonicalOrder).map(({ statement }) => statement), names };
}

/** One or more operations, in written order. */
export function parseCommand(words: Words, world: ParsedWorld): Statement[] {
  return scan(words, 'command').map((written) => statementOf(words, world.names, written));
}

export function parseQuery(words: Words, world: ParsedWorld): Statement {
  const queries = scan(words, 'query');
  if (queries.length > 1) refuse(words, queries[1]!.start, 'a query holds only one statement');
  return statementOf(words, world.names, queries[0]!);
}
