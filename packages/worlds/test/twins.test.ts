import type { HornLaws, ResourceLaws, RewriteOperation, TorusOperation } from '../src/plain.ts';
import { hornTwin } from '../src/twins/horn.ts';
import { listTwin } from '../src/twins/list.ts';
import { inferCardTwin, permutationTwin } from '../src/twins/permutation.ts';
import { resourceTwin } from '../src/twins/resource.ts';
import { rewriteTwin } from '../src/twins/rewrite.ts';
import { torusTwin } from '../src/twins/torus.ts';

const query = (kind: string, ...args: number[]) => ({ kind, args });
const pattern = (predicate: string, ...args: string[]) => ({ predicate, args });
const forward = (slot: number, site: number): RewriteOperation => ({ slot, site, direction: 'forward' });

describe('torus twin', () => {
  const { step, run } = torusTwin({ modulus: 5 });
  const initial = { x: 0, y: 4, h: -1 } as const;

  test.each<[TorusOperation, number, number, number]>([
    ['X', 1, 4, -1],
    ['Y', 0, 0, -1],
    ['Xinv', 4, 4, -1],
    ['R', 1, 0, -1],
    ['Rinv', 4, 0, -1],
    ['S', 4, 4, -1],
    ['H', 0, 4, 1],
    ['P', 0, 0, -1],
  ])('%s', (operation, x, y, h) => {
    expect(step(initial, operation)).toStrictEqual({
      outcome: 'applied',
      reason: undefined,
      state: { x, y, h },
    });
  });

  test('a step is independent when the earlier ones made no difference to it', () => {
    expect(run(initial, ['Y', 'P', 'X'], [query('x'), query('y'), query('h')])).toMatchObject({
      dependent: [true, false, true],
      cursor: 3,
      answers: [1, 0, -1],
    });
  });

  test('the empty word answers on the initial state', () => {
    expect(run(initial, [], [query('y')])).toEqual({
      steps: [],
      dependent: [],
      terminal: initial,
      cursor: 0,
      disposition: 'answer',
      answers: [4],
    });
  });
});

describe('Horn twin', () => {
  // Atoms: edge(i, j) is 3i + j, loop is 9, and seen(i) is 10 + i.
  const laws: HornLaws = {
    types: { node: ['a', 'b', 'c'] },
    predicates: { edge: ['node', 'node'], loop: [], seen: ['node'] },
    rules: [
      { premises: [pattern('edge', 'x', 'x')], conclusion: pattern('loop') },
      { premises: [pattern('edge', 'b', 'x')], conclusion: pattern('seen', 'x') },
      {
        premises: [pattern('edge', 'x', 'y'), pattern('edge', 'y', 'z')],
        conclusion: pattern('edge', 'x', 'z'),
      },
    ],
    forbidden: [],
    policy: 'persistent',
  };
  const initial = { visible: [1], hidden: [] };

  test('closes over joins, constants, repeated variables and empty argument lists', () => {
    expect(
      hornTwin(laws).run(initial, [3], [query('has', 9), query('count_ge', 7), query('count_ge', 8)]),
    ).toMatchObject({
      terminal: { visible: [0, 1, 3, 4, 9, 10, 11], hidden: [] },
      answers: [true, true, false],
    });
  });

  test('derived_only hides the given atoms and refuses a step that shows nothing new', () => {
    const { run } = hornTwin({ ...laws, policy: 'derived_only' });
    const execution = run(initial, [5, 10, 0], [query('has', 2)]);
    expect(execution).toMatchObject({
      terminal: { visible: [2, 12], hidden: [1, 5] },
      dependent: [true, false],
      cursor: 1,
      disposition: 'inadmissible',
      answers: [],
    });
    expect(execution.steps[1]!.reason).toBe('no_change');
    expect(run(initial, [5, 1], []).steps[1]!.reason).toBe('already_present');
  });

  test('rejects a step that derives a whole forbidden set', () => {
    const { step } = hornTwin({ ...laws, forbidden: [[9, 10]] });
    expect(step(initial, 0).outcome).toBe('applied');
    expect(step(initial, 3)).toMatchObject({ outcome: 'rejected', reason: 'contradiction' });
    expect(step(initial, 3).state).toBe(initial);
  });
});

describe('rewrite twin', () => {
  const rules = [
    { left: [0, 0], right: [1, 2] },
    { left: [2], right: [0] },
  ];
  const { step, run } = rewriteTwin({ registers: 4, symbols: 3, types: 3, rules, slots: 3, sites: 5 });
  const initial = { registers: [0, 0, 0, 2] };

  test('runs on after a block and answers every kind of query', () => {
    const word = [
      forward(0, 0),
      forward(0, 0),
      forward(1, 3),
      { ...forward(1, 2), direction: 'reverse' } as const,
      forward(1, 1),
    ];
    const queries = [
      query('slot_is', 2, 2),
      query('type_count_ge', 0, 0, 2),
      query('adjacent_is', 1, 0, 2),
      query('pattern_exists', 0, 0),
      query('same_type_slots_equal', 0, 3),
      query('slot_changed', 0),
    ];
    expect(run(initial, word, queries)).toMatchObject({
      terminal: { registers: [1, 0, 2, 0] },
      dependent: [true, false, false, false, true],
      cursor: 5,
      answers: [true, false, true, false, false, true],
    });
  });

  test('a reject stops the run and keeps earlier effects', () => {
    expect(step(initial, forward(2, 4)).reason).toBe('law_slot');
    expect(step(initial, forward(0, 3)).reason).toBe('site');
    expect(
      run(initial, [forward(1, 3), forward(0, 3), forward(0, 0)], [query('slot_changed', 3)]),
    ).toMatchObject({
      terminal: { registers: [0, 0, 0, 0] },
      cursor: 1,
      disposition: 'reject',
      answers: [],
    });
  });
});

describe('resource twin', () => {
  const laws: ResourceLaws = {
    capacities: [2, 1],
    operators: [
      { guard: [1, 0], consumes: [1, 0], produces: [0, 1] },
      { guard: [2, 1], consumes: [0, 1], produces: [0, 0] },
    ],
    policy: 'skip_blocked',
    maxCursor: 3,
  };
  const queries = [query('halt'), query('cursor_ge', 2), query('place_ge', 1, 1)];

  test('skip_blocked advances past a blocked operator', () => {
    const execution = resourceTwin(laws).run({ marking: [2, 0] }, [0, 0, 1], queries);
    expect(execution.steps.map((step) => step.reason)).toEqual([undefined, 'capacity', 'guard']);
    expect(execution).toMatchObject({
      terminal: { marking: [1, 1] },
      cursor: 3,
      answers: [true, true, true],
    });
  });

  test('atomic_deadlock stops there and still answers', () => {
    const execution = resourceTwin({ ...laws, policy: 'atomic_deadlock' }).run(
      { marking: [2, 0] },
      [0, 0, 1],
      queries,
    );
    expect(execution.steps.map((step) => step.outcome)).toEqual(['applied', 'deadlock']);
    expect(execution).toMatchObject({ cursor: 1, answers: [false, false, true] });
  });
});

describe('permutation twin', () => {
  test('applies cards until HALT', () => {
    const { run } = permutationTwin({ degree: 3 });
    expect(
      run({ roles: [1, 2, 0] }, [[0, 2, 1], [1, 2, 0], 'HALT', [2, 1, 0]], [query('role_at', 1)]),
    ).toMatchObject({
      terminal: { roles: [0, 2, 1] },
      dependent: [true, true, false],
      cursor: 2,
      answers: [2],
    });
  });

  test('infers a card, not its inverse', () => {
    expect(inferCardTwin({ before: ['a', 'b', 'c', 'd'], after: ['b', 'c', 'a', 'd'] })).toEqual([
      1, 2, 0, 3,
    ]);
  });
});

describe('list twin', () => {
  const order = Object.freeze(['a', 'b', 'c', 'd']);
  const { run } = listTwin({ names: order, maxAmount: 3 });

  test.each([
    ['right', 'a', 2, 'bcad'],
    ['right', 'c', 3, 'abdc'],
    ['left', 'd', 2, 'adbc'],
    ['left', 'a', 1, 'abcd'],
  ] as const)('%s %s %d gives %s', (direction, entity, amount, expected) => {
    expect(run({ order }, [{ direction, entity, amount }], [query('name_at', 2)])).toMatchObject({
      steps: [{ outcome: 'applied', state: { order: [...expected] } }],
      answers: [expected[2]],
    });
  });
});
