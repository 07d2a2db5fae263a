import fc from 'fast-check';
import { gramOverlap } from '../src/index.ts';

test('case and punctuation do not hide a shared window of 13 words', () => {
  const words = [...'abcdefghijklm'];
  const overlap = gramOverlap({
    train: [`x ${words.join(' ')}`],
    development: [`${words.join(', ').toUpperCase()}!`],
    confirmation: [words.slice(0, 12).join(' '), 'm'],
  });
  expect(overlap.map(({ shared }) => shared)).toEqual([1, 0, 0]);
  expect(overlap[0]).toMatchObject({ splits: ['train', 'development'], example: words.join(' ') });
});

test('the count is that of comparing every window', () => {
  const texts = (letters) => fc.array(fc.array(fc.constantFrom(...letters)).map((words) => words.join(' ')));
  const windows = (list) =>
    new Set(list.flatMap((text) => [...text.matchAll(/(?=(\w \w \w))/g)].map((match) => match[1])));
  fc.assert(
    fc.property(texts('abc'), texts('bcd'), (first, second) => {
      const expected = [...windows(first)].filter((gram) => windows(second).has(gram));
      expect(gramOverlap({ first, second }, 3)[0].shared).toBe(expected.length);
    }),
  );
});
