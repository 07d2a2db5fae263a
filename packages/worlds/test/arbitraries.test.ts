import fc from 'fast-check';
import {
  arbitraryEpisode,
  arbitraryQuery,
  arbitraryState,
  arbitraryTheory,
  arbitraryWord,
  arbitraryWorld,
} from '../src/arbitraries.ts';
import { horn, rewrite, torus } from '../src/index.ts';

const smallest = (arbitrary, isFailure) =>
  fc.check(
    fc.property(arbitrary, (value) => !isFailure(value)),
    { numRuns: 2000 },
  ).counterexample[0];

test('each coordinate of a state shrinks by itself', () => {
  expect(smallest(arbitraryState(torus), ({ x, y }) => x >= 7 && y >= 20)).toEqual({ x: 7, y: 20, h: -1 });
  expect(String(smallest(arbitraryState(rewrite(0)), ({ registers }) => registers[3] > 1))).toBe('000200');
  expect(smallest(arbitraryState(horn(0)), ({ visible }) => visible.at(-1) >= 9).visible).toEqual([9]);
});

test('a word shrinks to the operations that matter, and a query to the first of its kind', () => {
  expect(
    smallest(arbitraryWord(torus), (word) => word.includes('H') && word.includes('S')).toSorted(),
  ).toEqual(['H', 'S']);
  expect(smallest(arbitraryQuery(horn(0)), ({ kind }) => kind === 'count_ge').args).toEqual([1]);
});

test('a world and its episode shrink together', () => {
  const failure = smallest(
    arbitraryEpisode(arbitraryWorld('torus')),
    ({ world, word }) => world.laws.modulus >= 5 && word.includes('R'),
  );
  expect(failure).toMatchObject({
    world: { laws: { modulus: 5 } },
    initial: { x: 0, y: 0, h: -1 },
    word: ['R'],
    queries: [],
  });
});

test.each([
  ['horn', arbitraryWorld('horn'), ['applied', 'already_present', 'no_change', 'contradiction']],
  ['rewrite', arbitraryTheory('rewrite'), ['applied', 'blocked', 'law_slot', 'site']],
  ['resource', arbitraryTheory('resource'), ['applied', 'guard', 'capacity']],
])('%s episodes mostly apply, yet reach every outcome', (_, worlds, expected) => {
  const outcomes = fc
    .sample(arbitraryEpisode(worlds, { minLength: 1, maxLength: 4 }), 500)
    .flatMap(({ world, initial, word }) => world.run(initial, word).steps)
    .map(({ outcome, reason }) => reason ?? outcome);
  expect(new Set(outcomes)).toEqual(new Set(expected));
  expect(outcomes.filter((outcome) => outcome === 'applied').length).toBeGreaterThan(outcomes.length / 2);
});

test('every registered theory is drawn, under both policies', () => {
  expect(new Set(fc.sample(arbitraryTheory('horn'), 1000)).size).toBe(40);
});
