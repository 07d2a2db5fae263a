import { InputError } from '@r12/custody';
import { horn, resource, rewrite } from '@r12/worlds';
import { createRandom } from '@r12/worlds/random';
import { prepareWorld } from '../src/second/execute.ts';
import { replayTrace } from '../src/second/replay.ts';
import { assertion, hornWorld, question, resourceWorld, rewriteWorld, say } from './second-fixtures.ts';

const fire = (...laws) => laws.map((law) => say('fire', law));
const outcomes = ({ steps }) => steps.map(({ outcome }) => outcome);
const numbers = (text) => text.match(/\d+/g).map(Number);
const ZEROS = [0, 0, 0, 0, 0, 0];

const EPISODES = {
  horn(random) {
    const [theory, policy] = [random.integer(20), random.pick(['persistent', 'derived_only'])];
    const initial = [random.integer(9), 9 + random.integer(18)];
    return [horn(theory, policy), initial, (atoms) => hornWorld(theory, policy, atoms), assertion];
  },
  rewrite(random) {
    const theory = random.integer(15);
    const initial = ZEROS.map(() => random.integer(3));
    const operation = ({ slot, site, direction }) => say(direction, slot, site);
    const likely = [...rewrite(theory).operations].filter(({ slot, site }) => slot < 2 && site < 6);
    return [rewrite(theory), initial, (registers) => rewriteWorld(theory, registers), operation, likely];
  },
  resource(random) {
    const [theory, policy] = [random.integer(60), random.pick(['atomic_deadlock', 'skip_blocked'])];
    const initial = [0, 1, 2, 3].map(() => random.integer(4));
    return [
      resource(theory, policy),
      initial,
      (marking) => resourceWorld(theory, policy, marking),
      (law) => say('fire', law),
    ];
  },
};

test.each(Object.keys(EPISODES))(
  '%s runs agree with the first executor, and their traces replay',
  (family) => {
    const listOf = (state) => state.visible ?? state.registers ?? state.marking;
    for (let index = 0; index < 120; index++) {
      const random = createRandom(1, family, index);
      const [world, initial, statementsOf, statementOf, operations = world.operations] =
        EPISODES[family](random);
      const word = Array.from({ length: 1 + random.integer(6) }, () => random.pick(operations));
      const queries = Array.from({ length: 6 }, () => random.pick(world.queries));
      const first = world.run(initial, word);
      const answers = {
        answer: (query) => [Number(first.ask(query))],
        reject: () => [3],
        inadmissible: () => [],
      };

      const second = prepareWorld(statementsOf(initial));
      const command = word.map(statementOf);
      const execution = second.run(command, queries.map(question));
      expect(execution).toEqual({
        steps: first.steps.map(({ outcome, state }, at) => ({
          outcome,
          dependent: first.dependent()[at],
          state: listOf(state),
        })),
        disposition: first.disposition,
        cursor: first.cursor,
        answers: queries.flatMap(answers[first.disposition]),
      });
      if (first.disposition === 'inadmissible') continue;
      expect(replayTrace(second.initialPacket(), second.trace(command, execution))).toMatchObject({
        packet: { root: 55, committed: true, halted: first.disposition === 'reject' },
      });
    }
  },
);

describe('Horn', () => {
  test('packet and trace, with a contradiction', () => {
    // p0(x) -> p1(x); p3(x,y) -> p0(x); p4(y,x) -> p2(y)
    const world = prepareWorld(hornWorld(7, 'derived_only', [1], say('forbidden', 1, 2, 2, 3)));
    expect(world.initialPacket()).toEqual({
      cells: numbers(`0 0 6, 1 0 6, 2 0 7, 3 0 8, 4 0 9, 5 1 10, 6 2 6, 7 3 11, 8 3 12,
        9 1 10, 10 2 6, 11 2 7, 12 3 11, 13 3 12, 14 1 10, 15 2 6, 16 2 7, 17 3 11, 18 3 12,
        28 3 13, 29 3 13, 31 0 2, 32 4 33, 33 4 34, 34 4 35, 35 4 36, 36 4 37, 37 4 38`),
      edges: numbers(`0 7 5, 0 8 5, 0 12 9, 0 13 9, 0 17 14, 0 18 14,
        1 7 0, 1 8 1, 1 12 3, 1 13 0, 1 17 4, 1 18 2, 1 28 1, 1 29 2,
        2 7 6, 2 8 6, 2 12 10, 2 13 10, 2 17 16, 2 18 16, 2 28 34, 2 29 35,
        3 12 11, 3 17 15, 4 5 8, 4 9 13, 4 14 18, 8 33 33`),
      root: 5,
      committed: false,
      halted: false,
    });
    const command = [18, 2, 0].map(assertion);
    const execution = world.run(command, [say('count', 0, 1)]);
    expect(execution).toMatchObject({ disposition: 'reject', cursor: 1, answers: [3] });
    expect(world.trace(command, execution)).toEqual(
      numbers(`0 48 0 0 5 99, 0 56 0 0 7 99, 4 33 33 8 0 0, 3 33 33 9 0 0, 3 35 35 10 0 0, 3 48 4 13 0 0,
        0 54 0 0 6 66, 2 56 0 0 0 0, 0 49 0 0 5 83, 0 56 0 0 7 83, 2 56 0 0 0 0, 0 50 0 0 5 81,
        0 55 0 0 6 147, 5 55 0 0 0 0, 8 0 0 0 0 0`),
    );
  });

  test('a hidden predicate abstains, visible or not, but only on a step that applies', () => {
    const run = (policy, initial, predicate, atoms) =>
      prepareWorld(hornWorld(7, policy, initial, say('hidden', predicate))).run(atoms.map(assertion), [
        say('has', 0, 0),
      ]);
    expect(run('persistent', [1], 2, [0, 18, 18])).toEqual({
      steps: [
        { outcome: 'applied', dependent: true, state: [0, 1, 3, 4] },
        { outcome: 'abstained', dependent: false, state: [0, 1, 3, 4] },
      ],
      disposition: 'abstain',
      cursor: 1,
      answers: [2],
    });
    expect(run('derived_only', [1], 0, [18]).steps).toEqual([
      { outcome: 'abstained', dependent: false, state: [1] },
    ]);
    expect(run('persistent', [1], 0, [1])).toMatchObject({ disposition: 'inadmissible', answers: [] });
    expect(run('persistent', [1], 2, [0]).disposition).toBe('answer');
  });

  test('a hidden predicate is marked in the packet', () => {
    const { cells, edges } = prepareWorld(hornWorld(7, 'persistent', [1], say('hidden', 2))).initialPacket();
    expect(cells.join(' ')).toContain('18 3 12 30 1 14 31 0 1');
    expect(edges.join(' ')).toContain('1 18 2 1 30 2 2 7 6');
  });
});

describe('rewrite', () => {
  const world = prepareWorld(rewriteWorld(0, [0, 1, 0, 0, 0, 0], 'withheld'));

  test('packet and trace, with an abstention', () => {
    expect(world.initialPacket()).toMatchObject({
      cells: numbers(`0 0 10, 1 0 15, 2 0 15, 3 0 16, 4 0 16, 5 0 10, 6 0 15, 7 0 16, 8 0 17, 9 0 18,
        30 1 14, 31 0 5, 32 4 33, 33 4 34, 34 4 33, 35 4 33, 36 4 33, 37 4 33,
        38 4 65, 39 4 65, 40 4 65, 41 4 65, 42 4 65, 43 4 65`),
      edges: numbers('0 0 1, 0 5 6, 1 0 2, 1 5 7, 2 0 3, 2 5 8, 3 0 4, 3 5 9'),
      root: 0,
    });
    const command = [say('forward', 1, 0), say('reverse', 1, 0), say('forward', 0, 0), say('reverse', 2, 7)];
    const execution = world.run(command, [say('changed', 0)]);
    expect(outcomes(execution)).toEqual(['applied', 'applied', 'blocked', 'abstained']);
    expect(world.trace(command, execution)).toEqual(
      numbers(`0 48 0 0 5 97, 0 56 0 0 7 97, 1 32 0 0 0 35, 1 33 0 0 0 36, 1 38 0 0 0 66, 1 39 0 0 0 66,
        3 48 5 13 0 0, 0 54 0 0 6 66, 2 56 0 0 0 0,
        0 49 0 0 5 98, 0 56 0 0 7 98, 1 32 0 0 0 33, 1 33 0 0 0 34, 1 38 0 0 0 65, 1 39 0 0 0 65,
        3 49 5 13 0 0, 1 54 0 0 0 67, 2 56 0 0 0 0,
        0 50 0 0 5 81, 0 56 0 0 7 81, 1 54 0 0 0 68, 2 56 0 0 0 0,
        0 51 0 0 5 128, 0 56 0 0 7 128, 2 56 0 0 0 0, 0 55 0 0 6 146, 5 55 0 0 0 0, 7 0 0 0 0 0`),
    );
  });

  test('an empty law rejects, and hides a later withheld one', () => {
    expect(outcomes(world.run([say('forward', 3, 0), say('forward', 2, 0)], []))).toEqual(['rejected']);
    expect(outcomes(prepareWorld(rewriteWorld(0, ZEROS)).run([say('forward', 2, 0)], []))).toEqual([
      'rejected',
    ]);
  });
});

describe('resource', () => {
  const net = (policy) => prepareWorld(resourceWorld(0, policy, [1, 0, 0, 0], say('withheld', 3)));
  const ending = (world, command) => world.trace(command, world.run(command, [])).slice(-18);

  test('packet and trace, with a deadlock before the withheld law', () => {
    const world = net('atomic_deadlock');
    expect(world.initialPacket()).toMatchObject({
      cells: numbers(`0 0 19, 1 1 20, 2 1 20, 3 1 21, 4 1 21, 5 2 10, 6 3 22, 7 3 22, 8 3 22,
        9 2 10, 10 3 22, 11 3 22, 12 3 22, 13 3 22, 14 3 23, 15 2 10, 16 3 23, 17 3 23, 18 3 22, 19 3 22,
        30 1 14, 31 0 3, 32 4 66, 33 4 65, 34 4 65, 35 4 65`),
      edges: numbers(`0 0 5, 0 0 9, 0 0 15, 1 5 6, 1 9 10, 1 9 11, 1 15 16, 2 5 7, 2 9 12, 2 9 13, 2 15 17,
        3 5 8, 3 9 14, 3 15 18, 3 15 19,
        4 6 1, 4 7 1, 4 8 2, 4 10 2, 4 11 3, 4 12 2, 4 13 3, 4 14 4, 4 16 4, 4 17 4, 4 18 1, 4 19 3`),
      root: 0,
    });
    expect(world.trace(fire(1, 3), world.run(fire(1, 3), []))).toEqual(
      numbers(`0 48 0 0 5 82, 0 56 0 0 7 82, 0 54 0 0 6 65, 2 56 0 0 0 0, 0 49 0 0 5 84,
        0 55 0 0 6 149, 5 55 0 0 0 0, 6 0 0 0 0 0`),
    );
  });

  test('a lenient net reaches the withheld law, or halts', () => {
    const world = net('skip_blocked');
    expect(outcomes(world.run(fire(0, 1, 3, 0), []))).toEqual(['applied', 'skipped', 'abstained']);
    expect(ending(world, fire(3))).toEqual(numbers('0 55 0 0 6 146, 5 55 0 0 0 0, 7 0 0 0 0 0'));
    expect(ending(world, fire(0, 1))).toEqual(numbers('0 55 0 0 6 148, 5 55 0 0 0 0, 6 0 0 0 0 0'));
  });
});

test('refuses operations and queries that parse but do not fit their world', () => {
  const facts = prepareWorld(hornWorld(0, 'persistent', [0]));
  const registers = prepareWorld(rewriteWorld(0, ZEROS));
  const net = prepareWorld(resourceWorld(0, 'skip_blocked', [0, 0, 0, 0]));
  const long = fire(0, 0, 0, 0, 0, 0, 0);
  expect(() => facts.run([say('assert', 0, 4)], [])).toThrow('an object of another type');
  expect(() => facts.run([say('assert', 3, 0)], [])).toThrow('another number of objects');
  expect(() => facts.run([assertion(1)], [say('finished', 0)])).toThrow(InputError);
  expect(() => registers.run([say('forward', 0, 8)], [])).toThrow('the last site is 7');
  expect(() => registers.run(fire(0), [])).toThrow(InputError);
  expect(() => net.run([say('forward', 0, 0)], [])).toThrow(InputError);
  expect(() => net.trace(long, net.run(long, []))).toThrow('at most 6 operations');
});
