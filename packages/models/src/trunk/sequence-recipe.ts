/** The pointer compiler's stand-in. Its protocol forbids line boundaries, so a line break is a token like any other. */
import type { Recipe } from './stand-in.ts';
import { wordBefore, wordReader } from './words.ts';

const MOST_TOKENS = 256;

export const SEQUENCE_RECIPE: Recipe = {
  caveat: 'It is given no line number and no position within a line.',
  of(pieces) {
    const readWords = wordReader(pieces);
    const values = pieces.length + 1;
    return {
      features: [
        { name: 'token', values },
        { name: 'first token of its word', values },
        { name: 'previous word', values },
        { name: 'word before that', values },
        { name: "token's position in the source", values: MOST_TOKENS, ordered: true },
      ],
      read(row) {
        const words = readWords(row);
        // A blank token belongs to the word that follows it, which must not be seen yet.
        const own = wordBefore(words, 0).map((head, position) =>
          pieces[row[position]!]!.trim() === '' ? words.none : head,
        );
        const positions = Int32Array.from(row, (_, position) => position);
        return [row, own, wordBefore(words, 1), wordBefore(words, 2), positions];
      },
    };
  },
};
