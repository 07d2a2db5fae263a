import { createTorus, torus } from '../src/torus.ts';

test('states and operations have the registered indices', () => {
  expect(torus.states.size).toBe(1922);
  expect(torus.states.indexOf({ x: 2, y: 5, h: 1 })).toBe((2 * 31 + 5) * 2 + 1);
  expect(torus.states.at(0)).toEqual({ x: 0, y: 0, h: -1 });
  expect([...torus.operations]).toEqual(['X', 'Y', 'Xinv', 'R', 'Rinv', 'S', 'H', 'P']);
});

test.each([
  ['X', '(0, 2, -1)'],
  ['Y', '(30, 3, -1)'],
  ['Xinv', '(29, 2, -1)'],
  ['R', '(29, 30, -1)'],
  ['Rinv', '(2, 1, -1)'],
  ['S', '(29, 2, -1)'],
  ['H', '(30, 2, +1)'],
  ['P', '(30, 0, -1)'],
  ['X R', '(29, 0, -1)'],
])('%s takes (30, 2, -1) to %s', (word, expected) => {
  expect(String(torus.run('(30, 2, -1)', word).terminal)).toBe(expected);
});

test('the table has the registered number of edges between training states', () => {
  const seen = [...torus.states].map(({ x, y }) => ![0, 5, 11, 17, 23].includes((x + 3 * y) % 31));
  const edges = torus.batch
    .table()
    .map((row) => row.filter((next, state) => seen[state] && seen[next]).length);
  expect(edges).toEqual([1302, 1302, 1302, 1352, 1352, 1302, 1612, 1352]);
});

test('a torus too large for a table still runs in batches', () => {
  const large = createTorus({ modulus: 20_000 });
  const start = large.states.indexOf('(19999, 7, +1)');
  expect(large.states.at(large.batch.run([0, 3], [start])[0])).toEqual({ x: 19_993, y: 0, h: 1 });
  expect(() => large.batch.table()).toThrow('at most 67108864 cells');
});

test('a wrong value gets a message that says what was expected', () => {
  expect(() => torus.run({ x: 31, y: 0, h: 1 }, 'X')).toThrow(
    'Expected x to be an integer from 0 to 30, found 31',
  );
  expect(() => torus.run('(0, 0, 0)', 'X')).toThrow('Expected h to be one of -1, 1, found 0');
  expect(() => torus.run('(0, 0, 1)', 'X Z')).toThrow('one of X, Y, Xinv, R, Rinv, S, H, P, found "Z"');
  expect(() => torus.batch.run([8])).toThrow(
    'Expected operation index 0 to be an integer from 0 to 7, found 8',
  );
  expect(() => createTorus({ modulo: 5 })).toThrow('one of modulus, found "modulo"');
});
