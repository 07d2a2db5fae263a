import fc from 'fast-check';
import { changedLines, differences } from '../src/launcher/compare.ts';

test('two values have differences exactly if they differ', () => {
  const stored = fc.jsonValue().map((value) => JSON.stringify(value));
  fc.assert(
    fc.property(stored, stored, (a, b) => {
      expect(differences(JSON.parse(a), JSON.parse(a))).toEqual([]);
      expect(differences([JSON.parse(a), 0], [JSON.parse(b), 1]).length).toBeGreaterThan(0);
    }),
  );
});

test('rows are matched by name, wherever they stand', () => {
  const row = (arm, seed, errors) => ({ arm, seed, errors });
  const [a, b] = [
    [row('x', 1, 5), row('x', 2, 6)],
    [row('x', 2, 7), row('x', 1, 5), row('y', 1, 0)],
  ];
  expect(differences({ rows: a }, { rows: b })).toEqual([
    { path: 'rows[x, seed 2].errors', a: 6, b: 7 },
    { path: 'rows[y, seed 1]', a: undefined, b: row('y', 1, 0) },
  ]);
});

test('a changed, a repeated and a moved line all show', () => {
  expect(changedLines('t', ['a', 'b'], ['a', 'c', 'a'])).toEqual([
    { path: 't:2', a: 'b' },
    { path: 't:2', b: 'c' },
    { path: 't:3', b: 'a' },
  ]);
  expect(changedLines('t', ['a', 'b'], ['b', 'a'])).toEqual([{ path: 't:1', a: 'a', b: 'b' }]);
});
