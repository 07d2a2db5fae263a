import { createRewrite, rewrite, REWRITE_THEORIES } from '../src/rewrite.ts';

test('states, words, theories and queries have the registered numbering', () => {
  const { states, operations, queries } = rewrite(0);
  expect([states.size, operations.size, queries.size, REWRITE_THEORIES.length]).toEqual([4096, 64, 156, 15]);
  expect(states.indexOf('100002')).toBe(4 ** 5 + 2);
  expect(operations.indexOf('reverse(2,5)')).toBe(16 * 2 + 2 * 5 + 1);
  expect(REWRITE_THEORIES[14]).toEqual([4, 5]);
});

test('a block continues the run, and a rejection ends it with earlier effects kept', () => {
  const trace = rewrite(0).run('001001', 'forward(1,4) forward(0,3) forward(0,0) forward(2,7) reverse(0,0)');
  expect(trace.steps.map(({ outcome }) => outcome)).toEqual(['applied', 'blocked', 'applied', 'rejected']);
  expect(trace).toMatchObject({ terminal: { registers: [1, 1, 1, 0, 2, 3] }, disposition: 'reject' });
  expect(trace.steps[3].reason).toBe('law_slot');
  expect(() => trace.ask('slot_is(0,1)')).toThrow('answers no query');
});

test('a step is dependent only if it would be blocked on the initial state', () => {
  const trace = rewrite(0).run('000000', 'forward(0,0) forward(0,4) forward(1,3)');
  expect(trace.dependent()).toEqual([true, false, true]);
});

test.each([
  ['slot_is(4,2)', 'slot_is(4,0)'],
  ['type_count_ge(0,0,1)', 'type_count_ge(0,0,2)'],
  ['adjacent_is(4,2,3)', 'adjacent_is(3,2,3)'],
  ['pattern_exists(2,3)', 'pattern_exists(3,2)'],
  ['same_type_slots_equal(1,3)', 'same_type_slots_equal(0,2)'],
  ['slot_changed(5)', 'slot_changed(3)'],
])('after 001001 becomes 001023, %s holds and %s does not', (holds, fails) => {
  const trace = rewrite(0).run('001001', 'forward(1,4)');
  expect([trace.ask(holds), trace.ask(fails)]).toEqual([true, false]);
});

test('own laws may differ in width and use more than ten symbols', () => {
  const world = createRewrite({ registers: 4, symbols: 12, rules: ['0:1:2 -> 11:10:9', '3 -> 4'] });
  const trace = world.run([0, 1, 2, 3], 'forward(0,0) forward(1,3) reverse(0,2)');
  expect(String(trace.terminal)).toBe('11:10:9:4');
  expect(trace.steps[2].reason).toBe('site');
});

test('wrong values are refused', () => {
  expect(() => rewrite(0).run('00100', [])).toThrow('the registers to be a list of 6');
  expect(() => rewrite(0).run('001004', [])).toThrow('entry 5 of the registers to be an integer from 0 to 3');
  expect(() => rewrite(0).run('001001', 'forward(0)')).toThrow('written like forward(slot,site)');
  expect(() => rewrite(0).queries.parse('same_type_slots_equal(0,1)')).toThrow('two registers of one type');
  expect(() => createRewrite({ registers: 4, symbols: 2, rules: ['01 -> 1'] })).toThrow(
    'right side of rule 0',
  );
});
