/** Registered worlds as statements, and a plain writer of words, for the tests of the replay. */
import { horn, resource, rewrite } from '@r12/worlds';
import { KINDS, NUMBERS } from '../src/grammar.ts';

export const say = (kind, ...args) => ({ kind, args });
const range = (length) => Array.from({ length }, (_, index) => index);
const RANKS = Object.keys(KINDS);

export function canonical(statements) {
  const key = ({ kind, args }) => String.fromCharCode(RANKS.indexOf(kind), ...args);
  return statements.toSorted((a, b) => (key(a) < key(b) ? -1 : Number(key(a) > key(b))));
}

const [A, B] = [
  [0, 1, 2],
  [3, 4, 5],
];
/** The predicate and objects of each of the 27 atoms. */
export const ATOMS = [
  ...A.map((x) => [0, x]),
  ...A.map((x) => [1, x]),
  ...B.map((y) => [2, y]),
  ...A.flatMap((x) => B.map((y) => [3, x, y])),
  ...B.flatMap((y) => A.map((x) => [4, y, x])),
];
const atom = (unary, binary, index) => say(index < 9 ? unary : binary, ...ATOMS[index]);
const TYPES = [say('type', 0), say('type', 1)];

export function hornWorld(theory, policy, initial, ...extra) {
  const rules = horn(theory).laws.rules.map(({ premises, conclusion }, position) => {
    const patterns = [...premises, conclusion];
    const shape = patterns.map(({ args }) => args.length).join('');
    const kind = { 11: 'implies', 21: 'projects', 121: 'joins', 122: 'links' }[shape];
    const args = patterns.flatMap((pattern) => [
      Number(pattern.predicate[1]),
      ...pattern.args.map((name) => 'xy'.indexOf(name)),
    ]);
    return say(kind, position, ...args);
  });
  return canonical([
    say(policy === 'persistent' ? 'persistent' : 'derived', 0),
    ...TYPES,
    ...range(6).map((object) => say('object', object, object < 3 ? 0 : 1)),
    ...[0, 0, 1].map((type, predicate) => say('property', predicate, type)),
    say('relation', 3, 0, 1),
    say('relation', 4, 1, 0),
    ...rules,
    ...initial.map((index) => atom('fact', 'edge', index)),
    ...extra,
  ]);
}

export function rewriteWorld(theory, registers, third = 'empty') {
  return canonical([
    ...TYPES,
    ...range(4).map((symbol) => say('symbol', symbol)),
    ...range(6).map((register) => say('register', register, register % 2)),
    ...rewrite(theory).laws.rules.map(({ left, right }, law) => say('law', law, ...left, ...right)),
    say(third, 2),
    say('empty', 3),
    ...registers.map((symbol, register) => say('holds', register, symbol)),
  ]);
}

export function resourceWorld(theory, policy, marking, ...extra) {
  const stated = (kind, operator, amounts) =>
    amounts.flatMap((amount, place) => (amount > 0 ? [say(kind, operator, amount, place)] : []));
  return canonical([
    say(policy === 'atomic_deadlock' ? 'strict' : 'lenient', 0),
    ...TYPES,
    ...range(4).map((place) => say('place', place, place >> 1, 3)),
    ...resource(theory).laws.operators.flatMap(({ guard, consumes, produces }, operator) => [
      say('operator', operator),
      ...stated('needs', operator, guard),
      ...stated('takes', operator, consumes),
      ...stated('gives', operator, produces),
    ]),
    ...marking.map((tokens, place) => say('tokens', place, tokens)),
    ...extra,
  ]);
}

export const assertion = (index) => atom('assert', 'connect', index);

const QUERY_KINDS = {
  slot_is: 'contains',
  type_count_ge: 'several',
  adjacent_is: 'pair',
  pattern_exists: 'pattern',
  same_type_slots_equal: 'equal',
  slot_changed: 'changed',
  place_ge: 'least',
};
const WORLD_QUERY_KINDS = { count_ge: 'count', cursor_ge: 'reached', halt: 'finished' };

/** A query of `@r12/worlds` as a statement. */
export function question({ kind, args }) {
  if (kind === 'has') return atom('has', 'related', args[0]);
  return kind in QUERY_KINDS ? say(QUERY_KINDS[kind], ...args) : say(WORLD_QUERY_KINDS[kind], 0, ...args);
}

/** Ways 0 and 1 are prefix and postfix, 2 and 3 the sentences, and 4 a node where that is allowed. */
export function write({ kind, args }, way, node = 'n') {
  const { segment, args: sorts, declares, sentences } = KINDS[kind];
  const words = args.map((arg, index) =>
    sorts[index] === 'number' ? NUMBERS[arg] : `${sorts[index]}${arg}`,
  );
  if (way === 4 && segment === 'world' && !declares) {
    const roles = words.map((word, position) => ['role', node, NUMBERS[position], word, ';']);
    return [['node', node, kind, ';'], ...roles];
  }
  const mark = (otherwise) => (segment === 'query' ? '?' : otherwise);
  if (way === 2 || way === 3) {
    const fill = (word) => (word === '#' ? NUMBERS[args[0]] : word[0] === '$' ? words[word[1]] : word);
    return [[...sentences[way - 2].split(' ').map(fill), mark('.')]];
  }
  if (declares && sorts[0] !== 'world') words.unshift(NUMBERS[args[0]]);
  return [way === 1 ? [...words, kind, mark(';')] : [kind, ...words, mark(';')]];
}
