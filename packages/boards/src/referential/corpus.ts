/** Checks across the splits of a corpus: as gates for a run's boards, and as refusals for a user's. */
import { InputError } from '@r12/custody/errors';
import { atMost, exactly, type Gate } from '@r12/evaluation';
import { compareGrams, gramOverlap, type OffsetTokenizer, type Overlap } from '@r12/text';
import { auditEntries, auditRows, describeBadRow } from './audit.ts';
import { operationDonors, queryDonors } from './derange.ts';
import { readEntries, rowsOf } from './read.ts';
import { namesOf, type Row } from './row.ts';
import { shortcutCeilings, type Shortcuts } from './shortcuts.ts';

type Splits = Readonly<Record<string, readonly Row[]>>;

function eachSplit<Value>(splits: Splits, of: (rows: readonly Row[]) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries(splits).map(([split, rows]) => [split, of(rows)]));
}

const SHARED = { prompts: 'prompts', names: 'names', grams: 'word 13-grams' } as const;

function overlaps(splits: Splits): [keyof typeof SHARED, Overlap[]][] {
  const questions = (rows: readonly Row[]): string[] => rows.map(({ question }) => question);
  return [
    ['prompts', compareGrams(eachSplit(splits, (rows) => new Set(questions(rows))))],
    ['names', compareGrams(eachSplit(splits, namesOf))],
    ['grams', gramOverlap(eachSplit(splits, questions))],
  ];
}

function largestQueryShare(rows: readonly Row[]): number {
  const counts = [0, 1, 2].map((position) => rows.filter(({ query }) => query.position === position).length);
  return Math.max(...counts) / rows.length;
}

export interface CorpusAudit {
  readonly gates: Gate[];
  readonly shortcuts: Record<string, Shortcuts>;
}

/** Gate ids start with `prefix`. The shortcut thresholds follow from the quartets, so they hold at any size. */
export function auditCorpus(splits: Splits, tokenizer: OffsetTokenizer, prefix = 'board'): CorpusAudit {
  const shortcuts = eachSplit(splits, (rows) => shortcutCeilings(rows, tokenizer));
  const own = Object.entries(splits).flatMap(([split, rows]) => {
    const id = `${prefix}.${split}`;
    const { queryPosition, tokenBag } = shortcuts[split]!;
    const queries = atMost(
      `${id}.queries`,
      'Largest share of one query position',
      largestQueryShare(rows),
      1 / 2,
    );
    return [
      exactly(
        `${id}.rows`,
        'Rows that fail re-execution, or a span or quartet check',
        auditRows(rows).length,
        0,
      ),
      // Training rows are never deranged.
      ...(split === 'train' ? [] : [queries]),
      atMost(`${id}.position-shortcut`, 'Best accuracy from the query position alone', queryPosition, 1 / 2),
      atMost(
        `${id}.bag-shortcut`,
        'Best accuracy from the token bag, on canonical rows and twins',
        tokenBag,
        2 / 3,
      ),
    ];
  });
  const across = overlaps(splits).map(([what, pairs]) => {
    const shared = pairs.reduce((total, pair) => total + pair.shared, 0);
    return exactly(`${prefix}.shared-${what}`, `Distinct ${SHARED[what]} that two splits share`, shared, 0);
  });
  return { gates: [...own, ...across], shortcuts };
}

/** A user's board, audited. Its recorded token fields may be those of any tokenizer. */
export function readUserBoard(file: Uint8Array, source: string): Row[] {
  const entries = readEntries(file, source);
  const bad = auditEntries(entries);
  if (bad[0]) {
    throw new InputError(
      `${source}, ${describeBadRow(bad[0])}. Bad rows in all: ${bad.length}. \`r12 board audit\` names each.`,
    );
  }
  return rowsOf(entries, source);
}

export interface BoardUse {
  /** Whether the study deranges the development rows, which must then allow it. */
  readonly deranged?: boolean;
}

/** Refuses a pair that shares anything, or whose development rows cannot be scored by surface. */
export function requireHeldOut(
  train: readonly Row[],
  development: readonly Row[],
  { deranged = true }: BoardUse = {},
): void {
  for (const [what, [pair]] of overlaps({ train, development })) {
    if (pair!.shared === 0) continue;
    throw new InputError(
      `The training and development boards share ${pair!.shared} ${SHARED[what]}, such as ` +
        `${JSON.stringify(pair!.example)}. Development must be held out: give it ${SHARED[what]} of its own.`,
    );
  }
  const free = development.find(({ surface_type }) => surface_type === 'free');
  if (free)
    throw new InputError(`Development row ${free.id} is free. Only training rows may be outside a quartet.`);
  if (deranged) for (const donors of [queryDonors, operationDonors]) donors(development);
}
