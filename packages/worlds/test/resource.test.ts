import { createResource, resource, RESOURCE_OPERATORS, RESOURCE_THEORIES } from '../src/resource.ts';

test('theories and queries have the registered numbering', () => {
  expect([0, 3, 59].map((theory) => RESOURCE_THEORIES[theory].join(''))).toEqual(['012', '021', '432']);
  expect([resource(0).states.size, resource(0).queries.size]).toEqual([256, 19]);
});

test('each registered operator fires on its registered number of markings', () => {
  const net = createResource({ capacities: [3, 3, 3, 3], operators: RESOURCE_OPERATORS });
  const fires = (symbol) => [...net.states].filter((state) => net.step(state, symbol).outcome === 'applied');
  expect([...net.operations].map((symbol) => fires(symbol).length)).toEqual([144, 72, 72, 108, 96]);
});

test('a deadlock stops the cursor, a skip advances it, and both runs answer', () => {
  const [stuck, skipping] = ['atomic_deadlock', 'skip_blocked'].map((policy) =>
    resource(0, policy).run('1010', '0 0 1'),
  );
  expect(stuck).toMatchObject({ cursor: 1, terminal: { marking: [0, 1, 1, 0] }, disposition: 'answer' });
  expect(skipping).toMatchObject({ cursor: 3, terminal: { marking: [0, 0, 0, 2] }, disposition: 'answer' });
  expect([stuck.ask('halt'), stuck.ask('cursor_ge(2)')]).toEqual([false, false]);
  expect([skipping.ask('halt'), skipping.ask('place_ge(3,2)')]).toEqual([true, true]);
});

test('the guard is tested before the capacity', () => {
  expect(resource(0).step('0300', 0).reason).toBe('guard');
  expect(resource(0).step('1300', 0).reason).toBe('capacity');
});

test('wrong laws are refused', () => {
  const operators = [{ guard: [0], consumes: [1], produces: [0] }];
  expect(() => createResource({ capacities: [2], operators })).toThrow('at least what it consumes');
  expect(() => resource(0, 'skip')).toThrow('one of atomic_deadlock, skip_blocked, found "skip"');
});
