/** R12's own parsers on damaged input. `R12_FUZZ=100` makes a hundred times as many cases. */
import fc from 'fast-check';
import { buildBoard, linesOf, parseRow } from '../../../packages/boards/src/rule-cards/index.ts';
import { readSource, SourceError } from '../../../packages/boards/src/rule-cards/parser.ts';
import {
  decodeSafetensors,
  encodeSafetensors,
  SafetensorsError,
} from '../../../packages/compute/src/safetensors.ts';
import { parseCommand, parseQuery, parseWorld } from '../../../packages/corpus/src/second/parser.ts';
import {
  hornWorld,
  resourceWorld,
  rewriteWorld,
  write,
} from '../../../packages/corpus/test/second-fixtures.ts';
import { InputError } from '../../../packages/custody/src/errors.ts';
import { arbitraryEpisode, arbitraryWorld } from '../../../packages/worlds/src/arbitraries.ts';
import { createOracle } from '../../../packages/worlds/src/cases.ts';
import { torus, WORLD_KINDS, WorldError } from '../../../packages/worlds/src/index.ts';
import { expectOnlyRefusals, mutatedBytes, mutatedItems, mutatedJson, mutatedText } from './mutations.ts';

const nested = (depth) => JSON.parse(`${'['.repeat(depth)}${']'.repeat(depth)}`);

test('the fuzzer finds a parser that crashes', async () => {
  const careless = ({ rows }) => rows.length;
  await expect(expectOnlyRefusals(mutatedJson({ rows: [1] }), careless, InputError)).rejects.toThrow(
    /Property failed/,
  );
});

describe('safetensors', () => {
  const file = Buffer.from(
    encodeSafetensors({
      a: { shape: [2, 1], data: Float32Array.of(1, 2) },
      b: { shape: [0], data: Uint8Array.of() },
    }),
  );
  const header = JSON.parse(file.subarray(8, -8));
  function withHeader(fields) {
    const text = Buffer.from(JSON.stringify(fields));
    return Buffer.concat([
      Buffer.from(BigUint64Array.of(BigInt(text.length)).buffer),
      text,
      file.subarray(-8),
    ]);
  }

  test('bytes and headers', () =>
    expectOnlyRefusals(
      fc.oneof(mutatedBytes(file), mutatedJson(header).map(withHeader)),
      (bytes) => {
        for (const { shape, data } of Object.values(decodeSafetensors(bytes)))
          expect(data.length).toBe(shape.reduce((size, length) => size * length, 1));
      },
      SafetensorsError,
      1000,
    ));

  test('a header past the limit, and a shape whose size overflows', () => {
    expect(() => decodeSafetensors(withHeader({ __metadata__: 'x'.repeat(2 ** 24) }))).toThrow(
      /limit of 16777216/,
    );
    const shape = [...Array(30).fill(2 ** 50), 0];
    expect(() => decodeSafetensors(withHeader({ a: { ...header.a, shape } }))).toThrow(SafetensorsError);
  });
});

describe.each(WORLD_KINDS)('the %s world', (kind) => {
  const episodes = fc.sample(arbitraryEpisode(arbitraryWorld(kind)), 6);

  test('words, states and queries as text', () => {
    const texts = episodes.flatMap(({ world, initial, word }) =>
      [
        [world.words, word],
        [world.states, initial],
        [world.queries, world.queries.at(0)],
      ].map(([space, value]) =>
        mutatedText(space.format(value)).map((text) => ({ text, parse: () => space.parse(text) })),
      ),
    );
    return expectOnlyRefusals(fc.oneof(...texts), ({ parse }) => parse(), WorldError);
  });

  const cases = episodes.map(({ world, initial, word }) => ({
    id: 1,
    laws: world.laws,
    initial,
    command: word.slice(0, 3),
    queries: [world.queries.at(0)],
  }));

  test('cases of `r12 world run`', () =>
    expectOnlyRefusals(
      fc.oneof(...cases.map(mutatedJson)),
      (input) => JSON.stringify(createOracle(kind)(input)),
      WorldError,
    ));

  test('deep and long input is refused, and overflows no stack', () => {
    for (const field of Object.keys(cases[0])) {
      expect(() => JSON.stringify(createOracle(kind)({ ...cases[0], [field]: nested(20_000) }))).toThrow(
        WorldError,
      );
    }
    for (const piece of ['(', '(a', '()', 'a^', '[', '|']) {
      for (const space of ['words', 'states', 'queries'])
        expect(() => episodes[0].world[space].parse(`?${piece.repeat(20_000)}`)).toThrow(WorldError);
    }
  });
});

test('a word as long as a line may be overflows no stack', () => {
  expect(() => torus.words.parse('('.repeat(2 ** 24))).toThrow(WorldError);
});

test('a short case cannot ask for a record of any length', () => {
  expect(() => createOracle('torus')({ initial: { x: 0, y: 0, h: 0 }, command: 'R^10000000' })).toThrow(
    /at most 100000 /,
  );
});

test('ETTR views', () => {
  const worlds = [
    hornWorld(0, 'persistent', [1, 12]),
    rewriteWorld(3, [0, 1, 2, 3, 0, 1], 'withheld'),
    resourceWorld(7, 'atomic_deadlock', [0, 1, 2, 3]),
  ];
  const views = worlds.flatMap((statements) =>
    [0, 1, 2, 3, 4].map((way) =>
      statements.flatMap((statement, index) => write(statement, way, `n${index}`)).flat(),
    ),
  );
  const odd = ['', '__proto__', 'constructor', 'alias', 'role', 'node', 'zero'];
  const known = parseWorld(views[0]);
  const parsers = [parseWorld, parseWorld, parseCommand, parseQuery];
  return expectOnlyRefusals(
    fc.tuple(fc.oneof(...views.map((words) => mutatedItems(words, odd))), fc.constantFrom(...parsers)),
    ([words, parse]) => parse(words, known),
    InputError,
    1000,
  );
});

test('rule-card sources', () => {
  const views = { train: ['0000', '1111'], scored: ['1000'] };
  const board = buildBoard('1', { families: { train: 8, development: 8, confirmation: 8 }, views });
  const rows = linesOf(board.train).slice(0, 2).map(parseRow);
  const sources = rows.flatMap(({ program, query }) => [
    mutatedText(program).map((text) => ({ program: text, query })),
    mutatedText(query).map((text) => ({ program, query: text })),
  ]);
  return expectOnlyRefusals(fc.oneof(...sources), readSource, SourceError, 1000);
});
