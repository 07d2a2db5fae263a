/** Rows as tokens. Gold positions always come from the character spans, under the run's own tokenizer. */
import { OffsetTokenizer, overlappingTokens, syllableTokenizer, type Tokens } from '@r12/text';
import { KINDS, ROLES, type Row } from './row.ts';
import { boardWords } from './wording.ts';

export interface EncodedRow extends Tokens {
  /** For each of `ROLES`, the positions of the tokens that overlap its span. */
  readonly gold: readonly (readonly number[])[];
  /** For each operation, its index in `KINDS`. */
  readonly kinds: readonly number[];
}

/** One token for each word of our sentences, and one for each syllable of a name. */
export function defaultTokenizer(): OffsetTokenizer {
  return new OffsetTokenizer(new TextEncoder().encode(syllableTokenizer(boardWords())));
}

export function encodeRow(
  { question, spans, program }: Row,
  tokenizer: Pick<OffsetTokenizer, 'encode'>,
): EncodedRow {
  const tokens = tokenizer.encode(question);
  return {
    ids: tokens.ids,
    starts: tokens.starts,
    ends: tokens.ends,
    gold: ROLES.map((role) => overlappingTokens(tokens, spans[role].start, spans[role].end)),
    kinds: program.map(({ kind }) => KINDS.indexOf(kind)),
  };
}
