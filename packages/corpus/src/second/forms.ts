/**
 * Cuts words into statements. Keywords, numbers and names are disjoint, so the classes of a statement's
 * words decide its form, and one trie over those classes reads all four ways of writing.
 */
import { InputError } from '@r12/custody';
import { INDIRECT, KINDS, MARKS, NUMBERS, type Kind, type Segment, type Sort } from '../grammar.ts';

/** One way to write a statement. */
export interface Form {
  /** What a statement in this form does. `kind`, `rank` and `sorts` of a node are those that it stands for. */
  readonly action: 'declare' | 'state' | 'alias' | 'node' | 'role';
  readonly segment: Segment;
  readonly kind: string;
  /** The kind's place in the canonical order. */
  readonly rank: number;
  readonly sorts: readonly (Sort | 'number')[];
  /** Where each argument stands, and where a declaration's number does (-1 if nowhere). */
  readonly offsets: readonly number[];
  readonly numberOffset: number;
}

/** A statement whose names are not yet resolved. */
export interface Written {
  readonly form: Form;
  readonly start: number;
}

interface Branch {
  readonly next: (Branch | undefined)[];
  form: Form | undefined;
}

const NAME = 0;
const NUMBER = 1;
const MAX_QUOTED_WORDS = 40;
const FINAL_MARKS: readonly string[] = Object.values(MARKS);

/** A word that is not here is a name. */
const classes = new Map<string, number>(NUMBERS.map((word) => [word, NUMBER]));
const trie: Branch = { next: [], form: undefined };

function classOfKeyword(word: string): number {
  if (!classes.has(word)) classes.set(word, classes.size);
  return classes.get(word)!;
}

/** In `pattern`, `$i` is argument i, which `holes[i]` says to be a name or a number. */
function addForm(
  meaning: Omit<Form, 'offsets' | 'numberOffset'>,
  holes: readonly number[],
  pattern: readonly string[],
): void {
  let branch = trie;
  for (const word of pattern) {
    const hole = word === '#' ? NUMBER : word.startsWith('$') ? holes[Number(word.slice(1))] : undefined;
    branch = branch.next[hole ?? classOfKeyword(word)] ??= { next: [], form: undefined };
  }
  if (branch.form) throw new Error(`"${pattern.join(' ')}" is also a form of ${branch.form.kind}.`);
  const { action, segment, kind, rank, sorts } = meaning;
  const offsets = holes.map((_, index) => pattern.indexOf(`$${index}`));
  branch.form = { action, segment, kind, rank, sorts, offsets, numberOffset: pattern.indexOf('#') };
}

function addKind(kind: string, { segment, args: sorts, declares, sentences }: Kind, rank: number): void {
  const meaning = { action: declares ? 'declare' : 'state', segment, kind, rank, sorts } as const;
  const holes = sorts.map((sort) => (sort === 'number' ? NUMBER : NAME));
  const written = sorts.map((_, index) => `$${index}`);
  if (declares && sorts[0] !== 'world') written.unshift('#');
  const markOr = (mark: string): string => (segment === 'query' ? MARKS.query : mark);

  addForm(meaning, holes, [kind, ...written, markOr(MARKS.structured)]);
  addForm(meaning, holes, [...written, kind, markOr(MARKS.structured)]);
  for (const sentence of sentences) addForm(meaning, holes, [...sentence.split(' '), markOr(MARKS.sentence)]);
  if (segment === 'world' && !declares) {
    addForm({ ...meaning, action: 'node' }, [NAME], [INDIRECT.node, '$0', kind, MARKS.structured]);
  }
}

function addIndirect(action: 'alias' | 'role', holes: readonly number[]): void {
  const pattern = [INDIRECT[action], ...holes.map((_, index) => `$${index}`), MARKS.structured];
  addForm({ action, segment: 'world', kind: INDIRECT[action], rank: -1, sorts: [] }, holes, pattern);
}

Object.entries(KINDS).forEach(([name, kind], rank) => addKind(name, kind, rank));
addIndirect('alias', [NAME, NAME]);
addIndirect('role', [NAME, NUMBER, NAME]);
addIndirect('role', [NAME, NUMBER, NUMBER]);

/** The index of the mark that ends the statement at `start`, or -1. */
function finalMark(words: readonly string[], start: number): number {
  return words.findIndex((word, index) => index >= start && FINAL_MARKS.includes(word));
}

/** Throws, quoting the statement that begins at `start`. */
export function refuse(words: readonly string[], start: number, problem: string): never {
  const end = finalMark(words, start) + 1 || words.length;
  const shown = words.slice(start, Math.min(end, start + MAX_QUOTED_WORDS));
  throw new InputError(`In "${shown.join(' ')}${start + shown.length < end ? ' …' : ''}": ${problem}.`);
}

/** Returns one or more statements, all of this segment. */
export function scan(words: readonly string[], segment: Segment): Written[] {
  if (words.length === 0) throw new InputError(`The ${segment} is empty.`);
  const found: Written[] = [];
  let start = 0;
  let branch: Branch | undefined = trie;
  for (let index = 0; index < words.length; index++) {
    branch = branch.next[classes.get(words[index]!) ?? NAME];
    if (branch === undefined) break;
    const form = branch.form;
    if (form === undefined) continue;
    if (form.segment !== segment) refuse(words, start, `this belongs in a ${form.segment}, not a ${segment}`);
    found.push({ form, start });
    start = index + 1;
    branch = trie;
  }
  if (start === words.length) return found;
  refuse(
    words,
    start,
    finalMark(words, start) < 0 ? 'the final mark is missing' : 'no statement has this form',
  );
}
