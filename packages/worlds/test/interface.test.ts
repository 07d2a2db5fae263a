// One suite for every kind of world, on laws that fast-check makes up.
import fc from 'fast-check';
import { inspect } from 'node:util';
import { arbitraryEpisode, arbitraryWorld } from '../src/arbitraries.ts';
import { createOracle } from '../src/cases.ts';
import { createWorld, WORLD_KINDS, WorldError } from '../src/index.ts';

const viaJson = (value) => JSON.parse(JSON.stringify(value));
const isDeeplyFrozen = (value) =>
  typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value).every(isDeeplyFrozen));

describe.each(WORLD_KINDS)('%s', (kind) => {
  const episodes = arbitraryEpisode(arbitraryWorld(kind));
  const forEveryEpisode = (check) => fc.assert(fc.property(episodes, check), { numRuns: 60 });

  test('a value, its index, its text and its JSON are interchangeable', () => {
    forEveryEpisode(({ world, initial, word, queries }) => {
      const { terminal } = world.run(initial, word);
      const samples = [
        [world.states, [initial, terminal]],
        [world.operations, word],
        [world.queries, queries],
      ];
      for (const [space, values] of samples) {
        for (const value of values) {
          expect(space.parse(space.format(value))).toEqual(value);
          expect(space.from(viaJson(value))).toEqual(value);
          expect(Number.isSafeInteger(space.size) ? space.at(space.indexOf(value)) : value).toEqual(value);
        }
      }
      expect(world.words.parse(world.words.format(word))).toEqual(word);
    });
  });

  test('operations and queries are enumerated in index order', () => {
    forEveryEpisode(({ world }) => {
      for (const space of [world.operations, world.queries]) {
        expect([...space].map(space.indexOf)).toEqual([...Array(space.size).keys()]);
        expect(() => space.at(space.size)).toThrow(WorldError);
      }
    });
  });

  test('a run is its steps in turn, and only an applied step changes the state', () => {
    forEveryEpisode(({ world, initial, word }) => {
      const trace = world.run(initial, word);
      let state = initial;
      trace.steps.forEach((step, position) => {
        expect(world.step(state, word[position])).toEqual(step);
        expect(step.outcome === 'applied' || step.state === state).toBe(true);
        state = step.state;
      });
      expect(trace.terminal).toBe(state);
      expect(trace.stopped || trace.steps.length === word.length).toBe(true);
    });
  });

  test('a batch ends where a run ends', () => {
    forEveryEpisode(({ world, initial, word }) => {
      fc.pre(world.states.size < 2 ** 31 && word.length > 0);
      const start = world.states.indexOf(initial);
      const letters = word.map(world.operations.indexOf);
      const { terminal, steps } = world.run(initial, word);
      // The second pass reads what the first remembered.
      for (let pass = 0; pass < 2; pass++) {
        expect([...world.batch.run(letters, [start])]).toEqual([world.states.indexOf(terminal)]);
        expect([...world.batch.step([start], [letters[0]])]).toEqual([world.states.indexOf(steps[0].state)]);
      }
    });
  });

  test('worlds, traces and values are immutable, and what the caller passed is left alone', () => {
    forEveryEpisode(({ world, initial, word, queries }) => {
      const [ownLaws, ownState, ownWord] = viaJson([world.laws, initial, word]);
      const trace = createWorld(kind, ownLaws).run(ownState, ownWord);
      expect([trace, queries, world.laws].every(isDeeplyFrozen)).toBe(true);
      const passed = [ownLaws, ownState, ownWord].flatMap((value) => [value, ...Object.values(value)]);
      expect(passed.filter((value) => typeof value === 'object' && Object.isFrozen(value))).toEqual([]);
    });
  });

  test('its laws make it again, in the library and in the oracle', () => {
    const oracle = createOracle(kind);
    forEveryEpisode(({ world, initial, word, queries }) => {
      expect(createWorld(kind, viaJson(world.laws)).run(initial, word)).toEqual(world.run(initial, word));
      const record = viaJson(oracle(viaJson({ laws: world.laws, initial, command: word, queries })));
      expect(record.disposition).toBe(world.run(initial, word).disposition);
      expect(viaJson(oracle(record))).toEqual(record);
    });
  });

  test('states and traces print as text and draw as SVG', () => {
    forEveryEpisode(({ world, initial, word }) => {
      const trace = world.run(initial, word);
      expect(inspect(initial)).toBe(world.states.format(initial));
      expect(inspect(trace)).toContain(`start`);
      expect(inspect(world)).toContain(`${kind} world`);
      for (const value of [initial, trace]) {
        const bundle = value[Symbol.for('Jupyter.display')]();
        expect(bundle['text/plain']).toBe(String(value));
        expect(bundle['image/svg+xml']).toMatch(/^<svg .*<\/svg>$/);
        expect(bundle['image/svg+xml']).not.toMatch(/NaN|undefined|Infinity/);
      }
    });
  });

  test('anything at all is either understood or refused with a WorldError', () => {
    const junk = fc.oneof(fc.anything({ withBigInt: true, withSparseArray: true }), fc.string());
    fc.assert(
      fc.property(episodes, junk, ({ world, initial }, value) => {
        const attempts = [
          () => world.run(value, []),
          () => world.run(initial, value),
          () => world.step(initial, value),
          () => world.run(initial, []).ask(value),
          () => createOracle(kind)(value),
          ...Object.keys(world.laws).map(
            (field) => () => createWorld(kind, { ...world.laws, [field]: value }),
          ),
        ];
        const crashes = attempts.flatMap((attempt) => {
          try {
            attempt();
            return [];
          } catch (error) {
            return error instanceof WorldError ? [] : [error];
          }
        });
        expect(crashes).toEqual([]);
      }),
    );
  });
});
