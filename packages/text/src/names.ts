/** Names that carry no information: each character is drawn on its own, and no name is given twice. */
import type { Random } from '@r12/worlds/random';

/** The characters allowed at each position of a name. */
export type NameShape = readonly string[];

const CONSONANTS = 'bdfghklmnprstvz';
const VOWELS = 'aeiou';

/** Consonant and vowel, `count` times: `syllables(2)` gives names such as `mira`. */
export function syllables(count: number): NameShape {
  return Array.from({ length: count }, () => [CONSONANTS, VOWELS]).flat();
}

/** Every syllable that `syllables` can give. */
export const SYLLABLES: readonly string[] = [...CONSONANTS].flatMap((consonant) =>
  [...VOWELS].map((vowel) => consonant + vowel),
);

export function hexDigits(count: number): NameShape {
  return Array<string>(count).fill('0123456789abcdef');
}

/** Draws names that are not in `taken`, and adds them to it. Share one set to keep splits disjoint. */
export function freshNames(
  random: Random,
  count: number,
  shape: NameShape,
  taken = new Set<string>(),
): string[] {
  const possible = shape.reduce((product, characters) => product * new Set(characters).size, 1);
  // Counting is a pass over `taken`, so it is done only when the names could run out.
  if (taken.size + count > possible) {
    const fits = (name: string): boolean =>
      name.length === shape.length && shape.every((characters, index) => characters.includes(name[index]!));
    const free = possible - [...taken].filter(fits).length;
    if (count > free)
      throw new RangeError(`Asked for ${count} fresh names, but this shape has ${free} left.`);
  }
  const names: string[] = [];
  while (names.length < count) {
    const name = shape.map((characters) => characters[random.integer(characters.length)]).join('');
    if (!taken.has(name)) names.push(name);
    taken.add(name);
  }
  return names;
}
