/** The ground atoms of a Horn signature: their numbering and their text. */
import {
  checkChoice,
  checkDistinct,
  checkInteger,
  checkList,
  checkName,
  isRecord,
  refuse,
} from '../core/checks.ts';
import type { SpaceDefinition } from '../core/space.ts';
import { formatCall, parseCall } from '../core/text.ts';
import type { HornLaws } from '../plain.ts';

export type Signature = Pick<HornLaws, 'types' | 'predicates'>;

export interface Atoms extends SpaceDefinition<number> {
  parse(text: string): number;
  /** The objects that each argument of a predicate ranges over. Refuses an unknown predicate. */
  domainsOf(predicate: unknown): readonly (readonly string[])[];
  atomOf(predicate: string, objects: readonly string[]): number;
  predicateOf(atom: number): number;
}

const MOST_ATOMS = 4096;

function checkTable(
  subject: string,
  value: unknown,
  checkRow: (name: string, row: unknown) => readonly string[],
): Record<string, readonly string[]> {
  if (!isRecord(value)) return refuse(`the ${subject}`, 'an object that maps names to lists', value);
  const rows = Object.entries(value).map(([name, row]) => {
    // An object moves keys that look like numbers to its front, which would renumber the atoms.
    if (!/^\p{L}[\p{L}\p{N}_]*$/u.test(name)) refuse(`the ${subject}' names`, 'words, such as p0', name);
    return [name, checkRow(name, row)];
  });
  return Object.fromEntries(rows);
}

export function checkSignature(given: Record<string, unknown>): Signature {
  const types = checkTable('types', given.types, (type, objects) => {
    const subject = `the objects of ${type}`;
    const names = Array.from(checkList(subject, objects, 1, MOST_ATOMS), (name) =>
      checkName(`each of ${subject}`, name),
    );
    return checkDistinct(subject, names);
  });
  const predicates = checkTable('predicates', given.predicates, (predicate, argumentTypes) =>
    Array.from(checkList(`the argument types of ${predicate}`, argumentTypes), (type) =>
      checkChoice(`each argument type of ${predicate}`, type, Object.keys(types)),
    ),
  );
  return { types, predicates };
}

export function countTuples(domains: readonly (readonly unknown[])[]): number {
  return domains.reduce((product, domain) => product * domain.length, 1);
}

/** One item from each domain, in every way, the last varying fastest. */
export function tuplesOf(domains: readonly (readonly string[])[]): string[][] {
  return domains.reduce<string[][]>(
    (tuples, domain) => tuples.flatMap((tuple) => domain.map((item) => [...tuple, item])),
    [[]],
  );
}

export function defineAtoms({ types, predicates }: Signature): Atoms {
  const names = Object.keys(predicates);
  const domains = names.map((name) => predicates[name]!.map((type) => types[type]!));
  const size = domains.reduce((sum, argumentDomains) => sum + countTuples(argumentDomains), 0);
  checkInteger('the number of ground atoms', size, 1, MOST_ATOMS);
  const atoms = names.flatMap((name, predicate) =>
    tuplesOf(domains[predicate]!).map((objects) => ({ predicate, text: formatCall(name, objects) })),
  );
  const numbers = new Map(atoms.map(({ text }, atom) => [text, atom]));

  const check = (value: unknown): number => checkInteger('an atom', value, 0, size - 1);
  const atomOf = (predicate: string, objects: readonly string[]): number =>
    numbers.get(formatCall(predicate, objects))!;
  const domainsOf: Atoms['domainsOf'] = (predicate) =>
    domains[names.indexOf(checkChoice('the predicate', predicate, names))]!;

  function parse(text: string): number {
    if (/^\d+$/.test(text)) return check(Number(text));
    const { name, args } = parseCall('an atom', atoms[0]!.text, text);
    const argumentDomains = domainsOf(name);
    checkList(`the arguments of ${name}`, args, argumentDomains.length, argumentDomains.length);
    args.forEach((object, position) =>
      checkChoice(`argument ${position + 1} of ${name}`, object, argumentDomains[position]!),
    );
    return atomOf(name, args);
  }

  return {
    size,
    at: (atom) => atom,
    indexOf: (atom) => atom,
    check,
    parse,
    format: (atom) => atoms[atom]!.text,
    domainsOf,
    atomOf,
    predicateOf: (atom) => atoms[atom]!.predicate,
  };
}

/** A set of atoms, each a number or its text, in ascending order. */
export function checkAtomSet(atoms: Atoms, subject: string, value: unknown): number[] {
  const set = [...checkList(subject, value)].map((atom) =>
    typeof atom === 'string' ? atoms.parse(atom) : atoms.check(atom),
  );
  if (set.every((atom, position) => position === 0 || set[position - 1]! < atom)) return set;
  checkDistinct(subject, set);
  return set.sort((first, second) => first - second);
}
