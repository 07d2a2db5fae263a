import { createRandom } from '@r12/worlds/random';
import { freshNames, hexDigits, syllables } from '../src/index.ts';

test('names have their shape, repeat with the seed and are never given twice', () => {
  const taken = new Set();
  const first = freshNames(createRandom(1, 'names'), 3000, syllables(2), taken);
  const second = freshNames(createRandom(1, 'names'), 2000, syllables(2), taken);
  expect(new Set([...first, ...second]).size).toBe(5000);
  expect(first.every((name) => /^([^aeiou][aeiou]){2}$/.test(name))).toBe(true);
  expect(freshNames(createRandom(1, 'names'), 3000, syllables(2))).toEqual(first);
});

test('a shape can be used up, and then says so', () => {
  const [random, taken] = [createRandom(2, 'names'), new Set(['other'])];
  expect(freshNames(random, 16, ['e', ...hexDigits(1)], taken)).toHaveLength(16);
  expect(() => freshNames(random, 1, ['e', ...hexDigits(1)], taken)).toThrow('has 0 left');
});
