/** Reads plain or gzipped JSON Lines, and checks each row's shape. What a row claims is the audit's business. */
import { InputError } from '@r12/custody/errors';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { NEWLINE } from '../lines.ts';
import { KINDS, type Role, ROLES, type Row, SURFACES, WORD } from './row.ts';

export const LIMITS = {
  bytes: 2 ** 29,
  lines: 2 ** 20,
  lineBytes: 2 ** 18,
  questionLength: 2 ** 13,
} as const;

/** A file that opens with this many misshapen rows is some other kind of file. */
const MOST_MISSHAPEN_AT_START = 100;

const count = z.int().nonnegative();
const label = z.string().min(1).max(200);
const name = label.regex(new RegExp(`^${WORD.source}$`), 'expected one word of ASCII letters or digits');
const order = z.array(name).length(3);
const span = z.object({
  start: count,
  end: count,
  text: label,
  token_positions: z.array(count).optional(),
  token_ids: z.array(count).optional(),
});

const rowSchema = z.object({
  id: label,
  split: label,
  group: count,
  surface_type: z.enum([...SURFACES, 'free']),
  renderer: label,
  question: z
    .string()
    .max(LIMITS.questionLength)
    .regex(/^[\t\n\r -~]*$/, 'expected printable ASCII text'),
  initial_order: order,
  program: z.array(z.object({ kind: z.enum(KINDS), entity: name, amount: z.literal([1, 2]) })).length(2),
  query: z.object({ kind: label, position: z.literal([0, 1, 2]) }),
  terminal_order: order,
  answer: name,
  spans: z.object(Object.fromEntries(ROLES.map((role) => [role, span])) as Record<Role, typeof span>),
  factors: z.record(z.string(), z.union([z.number(), z.string()])).optional(),
  neutral_anchor: name.optional(),
  token_count: count.optional(),
  token_ids_sha256: z.string().optional(),
  token_bag: z.array(z.tuple([count, count])).optional(),
}) satisfies z.ZodType<Row>;

/** What still identifies a misshapen row. */
const identitySchema = z
  .object({
    id: label.optional().catch(undefined),
    split: label.optional().catch(undefined),
    group: count.optional().catch(undefined),
  })
  .catch({});

/** A line that is not blank, counted from 1: a row, or why it is none. */
export type Entry =
  | { readonly line: number; readonly row: Row }
  | ({ readonly line: number; readonly misshapen: string } & z.infer<typeof identitySchema>);

function inflated(file: Uint8Array, source: string): Buffer {
  const tooLarge = new InputError(
    `${source} holds more than ${LIMITS.bytes / 2 ** 20} MiB, a board's limit.`,
  );
  if (file.length > LIMITS.bytes) throw tooLarge;
  if (file[0] !== 0x1f || file[1] !== 0x8b) return Buffer.from(file.buffer, file.byteOffset, file.length);
  try {
    return gunzipSync(file, { maxOutputLength: LIMITS.bytes, chunkSize: 2 ** 20 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') throw tooLarge;
    throw new InputError(`${source} is a damaged gzip file: ${(error as Error).message}.`);
  }
}

function entryOf(text: string, line: number, source: string): Entry {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(
      `${source}, line ${line}: expected one JSON row a line, in UTF-8: ${(error as Error).message}`,
    );
  }
  const { data, error } = rowSchema.safeParse(value);
  if (data) return { line, row: data };
  const { path, message } = error.issues[0]!;
  return { line, misshapen: `${path.join('.') || 'row'}: ${message}`, ...identitySchema.parse(value) };
}

/** `source` names the file in errors. At least one entry is a row. */
export function readEntries(file: Uint8Array, source: string): Entry[] {
  const bytes = inflated(file, source);
  const entries: Entry[] = [];
  let anyRow = false;
  for (let line = 1, start = 0; start < bytes.length; line++) {
    if (line > LIMITS.lines)
      throw new InputError(`${source} has more than ${LIMITS.lines} lines, a board's limit.`);
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    if (end - start > LIMITS.lineBytes) {
      throw new InputError(
        `${source}, line ${line}: expected one row a line, of at most ${LIMITS.lineBytes} bytes.`,
      );
    }
    // Trimming also drops a byte order mark and a carriage return.
    const text = bytes.toString('utf8', start, end).trim();
    start = end;
    if (text === '') continue;
    entries.push(entryOf(text, line, source));
    anyRow ||= 'row' in entries.at(-1)!;
    if (!anyRow && entries.length === MOST_MISSHAPEN_AT_START) break;
  }
  if (entries.length === 0) throw new InputError(`${source} holds no rows.`);
  // This throws, and names the first line.
  if (!anyRow) rowsOf(entries, source);
  return entries;
}

export function rowsOf(entries: readonly Entry[], source: string): Row[] {
  return entries.map((entry) => {
    if ('row' in entry) return entry.row;
    throw new InputError(`${source}, line ${entry.line}: not a referential row: ${entry.misshapen}.`);
  });
}

export function parseBoard(file: Uint8Array, source: string): Row[] {
  return rowsOf(readEntries(file, source), source);
}
