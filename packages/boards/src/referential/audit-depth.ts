/** The audit of a depth board. */
import { exactly, type Gate } from '@r12/evaluation';
import type { OffsetTokenizer } from '@r12/text';
import { rowFaults } from './audit-row.ts';
import type { DepthRow } from './generate.ts';
import { executeBySwaps } from './machine.ts';
import { namesOf } from './row.ts';

function isSound({ initial_order, program, query, answer, depth, chunks }: DepthRow): boolean {
  const told = chunks.flatMap((chunk) => chunk.program).slice(0, depth);
  return (
    chunks.length === Math.ceil(depth / 2) &&
    JSON.stringify(told) === JSON.stringify(program) &&
    executeBySwaps(initial_order, program)[query.position] === answer &&
    chunks.every(
      (chunk) =>
        rowFaults(chunk).length === 0 &&
        String(chunk.initial_order) === String(initial_order) &&
        chunk.query.position === query.position,
    )
  );
}

/** `seen` holds the names of the earlier boards. A name that is longer than all of them is also unseen. */
export function auditDepthBoard(
  rows: readonly DepthRow[],
  tokenizer: OffsetTokenizer,
  seen: ReadonlySet<string>,
): Gate[] {
  const lengths = (names: ReadonlySet<string>): number[] =>
    [...names].map((name) => tokenizer.wordIds(name).length);
  const longest = lengths(seen).reduce((most, length) => Math.max(most, length), 0);
  const short = lengths(namesOf(rows.flatMap(({ chunks }) => chunks))).filter((length) => length <= longest);
  const unsound = rows.filter((row) => !isSound(row));
  return [
    exactly(
      'depth-board.rows',
      'Programs that fail re-execution, or that their texts do not tell',
      unsound.length,
      0,
    ),
    exactly(
      'depth-board.names',
      `Names of no more tokens than the longest seen, ${longest}`,
      short.length,
      0,
    ),
  ];
}
