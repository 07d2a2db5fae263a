/** RGDE's stand-in. A long name moves every later token, but no line and no word. */
import type { Recipe } from './stand-in.ts';
import { wordBefore, wordReader } from './words.ts';

const MOST_LINES = 32;
const MOST_WORDS_IN_A_LINE = 48;

export const LINE_RECIPE: Recipe = {
  caveat: 'The line and the word position are structure that a trained trunk would have to find for itself.',
  of(pieces) {
    const readWords = wordReader(pieces);
    const endsLine = pieces.map((piece) => piece.includes('\n'));
    return {
      features: [
        { name: 'token', values: pieces.length },
        { name: 'previous word', values: pieces.length + 1 },
        { name: 'line', values: MOST_LINES },
        { name: "word's position in its line", values: MOST_WORDS_IN_A_LINE },
      ],
      read(row) {
        const words = readWords(row);
        const [lines, places] = [new Int32Array(row.length), new Int32Array(row.length)];
        let firstWord = 0;
        for (let position = 1; position < row.length; position++) {
          const isNew = endsLine[row[position - 1]!]!;
          if (isNew) firstWord = words.index[position]!;
          lines[position] = lines[position - 1]! + Number(isNew);
          places[position] = words.index[position]! - firstWord;
        }
        return [row, wordBefore(words, 1), lines, places];
      },
    };
  },
};
