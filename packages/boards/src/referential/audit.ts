/** Audits one board: each row alone, then against its quartet and the rest of the file. */
import type { OffsetTokenizer } from '@r12/text';
import { rolesInTextOrder, rowFaults } from './audit-row.ts';
import { groupBy } from './group.ts';
import { programKey, quartetPrograms } from './machine.ts';
import type { Entry } from './read.ts';
import { KINDS, type Row, SURFACES } from './row.ts';

export interface BadRow {
  readonly line: number;
  readonly id: string | undefined;
  readonly faults: string[];
}

type Placed = Extract<Entry, { row: Row }>;
type Finding = readonly [entry: Placed, fault: string];

/** The text around the spans, and the words in them. */
function takeApart(row: Row): { frame: string; words: string } {
  let [frame, shown] = ['', 0];
  const words = rolesInTextOrder(row).map((role) => {
    frame += `${row.question.slice(shown, row.spans[role].start)}\0`;
    shown = row.spans[role].end;
    return row.spans[role].text;
  });
  return { frame: frame + row.question.slice(shown), words: words.toSorted().join() };
}

/** Equal frames show that a twin has the canonical row's rendering and distractor. */
function* twinFaults(twin: Row, canonical: Row): Generator<string> {
  if (twin.answer === canonical.answer) yield "has the canonical row's answer";
  const [own, shared] = [takeApart(twin), takeApart(canonical)];
  if (own.frame !== shared.frame) yield 'differs from the canonical row outside the spans';
  else if (own.words !== shared.words) yield "does not have the canonical row's words";
  if (twin.token_bag && canonical.token_bag && twin.token_bag.join() !== canonical.token_bag.join()) {
    yield "does not have the canonical row's token_bag";
  }
}

function* surfaceFaults(row: Row, canonical: Row): Generator<string> {
  if (row.surface_type === 'canonical' || row.surface_type === 'free') return;
  if (row.initial_order.join() !== canonical.initial_order.join()) {
    return yield "does not have the canonical row's initial_order";
  }
  if (row.query.position !== canonical.query.position) yield "does not have the canonical row's query";
  const program = quartetPrograms(canonical.program)[row.surface_type];
  if (programKey(row) !== programKey({ initial_order: row.initial_order, program })) {
    yield `its program is not the ${row.surface_type} of the canonical row's`;
  }
  if (row.surface_type !== 'paraphrase') yield* twinFaults(row, canonical);
  else if (row.question === canonical.question) yield "repeats the canonical row's text";
}

/** `sound` rows passed alone. Only they are compared, so that one bad row does not make its neighbours bad. */
function* quartetFindings(
  members: Placed[],
  sound: (entry: Placed) => boolean,
  whole: boolean,
): Generator<Finding> {
  const bySurface = groupBy(members, ({ row }) => row.surface_type);
  const missing = SURFACES.filter((surface) => !bySurface.has(surface));
  const { group } = members[0]!.row;
  if (whole && missing.length > 0) yield [members[0]!, `quartet ${group} has no ${missing.join(' or ')} row`];
  for (const [surface, [, ...repeats]] of bySurface) {
    for (const repeat of repeats) yield [repeat, `quartet ${group} already has its ${surface} row`];
  }
  const [canonical, paraphrase, order, binding] = SURFACES.map((surface) =>
    bySurface.get(surface)?.find(sound),
  );
  if (!canonical) return;
  for (const entry of [paraphrase, order, binding]) {
    if (entry) for (const fault of surfaceFaults(entry.row, canonical.row)) yield [entry, fault];
  }
  if (order && binding && programKey(order.row) === programKey(binding.row)) {
    yield [binding, "has the order twin's program"];
  }
}

/** No word may stand for both directions. The rarer use is the bad one, and in a tie both are. */
function* directionFindings(entries: readonly Placed[]): Generator<Finding> {
  const uses = entries.flatMap((entry) =>
    [entry.row.spans['op0.kind'], entry.row.spans['op1.kind']].map(({ text }, step) => ({
      entry,
      word: text.toLowerCase(),
      kind: entry.row.program[step]!.kind,
    })),
  );
  for (const [word, all] of groupBy(uses, (use) => use.word)) {
    for (const kind of KINDS) {
      const own = all.filter((use) => use.kind === kind);
      if (2 * own.length > all.length) continue;
      for (const { entry } of own) yield [entry, `"${word}" stands for ${kind} here, but not elsewhere`];
    }
  }
}

function* repeatedIds(entries: readonly Placed[]): Generator<Finding> {
  const lines = new Map<string, number>();
  for (const entry of entries) {
    const earlier = lines.get(entry.row.id);
    if (earlier === undefined) lines.set(entry.row.id, entry.line);
    else yield [entry, `line ${earlier} has the same id`];
  }
}

const quartetKey = ({ split, group }: { split?: string | undefined; group?: number | undefined }): string =>
  `${group} ${split}`;

/** Every bad row, in the order of the file. */
export function auditEntries(entries: readonly Entry[], tokenizer?: OffsetTokenizer): BadRow[] {
  const bad = new Map<number, BadRow>();
  function note(line: number, id: string | undefined, fault: string): void {
    if (!bad.has(line)) bad.set(line, { line, id, faults: [] });
    bad.get(line)!.faults.push(fault);
  }
  function noteAll(findings: Iterable<Finding>): void {
    for (const [{ line, row }, fault] of findings) note(line, row.id, fault);
  }

  const placed = entries.filter((entry) => 'row' in entry);
  const misshapen = entries.filter((entry) => 'misshapen' in entry);
  for (const entry of misshapen) note(entry.line, entry.id, entry.misshapen);
  for (const { line, row } of placed)
    for (const fault of rowFaults(row, tokenizer)) note(line, row.id, fault);
  const unsound = new Set(bad.keys());
  const sound = ({ line }: Placed): boolean => !unsound.has(line);

  const damaged = new Set(misshapen.map(quartetKey));
  const members = placed.filter(({ row }) => row.surface_type !== 'free');
  for (const [key, quartet] of groupBy(members, ({ row }) => quartetKey(row))) {
    noteAll(quartetFindings(quartet, sound, !damaged.has(key)));
  }
  noteAll(directionFindings(placed.filter(sound)));
  noteAll(repeatedIds(placed));
  return [...bad.values()].toSorted((first, second) => first.line - second.line);
}

/** As if the rows were the lines of a file. */
export function auditRows(rows: readonly Row[], tokenizer?: OffsetTokenizer): BadRow[] {
  return auditEntries(
    rows.map((row, index) => ({ line: index + 1, row })),
    tokenizer,
  );
}

export function describeBadRow({ line, id, faults }: BadRow): string {
  return `line ${line}${id === undefined ? '' : ` (${id})`}: ${faults.join('; ')}`;
}
