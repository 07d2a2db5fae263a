import fc from 'fast-check';
import { readSource, SourceError } from '../src/rule-cards/parser.ts';

const LINES = [
  'P n0000000a n0000000b n0000000c / A n0000000b n0000000c n0000000a',
  'K1 o00000001 s00000011 s00000012 s00000013 > s00000011 s00000013 s00000012',
  'K2 o00000002 s00000021 s00000022 s00000023 > s00000023 s00000021 s00000022',
  'K3 o00000003 s00000031 s00000032 s00000033 > s00000031 s00000033 s00000032',
  'T1 o00000001',
  'T2 o00000002',
  'T3 stop',
  'T4 o00000003',
  'T5 o00000001',
  'T6 o00000002',
  'T7 o00000002',
  'T8 o00000003',
  'T9 o00000001',
];
const PROGRAM = LINES.join('\n');
const ORDERS = ['012', '021', '102', '120', '201', '210'];

test('reads an example worked out on paper', () => {
  expect(readSource({ program: PROGRAM, query: 'who 2' })).toMatchObject({
    view: '0000',
    entities: ['n0000000a', 'n0000000b', 'n0000000c'],
    opcodes: ['o00000001', 'o00000002', 'o00000003'],
    labels: {
      initial: 3,
      cards: [1, 4, 1],
      references: [0, 1, null, 2, 0, 1, 1, 2, 0],
      halts: [0, 0, 1, 0, 0, 0, 0, 0, 0],
      query: 1,
    },
    // 120 under 021 is 102, which under 201 is 210.
    oracle: { depth: 2, trajectory: [3, 2, 5], state: 5, answer: 1 },
  });
});

const upTo = (max) => fc.integer({ min: 0, max });
const several = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });
const names = (letter, count) =>
  fc
    .uniqueArray(upTo(0xffffffff), { minLength: count, maxLength: count })
    .map((values) => values.map((value) => letter + value.toString(16).padStart(8, '0')));
const reorder = (items, order) => [...ORDERS[order]].map((index) => items[index]);

const episodes = fc.record({
  forms: several(upTo(1), 4),
  entities: names('n', 3),
  opcodes: names('o', 3),
  symbols: names('s', 9),
  initial: upTo(5),
  cards: several(upTo(5), 3),
  calls: several(upTo(2), 9),
  depth: upTo(8),
  position: upTo(2),
  storage: fc.shuffledSubarray([...LINES.keys()], { minLength: 13 }),
});

test('recovers every episode, in every view and order of lines', () => {
  const property = fc.property(episodes, (episode) => {
    const { forms, entities, opcodes, symbols, initial, cards, calls, depth, position, storage } = episode;
    const references = calls.with(depth, null);
    const before = cards.map((_, slot) => symbols.slice(3 * slot, 3 * slot + 3));
    const after = cards.map((card, slot) => reorder(before[slot], card));
    const arrow = ['>', '=>'][forms[1]];
    const lines = [
      ['PC'[forms[0]], ...entities, '/', 'AB'[forms[0]], ...reorder(entities, initial)],
      ...opcodes.map((opcode, slot) => [
        'KM'[forms[1]] + (slot + 1),
        opcode,
        ...before[slot],
        arrow,
        ...after[slot],
      ]),
      ...references.map((rule, slot) => [
        'TG'[forms[2]] + (slot + 1),
        opcodes[rule] ?? ['stop', 'end'][forms[2]],
      ]),
    ].map((words) => words.join(' '));
    const program = storage.map((role) => lines[role]).join('\n');
    const query = `${['who', 'place'][forms[3]]} ${position + 1}`;
    const states = [ORDERS[initial]];
    for (const rule of calls.slice(0, depth)) states.push(reorder(states.at(-1), cards[rule]).join(''));
    const trajectory = states.map((state) => ORDERS.indexOf(state));
    const lineSpans = lines.map((line) => [program.indexOf(line), program.indexOf(line) + line.length]);
    const find = (role, name, search = 'indexOf') => {
      const start = lineSpans[role][0] + lines[role][search](name);
      return [start, start + 9];
    };

    expect(readSource({ program, query })).toEqual({
      view: forms.join(''),
      entities,
      opcodes,
      symbols,
      labels: {
        initial,
        cards,
        references,
        halts: references.map((rule) => Number(rule === null)),
        query: position,
      },
      spans: {
        lines: lineSpans,
        bindings: entities.map((name) => find(0, name)),
        initialOrder: reorder(entities, initial).map((name) => find(0, name, 'lastIndexOf')),
        witnesses: [0, 1, 2].flatMap((slot) => [
          ...before[slot].map((name) => find(1 + slot, name)),
          ...after[slot].map((name) => find(1 + slot, name, 'lastIndexOf')),
        ]),
        opcodes: [0, 1, 2, ...references].map((rule, index) =>
          rule === null ? null : find(1 + index, opcodes[rule]),
        ),
        query: [[query.length - 1, query.length]],
      },
      oracle: { depth, trajectory, state: trajectory.at(-1), answer: Number(states.at(-1)[position]) },
    });
  });
  fc.assert(property, { numRuns: 200 });
});

const edit = (from, to) => PROGRAM.replace(from, to);

test.each([
  ['too few lines', LINES.slice(1).join('\n'), /Line 13 is missing/],
  ['a final newline', `${PROGRAM}\n`, /Line 14 .*no newline after the last/],
  ['CRLF', LINES.join('\r\n'), /Line 1 .*\\r.*expected "P n n n/],
  ['a blank line', edit(LINES[5], ''), /Line 6 .*starts with/],
  ['an unknown letter', edit('T4', 'X4'), /Line 8 .*starts with/],
  ['two spaces', edit('T4 ', 'T4  '), /Line 8 .*expected "Tk o" or "Tk stop"/],
  ['upper-case hex', edit('n0000000a', 'n0000000A'), /Line 1 .*lower-case hex/],
  ['a short name', edit('s00000011', 's0000011'), /Line 2 .*expected/],
  ['a name of another kind', edit('K1 o', 'K1 s'), /Line 2 .*expected/],
  ['a declaration of both forms', edit('/ A', '/ B'), /Line 1 .*expected/],
  ['the arrow of the other form', edit('>', '=>'), /Line 2 .*expected/],
  ['the halt word of the other form', edit('stop', 'end'), /Line 7 .*expected/],
  ['rule 4', edit('K3', 'K4'), /Line 4 .*k is 1 to 3/],
  ['event 0', edit('T9', 'T0'), /Line 13 .*k is 1 to 9/],
  ['two declarations', edit(LINES[12], LINES[0]), /Line 13 .*line 1 already gives this declaration/],
  ['a repeated rule slot', edit('K3', 'K1'), /Line 4 .*line 2 already gives this rule/],
  ['a repeated event slot', edit('T9', 'T8'), /Line 13 .*line 12 already gives this event/],
  ['mixed rules', edit(/K3(.*)>/, 'M3$1=>'), /Line 4 .*all rules have one form/],
  ['mixed events', edit('T5', 'G5'), /Line 9 .*all events have one form/],
  ['a repeated entity', edit('n0000000b', 'n0000000a'), /Line 1 .*repeated among the first/],
  ['an entity placed twice', edit('A n0000000b', 'A n0000000c'), /Line 1 .*repeated among the last/],
  ['an undeclared entity', edit('A n0000000b', 'A n0000000d'), /Line 1 .*n0000000d is not one of/],
  ['a repeated symbol before', edit('s00000022', 's00000021'), /Line 3 .*repeated among the first/],
  ['a repeated symbol after', edit('> s00000023', '> s00000022'), /Line 3 .*repeated among the last/],
  ['unequal sets of symbols', edit('> s00000023', '> s00000011'), /Line 3 .*s00000011 is not one of/],
  ['a repeated opcode', edit('K3 o00000003', 'K3 o00000002'), /Line 4 .*line 3 already defines o00000002/],
  ['an unknown opcode after the halt', edit('T9 o00000001', 'T9 o00000009'), /Line 13 .*no rule defines/],
  ['no halt', edit('stop', 'o00000001'), /Line 13 .*none halts/],
  ['two halts', edit('T8 o00000003', 'T8 stop'), /Line 12 .*only one event halts, and line 7/],
])('refuses %s', (_, program, message) => {
  const read = () => readSource({ program, query: 'who 1' });
  expect(read).toThrow(SourceError);
  expect(read).toThrow(message);
});

test.each(['', 'who 0', 'place 4', 'who 11', 'Who 1', 'who  1', 'who 1\n'])(
  'refuses the query %j',
  (query) => {
    const read = () => readSource({ program: PROGRAM, query });
    expect(read).toThrow(SourceError);
    expect(read).toThrow(/The query .*expected "who k" or "place k"/);
  },
);
