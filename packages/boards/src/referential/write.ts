/** Rows as JSON Lines. */
import { sha256 } from '@r12/custody';
import { type OffsetTokenizer, overlappingTokens } from '@r12/text';
import { formatLines } from '../lines.ts';
import { executeBySwaps } from './machine.ts';
import { type Factors, ROLES, type Row } from './row.ts';

function factorSignature(factors: Factors): string {
  return JSON.stringify(factors, Object.keys(factors).toSorted());
}

/** The row with the fields that describe its tokens. */
export function withTokens(row: Row, tokenizer: OffsetTokenizer): Row {
  const tokens = tokenizer.encode(row.question);
  const spans = { ...row.spans };
  for (const role of ROLES) {
    const { start, end, text } = spans[role];
    const positions = overlappingTokens(tokens, start, end);
    const ids = positions.map((position) => tokens.ids[position]!);
    spans[role] = { start, end, text, token_positions: positions, token_ids: ids };
  }
  const bag: [number, number][] = [];
  for (const id of tokens.ids.toSorted()) {
    if (bag.at(-1)?.[0] === id) bag.at(-1)![1]++;
    else bag.push([id, 1]);
  }
  const hash = sha256(`[${tokens.ids.join()}]`);
  return { ...row, spans, token_count: tokens.ids.length, token_ids_sha256: hash, token_bag: bag };
}

function withEveryField(row: Row, tokenizer: OffsetTokenizer): object {
  return {
    ...withTokens(row, tokenizer),
    halt: 'stop',
    ...(row.factors && {
      schema: 'r12_referential_literal_pointer_factorized_row_v1',
      factor_signature: factorSignature(row.factors),
      executor_agreement:
        String(executeBySwaps(row.initial_order, row.program)) === String(row.terminal_order),
    }),
  };
}

/** With a tokenizer, every published field. Without, only those that cannot be derived: half the bytes. */
export function formatBoard(rows: readonly Row[], tokenizer?: OffsetTokenizer): Uint8Array {
  return formatLines(tokenizer ? rows.map((row) => withEveryField(row, tokenizer)) : rows);
}
