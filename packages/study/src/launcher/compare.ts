/** `r12 compare`: what differs between two runs. Both folders are data, and no study is loaded. */
import { isDeepStrictEqual } from 'node:util';
import { type Chain, parseStored, readInside } from '@r12/custody';
import { isFields } from '../configuration.ts';
import { frozenOf, PATHS } from '../layout.ts';
import type { Result } from '../result.ts';
import { openChain, type Verification, verifyRun } from './verify.ts';

/** A side is undefined where that run has no such value. */
export interface Difference {
  readonly path: string;
  readonly a: unknown;
  readonly b: unknown;
}

export type Comparison =
  | { readonly status: 'failed'; readonly folder: string; readonly problems: string[] }
  | {
      readonly status: 'compared';
      readonly freezes: readonly [string, string];
      /** Every part that was compared, in order. One that is the same has no differences. */
      readonly parts: Readonly<Record<string, Difference[]>>;
    };

const MOST_TEXT_BYTES = 16 * 2 ** 20;
/** Below this depth values are compared whole. */
const DEEPEST = 32;
const MOST_NAMING_FIELDS = 6;

/** Names the rows of two tables by their first few fields of text or seed, if those tell the rows of each apart. */
function byRowName(tables: readonly (readonly unknown[])[]): Map<string, unknown>[] | undefined {
  if (!tables.every((rows) => rows.every(isFields))) return undefined;
  const first = tables.find((rows) => rows.length > 0)![0]!;
  const naming = Object.keys(first).filter((key) => typeof first[key] === 'string' || key === 'seed');
  for (let count = 1; count <= Math.min(naming.length, MOST_NAMING_FIELDS); count++) {
    const nameOf = (row: Record<string, unknown>): string =>
      naming
        .slice(0, count)
        .map((key) => (typeof row[key] === 'string' ? row[key] : `${key} ${JSON.stringify(row[key])}`))
        .join(', ');
    const named = tables.map((rows) => new Map(rows.map((row) => [`[${nameOf(row)}]`, row])));
    if (named.every(({ size }, side) => size === tables[side]!.length)) return named;
  }
  return undefined;
}

/** Undefined for values that are shown whole, as a list of numbers is. */
function members(a: unknown, b: unknown): Map<string, unknown>[] | undefined {
  if (isFields(a) && isFields(b))
    return [a, b].map(
      (fields) => new Map(Object.entries(fields).map(([name, value]) => [`.${name}`, value])),
    );
  if (!Array.isArray(a) || !Array.isArray(b)) return undefined;
  const isFlat = [a, b].every((items) => items.every((item) => typeof item !== 'object'));
  if (isFlat && (a.length !== b.length || a.length <= 8)) return undefined;
  return (
    byRowName([a, b]) ?? [a, b].map((items) => new Map(items.map((item, index) => [`[${index}]`, item])))
  );
}

export function differences(a: unknown, b: unknown, path = '', depth = 0): Difference[] {
  const [first, second] = (depth < DEEPEST && members(a, b)) || [];
  if (!first || !second) return isDeepStrictEqual(a, b) ? [] : [{ path: path.replace(/^\./, ''), a, b }];
  return [...new Set([...first.keys(), ...second.keys()])].flatMap((key) =>
    differences(first.get(key), second.get(key), path + key, depth + 1),
  );
}

/** The lines that one text has more often than the other. */
export function changedLines(path: string, a: readonly string[], b: readonly string[]): Difference[] {
  const surplus = (lines: readonly string[], others: readonly string[]): [number, string][] => {
    const left = new Map<string, number>();
    for (const line of others) left.set(line, (left.get(line) ?? 0) + 1);
    return [...lines.entries()].filter(
      ([, line]) => left.set(line, (left.get(line) ?? 0) - 1).get(line)! < 0,
    );
  };
  const changed = [
    ...surplus(a, b).map(([index, line]) => ({ path: `${path}:${index + 1}`, a: line, b: undefined })),
    ...surplus(b, a).map(([index, line]) => ({ path: `${path}:${index + 1}`, a: undefined, b: line })),
  ];
  if (changed.length > 0 || isDeepStrictEqual(a, b)) return changed;
  const moved = a.findIndex((line, index) => line !== b[index]);
  return [{ path: `${path}:${moved + 1}`, a: a[moved], b: b[moved] }];
}

const isText = (path: string): boolean => path === PATHS.protocol || path.startsWith(`${PATHS.studyFiles}/`);

function linesOf({ root, freeze }: Chain, path: string): string[] {
  return Object.hasOwn(freeze!.files, path)
    ? readInside(root, path, MOST_TEXT_BYTES).toString().trimEnd().split('\n')
    : [];
}

/** A drawn seed is no part of the freeze, and is often all that two runs differ by. */
function drawnSeeds({ root, records }: Chain): Record<string, unknown> {
  const paths = records
    .flatMap(({ files }) => Object.keys(files))
    .filter((path) => /^seeds\/[^/]+\.json$/.test(path));
  const seedIn = (path: string): unknown =>
    (parseStored(path, readInside(root, path, MOST_TEXT_BYTES)) as { seed?: unknown } | null)?.seed;
  return Object.fromEntries(
    paths.map((path) => [path.slice('seeds/'.length, -'.json'.length), seedIn(path)]),
  );
}

function setupOf(chain: Chain): unknown {
  const { deviations: _, inputs, seeds, ...frozen } = frozenOf(chain);
  const hashes = (entries: [string, { sha256: string }][]): unknown =>
    Object.fromEntries(entries.map(([name, { sha256 }]) => [name, sha256]));
  const hashed = Object.entries(chain.freeze!.files).filter(
    ([path]) => !isText(path) && path !== PATHS.configuration,
  );
  return {
    ...frozen,
    seeds: { ...seeds, ...drawnSeeds(chain) },
    inputs: hashes(Object.entries(inputs)),
    files: hashes(hashed),
  };
}

function resultParts(
  name: string,
  a: Result | undefined,
  b: Result | undefined,
): Record<string, Difference[]> {
  if (!a || !b) return a === b ? {} : { [name]: [{ path: 'status', a: a?.status, b: b?.status }] };
  const [first, second] = [a, b].map(({ status, gates }) => ({
    status,
    gates: gates.map(({ id, passed, value, threshold }) => ({ id, passed, value, threshold })),
  }));
  return { [name]: differences(first, second), [`${name} metrics`]: differences(a.metrics, b.metrics) };
}

/** The hashes of both are checked first. A run that has no result yet is compared by its freeze. Timings are left out. */
export async function compareRuns(first: string, second: string): Promise<Comparison> {
  const runs: { chain: Chain; result?: Result; confirmation?: Result }[] = [];
  for (const folder of [first, second]) {
    const verification: Verification = await verifyRun(folder, async () => undefined);
    if (verification.status === 'failed') return { ...verification, folder };
    runs.push({ ...(verification.status === 'verified' && verification), chain: openChain(folder) });
  }
  const both = <Value>(read: (run: (typeof runs)[number]) => Value): [Value, Value] => [
    read(runs[0]!),
    read(runs[1]!),
  ];
  const texts = new Set(both(({ chain }) => Object.keys(chain.freeze!.files).filter(isText)).flat());
  const finished = runs.every(({ result }) => result);
  return {
    status: 'compared',
    freezes: both(({ chain }) => chain.freeze!.digest.sha256),
    parts: {
      Setup: differences(...both(({ chain }) => setupOf(chain))),
      Configuration: differences(
        ...both(({ chain }) =>
          parseStored(PATHS.configuration, readInside(chain.root, PATHS.configuration, MOST_TEXT_BYTES)),
        ),
      ),
      'Protocol text': [...texts].flatMap((path) =>
        changedLines(path, ...both(({ chain }) => linesOf(chain, path))),
      ),
      Deviations: changedLines(
        'deviation',
        ...both(({ chain, result }) => (finished ? result! : frozenOf(chain)).deviations),
      ),
      ...resultParts('Result', ...both(({ result }) => result)),
      ...resultParts('Confirmation', ...both(({ confirmation }) => confirmation)),
    },
  };
}
