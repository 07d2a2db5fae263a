import { InputError } from '@r12/custody';
import { createRandom } from '@r12/worlds/random';
import fc from 'fast-check';
import { KINDS } from '../src/grammar.ts';
import { parseCommand, parseQuery, parseWorld } from '../src/second/parser.ts';
import { hornWorld, resourceWorld, rewriteWorld, say, write } from './second-fixtures.ts';

const split = (text) => text.split(' ');
const WORLDS = [
  hornWorld(0, 'persistent', [1, 12], say('forbidden', 1, 2, 0, 1)),
  hornWorld(19, 'derived_only', [26], say('hidden', 2)),
  rewriteWorld(3, [0, 1, 2, 3, 0, 1], 'withheld'),
  resourceWorld(7, 'atomic_deadlock', [0, 1, 2, 3], say('withheld', 3)),
  resourceWorld(59, 'skip_blocked', [3, 0, 0, 1]),
];
const kindsOf = (...segments) => Object.keys(KINDS).filter((kind) => segments.includes(KINDS[kind].segment));

test('the sample worlds use every kind', () => {
  expect(new Set(WORLDS.flat().map(({ kind }) => kind))).toEqual(new Set(kindsOf('world')));
});

test.each([0, 1, 2, 3, 4, 'mixed'])('reads shuffled worlds written in way %s', (way) => {
  const random = createRandom(1, 'parser', 0);
  for (const statements of WORLDS) {
    const written = statements.flatMap((statement, index) =>
      write(statement, way === 'mixed' ? random.integer(5) : way, `n${index}`),
    );
    expect(parseWorld(random.shuffle(written).flat()).statements).toEqual(statements);
  }
});

test.each(kindsOf('command', 'query'))('reads %s in all four ways', (kind) => {
  const { args: sorts, segment } = KINDS[kind];
  const statement = say(kind, ...sorts.map((sort, index) => (sort === 'world' ? 0 : index + 1)));
  const names = new Map(
    statement.args.map((number, index) => [`${sorts[index]}${number}`, { sort: sorts[index], number }]),
  );
  for (const way of [0, 1, 2, 3]) {
    const [words] = write(statement, way);
    const world = { statements: [], names };
    expect(segment === 'query' ? [parseQuery(words, world)] : parseCommand(words, world)).toEqual([
      statement,
    ]);
  }
});

test('an alias works before its declaration, in roles, commands and queries', () => {
  const world = parseWorld(
    split(
      'role m one pet ; alias pet cat ; object four cat dog ; dog is type one . property two red dog ; ' +
        'role n zero red ; alias m n ; node n fact ;',
    ),
  );
  expect(world.statements).toEqual([
    say('type', 1),
    say('object', 4, 1),
    say('property', 2, 1),
    say('fact', 2, 4),
  ]);
  expect(world.names.get('pet')).toEqual({ sort: 'object', number: 4 });
  expect(world.names.get('n')).toEqual({ sort: 'node', number: 0 });
  expect(parseCommand(split('connect red cat pet ; now pet is red .'), world)).toEqual([
    say('connect', 2, 4, 4),
    say('assert', 2, 4),
  ]);
  expect(parseQuery(split('is pet now red ?'), world)).toEqual(say('has', 2, 4));
});

const BASE = 'strict w ; type zero t ; place one p t three ; operator zero o ;';

test.each([
  ['tokens p ;', 'no statement has this form'],
  ['tokens p two .', 'no statement has this form'],
  ['type one holds ;', 'no statement has this form'],
  ['node n type ;', 'no statement has this form'],
  ['tokens p two', 'the final mark is missing'],
  ['tokens q two ;', '"q" is not a declared name'],
  ['tokens t two ;', '"t" is of sort type, not place'],
  ['type one p ;', '"p" is declared twice'],
  ['alias p t ;', '"p" is declared twice'],
  ['withheld zero u ;', 'law 0 already has a name'],
  ['lenient v ;', 'world 0 already has a name'],
  ['alias c b ;', '"b" is not a declared name', 'alias b p ;'],
  ['node n tokens ;', 'role 1 is missing', 'role n zero p ;'],
  ['role n zero p ;', 'role 0 is repeated', 'node n tokens ; role n zero p ;'],
  ['role n two p ;', 'tokens has no role 2', 'node n tokens ;'],
  ['role n one p ;', '"p" is not a number', 'node n tokens ;'],
  ['role n zero two ;', '"two" is not a declared name', 'node n tokens ;'],
  ['role p zero p ;', '"p" is not a declared node'],
  ['fire o ;', 'this belongs in a command, not a world'],
])('refuses "%s": %s', (...[statement, problem, before]) => {
  const words = split([BASE, before, statement].filter(Boolean).join(' '));
  expect(() => parseWorld(words)).toThrow(InputError);
  expect(() => parseWorld(words)).toThrow(`In "${statement}": ${problem}.`);
});

test('refuses empty segments, a second query and the wrong segment', () => {
  const world = parseWorld(split(BASE));
  expect(() => parseWorld([])).toThrow('The world is empty');
  expect(() => parseCommand([], world)).toThrow('The command is empty');
  expect(() => parseQuery([], world)).toThrow('The query is empty');
  expect(() => parseQuery(split('finished w ? w finished ?'), world)).toThrow(
    'In "w finished ?": a query holds only one',
  );
  expect(() => parseQuery(split('fire o ;'), world)).toThrow('belongs in a command');
  expect(() => parseCommand(split('alias b o ;'), world)).toThrow('belongs in a world');
  expect(() => parseWorld(Array(1000).fill('x'))).toThrow(/^In "(x ){40}…"/);
});

test('a world with a word left out is refused as bad input', () => {
  const words = WORLDS[0].flatMap((statement, index) => write(statement, index % 5, `n${index}`)).flat();
  fc.assert(
    fc.property(fc.nat(words.length - 1), (index) => {
      expect(() => parseWorld(words.toSpliced(index, 1))).toThrow(InputError);
    }),
  );
});
