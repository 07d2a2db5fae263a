/** Admission of text from elsewhere. It may reword a row; it never supplies a target. */
import { InputError } from '@r12/custody';
import { collectGrams, normalizedWords, type WordCodec } from '@r12/text';
import { GRAM_WORDS, latentMeanings, sameStatements } from './audit/texts.ts';
import type { Core } from './core.ts';
import type { Segment } from './grammar.ts';
import { ROWS_PER_CORE, WIDTHS } from './layout.ts';
import { tabulate } from './lists.ts';
import { NAMES } from './names.ts';
import type { Owner } from './rules.ts';
import { parseCommand, parseQuery, parseWorld } from './second/parser.ts';
import { textsOfRow } from './views.ts';
import { SEGMENTS, widthUsed } from './widths.ts';

export type Paraphrase = Readonly<Record<Segment, string>>;

export type Admission =
  | { readonly admitted: true; readonly tokens: Readonly<Record<Segment, number[]>> }
  | { readonly admitted: false; readonly reason: string };

function tokensOf(
  paraphrase: Paraphrase,
  core: Core,
  row: number,
  owner: Owner,
  codec: WordCodec,
): Record<Segment, number[]> {
  const words = tabulate(
    SEGMENTS,
    (segment): string[] => paraphrase[segment].toLowerCase().match(/[\p{L}\p{N}]+|\S/gu) ?? [],
  );
  const long = SEGMENTS.find((segment) => widthUsed(segment, words[segment].length) > WIDTHS[segment]);
  const tokens = tabulate(SEGMENTS, (segment) => (long ? [] : codec.encode(words[segment])));
  const wide =
    long ?? SEGMENTS.find((segment) => widthUsed(segment, tokens[segment].length) > WIDTHS[segment]);
  if (wide) throw new InputError(`The ${wide} does not fit ${WIDTHS[wide]} tokens.`);

  const world = parseWorld(words.world);
  const meanings = {
    world: world.statements,
    command: parseCommand(words.command, world),
    query: [parseQuery(words.query, world)],
  };
  const [latent, texts] = [latentMeanings(core), textsOfRow(row)];
  const other = SEGMENTS.find(
    (segment) => !sameStatements(meanings[segment], latent[segment][texts[segment] >> 1]!),
  );
  if (other) throw new InputError(`The ${other} does not mean what the row's ${other} means.`);

  const foreign = [...world.names.keys()].find((name) => !NAMES[owner].includes(name));
  if (foreign)
    throw new InputError(`"${foreign}" is not one of ${owner}'s names: ${NAMES[owner].join(', ')}.`);
  const unnamed = new Set<string>();
  collectGrams(
    normalizedWords(SEGMENTS.map((segment) => paraphrase[segment]).join(' ')),
    GRAM_WORDS,
    new Set(NAMES[owner]),
    unnamed,
  );
  if (unnamed.size > 0)
    throw new InputError(`"${[...unnamed][0]}" holds no name, so another split could share it.`);
  return tokens;
}

/** Admits it only if it fits the widths, parses to the row's own statements and keeps to its owner's names. */
export function admitParaphrase(
  paraphrase: Paraphrase,
  core: Core,
  row: number,
  owner: Owner,
  codec: WordCodec,
): Admission {
  if (!Number.isInteger(row) || row < 0 || row >= ROWS_PER_CORE)
    throw new InputError(`A core has rows 0 to ${ROWS_PER_CORE - 1}, not ${row}.`);
  const missing = SEGMENTS.find((segment) => typeof paraphrase[segment] !== 'string');
  if (missing) throw new InputError(`A paraphrase needs its ${missing} as text.`);
  try {
    return { admitted: true, tokens: tokensOf(paraphrase, core, row, owner, codec) };
  } catch (error) {
    if (error instanceof InputError) return { admitted: false, reason: error.message };
    throw error;
  }
}
