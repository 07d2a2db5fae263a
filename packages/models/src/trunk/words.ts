/** What a stand-in can know of a token from the tokens up to it. */
import type { TokenRow } from './trunk.ts';

/** For each token of a row. A word is known by its first token; `none` stands where there is no word yet. */
export interface Words {
  readonly none: number;
  /** How many words began before the token's own. */
  readonly index: Int32Array;
  /** The first token of each word. */
  readonly heads: readonly number[];
}

const STARTS_WITH_LETTER = /^[\p{L}\p{N}-]/u;
const ENDS_WITH_LETTER = /[\p{L}\p{N}-]$/u;

/**
 * A word is a run of letters, digits and hyphens, or any other mark, so a hyphenated name is one word. White space
 * of any kind only parts words. `pieces` is each token's text as it stands in a source.
 */
export function wordReader(pieces: readonly string[]): (row: TokenRow) => Words {
  const blank = pieces.map((piece) => piece.trim() === '');
  const continues = pieces.map((piece) => STARTS_WITH_LETTER.test(piece));
  const open = pieces.map((piece) => ENDS_WITH_LETTER.test(piece));
  return (row) => {
    const index = new Int32Array(row.length);
    const heads: number[] = [];
    for (let position = 0; position < row.length; position++) {
      const token = row[position]!;
      const inWord = position > 0 && open[row[position - 1]!] && continues[token];
      if (!inWord && !blank[token]) heads.push(token);
      index[position] = blank[token] ? heads.length : heads.length - 1;
    }
    return { none: pieces.length, index, heads };
  };
}

/** For each token, the word that stands `distance` words before its own. */
export function wordBefore({ none, index, heads }: Words, distance: number): Int32Array {
  return index.map((word) => heads[word - distance] ?? none);
}
