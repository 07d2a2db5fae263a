/**
 * Rows as the compiler's tensors. The host splits on newlines and does nothing else with the text: it reads no
 * tag and no name. Each line is encoded alone, so a line that two views of a family share is stored once, and
 * short lines are kept apart from long ones to save padding. Loads no tensor library.
 */
import { floats, type HostTensor, type HostTensors, integers } from '@r12/compute/host';
import {
  type Architecture,
  DEGREE,
  LONGEST_LINE,
  PADDING,
  PERMUTATIONS,
  POINTER_KINDS,
  type PointerKind,
  pointerKinds,
  RULES,
  SUMMARY,
} from './layout.ts';
import type { Categories } from './packet.ts';

type Span = readonly [start: number, end: number];

/** ASCII text. */
export interface CompilerSource {
  readonly family: string;
  readonly program: string;
  readonly query: string;
}

export interface SupervisedSource extends CompilerSource {
  readonly labels: Categories;
  /** `lines` is by role. `opcodes` covers the rules and then the events, and is null where one halts. */
  readonly spans: Readonly<
    Record<'lines' | 'query', readonly Span[]> & Record<PointerKind, readonly (Span | null)[]>
  >;
}

export const GROUPS = ['long', 'short', 'query'] as const;
type Group = (typeof GROUPS)[number];
const SHORT_LINE = 16;

export const PADDING_TOKEN = 0;
export const SUMMARY_TOKEN = 1;
/** The alphabet grows in steps, since each new shape is traced anew. */
const ALPHABET_STEP = 48;

/** Where a line of a row is kept, and where it starts in the row's text. */
export interface Placement {
  readonly group: Group;
  readonly index: number;
  readonly start: number;
}

export interface Batch {
  readonly tensors: HostTensors;
  readonly rows: readonly { readonly lines: readonly Placement[]; readonly query: Placement }[];
}

/** Tokens are [line, position], with the summary first. Pair t joins positions t and t + 1. */
function tokenize(
  group: Group,
  lines: readonly string[],
  tokenOf: (byte: number) => number,
  pairRows: number,
): HostTensors {
  const length = 1 + Math.max(...lines.map((line) => line.length));
  const tokens = new Int32Array(lines.length * length).fill(PADDING_TOKEN);
  const pairs = new Int32Array(lines.length * (length - 1)).fill(pairRows);
  lines.forEach((line, index) => {
    tokens[index * length] = SUMMARY_TOKEN;
    for (let at = 0; at < line.length; at++) {
      tokens[index * length + at + 1] = tokenOf(line.charCodeAt(at));
      if (at > 0)
        pairs[index * (length - 1) + at] = (256 * line.charCodeAt(at - 1) + line.charCodeAt(at)) % pairRows;
    }
  });
  return {
    [`${group}.tokens`]: { shape: [lines.length, length], data: tokens },
    ...(group !== 'query' && { [`${group}.pairs`]: { shape: [lines.length, length - 1], data: pairs } }),
  };
}

/** A token is a place in the batch's `alphabet` of bytes, which keeps the gradient of the embedding small. */
function tokenizeGroups(groups: Readonly<Record<Group, readonly string[]>>, pairRows: number): HostTensors {
  const alphabet = [PADDING, SUMMARY];
  const known: number[] = [];
  const tokenOf = (byte: number): number => (known[byte] ??= alphabet.push(byte) - 1);
  const used = GROUPS.filter((group) => groups[group].length > 0);
  const tensors = used.map((group) => tokenize(group, groups[group], tokenOf, pairRows));
  while (alphabet.length % ALPHABET_STEP > 0) alphabet.push(PADDING);
  return Object.assign({ alphabet: integers([alphabet.length], alphabet) }, ...tensors) as HostTensors;
}

/** A program line's number, counting the long lines first. */
function lineNumber(tensors: HostTensors, { group, index }: Placement): number {
  return group === 'short' ? index + (tensors['long.tokens']?.shape[0] ?? 0) : index;
}

export function encodeSources(
  { records, pairRows }: Architecture,
  sources: readonly CompilerSource[],
): Batch {
  const groups: Record<Group, string[]> = { long: [], short: [], query: [] };
  const known = new Map<string, number>();
  const place = (family: string, group: Group, line: string, start: number): Placement => {
    const key = `${group} ${family}\n${line}`;
    if (!known.has(key)) {
      if (line.length > LONGEST_LINE || !/^[ -~]+$/.test(line)) {
        throw new RangeError(`A line of ${family} is not 1 to ${LONGEST_LINE} bytes of printable ASCII.`);
      }
      known.set(key, groups[group].push(line) - 1);
    }
    return { group, index: known.get(key)!, start };
  };
  const rows = sources.map(({ family, program, query }) => {
    let end = 0;
    const lines = program.split('\n').map((line) => {
      end += line.length + 1;
      return place(family, line.length > SHORT_LINE ? 'long' : 'short', line, end - line.length - 1);
    });
    if (lines.length !== records)
      throw new RangeError(`A program of ${family} has ${lines.length} lines, not ${records}.`);
    return { lines, query: place(family, 'query', query, 0) };
  });
  const tensors = tokenizeGroups(groups, pairRows);
  const numbers = rows.flatMap(({ lines }) => lines.map((line) => lineNumber(tensors, line)));
  const queries = rows.map(({ query }) => query.index);
  return {
    rows,
    tensors: {
      ...tensors,
      lines: integers([rows.length, records], numbers),
      queries: integers([rows.length], queries),
    },
  };
}

/** For each pointer of a kind in a row: the role of its line, and its place among the pointers read off a line. */
export function pointersOf({ records }: Architecture, kind: PointerKind): { role: number; place: number }[] {
  const kinds = Object.keys(POINTER_KINDS) as PointerKind[];
  const first = kinds
    .slice(0, kinds.indexOf(kind))
    .reduce((total, earlier) => total + POINTER_KINDS[earlier], 0);
  const [firstRole, roles] =
    kind === 'witnesses' ? [1, RULES] : kind === 'opcodes' ? [1, records - 1] : [0, 1];
  return Array.from({ length: roles * POINTER_KINDS[kind] }, (_, index) => ({
    role: firstRole + Math.floor(index / POINTER_KINDS[kind]),
    place: first + (index % POINTER_KINDS[kind]),
  }));
}

/**
 * Each kind of pointer adds its mean loss. A pointer's loss is that of choosing its line plus that of choosing
 * within the line, so the targets are weights on those choices: `roles.weights` is [row, role, line],
 * `GROUP.spans` marks [line, pointer, position] and `GROUP.weights` is [line, pointer].
 */
function pointerTargets(
  architecture: Architecture,
  sources: readonly SupervisedSource[],
  batch: Batch,
): HostTensors {
  const { records } = architecture;
  const kinds = pointerKinds(architecture);
  const roles = floats([sources.length, records, records]);
  const targets: Record<string, HostTensor> = { 'roles.weights': roles };
  for (const group of GROUPS) {
    const [lines, length] = batch.tensors[`${group}.tokens`]?.shape ?? [];
    if (!lines) continue;
    const pointers = group === 'query' ? 1 : kinds.reduce((total, kind) => total + POINTER_KINDS[kind], 0);
    targets[`${group}.spans`] = floats([lines, pointers, length!]);
    targets[`${group}.weights`] = floats([lines, pointers]);
  }
  const aim = ({ group, index, start }: Placement, place: number, span: Span, weight: number): void => {
    const { shape, data } = targets[`${group}.spans`]!;
    const pointer = index * shape[1]! + place;
    const origin = pointer * shape[2]! + 1 - start;
    data.fill(1, origin + span[0], origin + span[1]);
    targets[`${group}.weights`]!.data[pointer]! += weight;
  };

  const pointers = kinds.map((kind) => [kind, pointersOf(architecture, kind)] as const);
  sources.forEach(({ spans }, row) => {
    const { lines, query } = batch.rows[row]!;
    const lineOf = spans.lines.map(([start]) => lines.findIndex((line) => line.start === start));
    const choose = (role: number, weight: number): void => {
      roles.data[(row * records + role) * records + lineOf[role]!]! += weight;
    };
    lineOf.forEach((_, role) => choose(role, 1 / (sources.length * records)));
    aim(query, 0, spans.query[0]!, 1 / sources.length);
    for (const [kind, places] of pointers) {
      const weight = 1 / (sources.length * spans[kind].filter(Boolean).length);
      places.forEach(({ role, place }, index) => {
        if (!spans[kind][index]) return;
        choose(role, weight);
        aim(lines[lineOf[role]!]!, place, spans[kind][index], weight);
      });
    }
  });
  return targets;
}

const FIELD_CLASSES = {
  initial: PERMUTATIONS.length,
  cards: PERMUTATIONS.length,
  references: RULES,
  halts: 2,
  query: DEGREE,
} as const satisfies Record<keyof Categories, number>;
export type Field = keyof typeof FIELD_CLASSES;
export const FIELDS = Object.keys(FIELD_CLASSES) as Field[];

/** A batch with its targets. Labels are one-hot, [family, view, slot, class], and all zero where there is none. */
export function encodeFamilies(
  architecture: Architecture,
  families: readonly (readonly SupervisedSource[])[],
): HostTensors {
  const sources = families.flat();
  const batch = encodeSources(architecture, sources);
  const labels = FIELDS.map((field) => {
    const values = sources.flatMap((source) => source.labels[field]);
    const classes = FIELD_CLASSES[field];
    const oneHot = floats([families.length, families[0]!.length, values.length / sources.length, classes]);
    values.forEach((value, index) => value !== null && (oneHot.data[index * classes + value] = 1));
    return [`${field}.labels`, oneHot] as const;
  });
  return { ...batch.tensors, ...pointerTargets(architecture, sources, batch), ...Object.fromEntries(labels) };
}
