import fc from 'fast-check';
import { arbitraryState } from '../src/arbitraries.ts';
import { inferCardTwin } from '../src/audit.ts';
import { bindOpcodes, createPermutation, inferCard, s3, witnessOf } from '../src/permutation.ts';

test('states and cards are numbered lexicographically, with HALT last', () => {
  const ids = ['012', '021', '102', '120', '201', '210'];
  expect([...s3.states].map(String)).toEqual(ids);
  expect([...s3.operations].map(s3.operations.format)).toEqual([...ids, 'HALT']);
});

test('HALT is permanent, and the run still answers', () => {
  const trace = s3.run('120', '021 HALT 210');
  expect(trace).toMatchObject({ terminal: { roles: [1, 0, 2] }, cursor: 1, stopped: true });
  expect(trace.ask('role_at(0)')).toBe(1);
});

test.each([3, 18])('a witness determines its card on both executors, in S%d', (degree) => {
  const symbols = Array.from({ length: degree }, (_, number) => `s${degree - number}`);
  fc.assert(
    fc.property(arbitraryState(createPermutation({ degree })), ({ roles: card }) => {
      const witness = witnessOf(card, symbols);
      expect(witness.after).toEqual(card.map((position) => symbols[position]));
      expect([inferCard(witness), inferCardTwin(witness)]).toEqual([card, card]);
    }),
  );
});

test('a witness with repeats or unequal sets is an error', () => {
  expect(() => inferCard({ before: ['a', 'a', 'b'], after: ['a', 'b', 'a'] })).toThrow('free of repeats');
  expect(() => inferCard({ before: ['a', 'b', 'c'], after: ['a', 'b', 'd'] })).toThrow('a reordering of');
  expect(() => inferCard({ before: ['a', 'b', 'c'], after: ['b', 'a'] })).toThrow('a reordering of');
});

test('opcodes bind to their cards in any storage order', () => {
  const cards = [
    { opcode: 'zib', before: ['p', 'q', 'r'], after: ['q', 'r', 'p'] },
    { opcode: 'kov', before: ['s', 't', 'u'], after: ['s', 'u', 't'] },
  ];
  const program = ['kov', 'zib', 'HALT', 'zib'];
  expect(s3.words.format(bindOpcodes(cards, program))).toBe('021 120 HALT 120');
  expect(bindOpcodes(cards.toReversed(), program)).toEqual(bindOpcodes(cards, program));
  expect(() => bindOpcodes(cards, ['zob'])).toThrow('one of zib, kov, HALT, found "zob"');
  expect(() => bindOpcodes([cards[0], cards[0]], [])).toThrow('free of repeats');
});

test('the last ordering of the largest degree has an exact index', () => {
  const { states } = createPermutation({ degree: 18 });
  expect(states.indexOf([...Array(18).keys()].toReversed())).toBe(6_402_373_705_728_000 - 1);
});
