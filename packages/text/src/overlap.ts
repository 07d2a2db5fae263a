/** Word n-grams that occur in more than one split. The count is exact: nothing is hashed or sampled. */

export interface Overlap {
  readonly splits: readonly [string, string];
  /** Distinct n-grams that both splits hold. */
  readonly shared: number;
  readonly example: string | null;
}

/** Lower case, split at everything but letters and digits. */
export function normalizedWords(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Adds each window of `size` words to `grams`, except those that hold a word of `skipped`. */
export function collectGrams(
  words: readonly string[],
  size: number,
  skipped: Pick<ReadonlySet<string>, 'has'>,
  grams: Set<string>,
): void {
  let run = 0;
  for (let end = 1; end <= words.length; end++) {
    run = skipped.has(words[end - 1]!) ? 0 : run + 1;
    if (run >= size) grams.add(words.slice(end - size, end).join(' '));
  }
}

/** One entry for each pair of splits. */
export function compareGrams(grams: Readonly<Record<string, ReadonlySet<string>>>): Overlap[] {
  const names = Object.keys(grams);
  return names.flatMap((first, position) =>
    names.slice(position + 1).map((second): Overlap => {
      const shared = [...grams[first]!].filter((gram) => grams[second]!.has(gram));
      return { splits: [first, second], shared: shared.length, example: shared[0] ?? null };
    }),
  );
}

/** The normalized word n-grams that each pair of splits shares. No window spans two texts. */
export function gramOverlap(splits: Readonly<Record<string, readonly string[]>>, size = 13): Overlap[] {
  // A window with a word that only one split uses cannot be shared, so it need not be kept.
  const firstUser = new Map<string, string>();
  const common = new Set<string>();
  for (const [split, texts] of Object.entries(splits)) {
    for (const text of texts) {
      for (const word of normalizedWords(text)) {
        const user = firstUser.get(word);
        if (user === undefined) firstUser.set(word, split);
        else if (user !== split) common.add(word);
      }
    }
  }
  const exclusive = { has: (word: string) => !common.has(word) };
  const grams: Record<string, Set<string>> = {};
  for (const [split, texts] of Object.entries(splits)) {
    grams[split] = new Set();
    for (const text of texts) collectGrams(normalizedWords(text), size, exclusive, grams[split]);
  }
  return compareGrams(grams);
}
