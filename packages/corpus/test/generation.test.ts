import { sha256 } from '@r12/custody';
import { sum } from '@r12/evaluation';
import { horn } from '@r12/worlds';
import fc from 'fast-check';
import { bucketsOf, FAMILY_NAMES, quotasOf, SPLITS, STAGES } from '../src/build.ts';
import { compile, initialPacket } from '../src/compile.ts';
import { cornersOf, isCheckerboard } from '../src/core.ts';
import { Run } from '../src/execute.ts';
import { closureOf } from '../src/families/horn.ts';
import { FAMILIES, plainSetting, questionsOf } from '../src/families/index.ts';
import { generateBucket } from '../src/generate/bucket.ts';
import { OPCODES } from '../src/index.ts';
import { ownershipOf } from '../src/ownership.ts';
import { selectFamily } from '../src/select.ts';
import { registered, small } from './build.ts';

const bucket = (family, stage, depth, candidates) =>
  generateBucket(registered, { split: 'train', stage, family, depth, candidates });
const spreadOf = (counts) => Math.max(...counts) - Math.min(...counts);

describe('quotas', () => {
  test("the registered matrix has the protocol's totals, floors and 324 jobs", () => {
    const quotas = quotasOf(registered);
    const trainStages = STAGES.map((stage) =>
      sum(quotas.filter((cell) => cell.split === 'train' && cell.stage === stage).map(({ quota }) => quota)),
    );
    expect(trainStages).toEqual([8000, 8000, 12000, 6000, 6000]);
    expect(sum(quotas.map(({ quota }) => quota))).toBe(62_500);
    expect([2667, 83].map((size) => quotas.find(({ quota }) => quota === size).floor)).toEqual([10_002, 312]);
    expect(bucketsOf(registered)).toHaveLength(324);
  });

  test('at any size, families are within one core of each other in each stage and in the split', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5000 }), fc.integer(), (cores, seed) => {
        const rules = { ...registered, seed, cores: { ...registered.cores, train: cores } };
        const cells = quotasOf(rules).filter(({ split }) => split === 'train');
        const totals = (field, values, among = cells) =>
          values.map((value) => sum(among.filter((cell) => cell[field] === value).map(({ quota }) => quota)));
        expect(sum(totals('stage', STAGES))).toBe(cores);
        expect(spreadOf(totals('family', FAMILY_NAMES))).toBeLessThanOrEqual(1);
        for (const stage of STAGES) {
          const inStage = totals(
            'family',
            FAMILY_NAMES,
            cells.filter((cell) => cell.stage === stage),
          );
          expect(spreadOf(inStage)).toBeLessThanOrEqual(1);
          expect(Math.abs(sum(inStage) - (cores * rules.stages[stage].share) / 100)).toBeLessThan(1);
        }
      }),
    );
  });
});

test('orbits are counted as by hand, and go about 80/10/10', () => {
  const atoms = [...horn(0).operations];
  const sets = atoms.flatMap((first) => [
    [first],
    ...atoms.slice(first + 1).map((second) => [first, second]),
  ]);
  expect(new Set(sets.map((set) => FAMILIES.horn.orbit(0, set))).size).toBe(680 / 20);

  const markings = [...FAMILIES.resource.world(plainSetting('resource')).states].map(
    ({ marking }) => marking,
  );
  const worlds = FAMILIES.resource.theories.flatMap((_, theory) =>
    markings.map((marking) => [theory, marking]),
  );
  const owner = ownershipOf(registered, 'resource');
  const owned = new Set(worlds.map((world) => `${owner(...world)} ${FAMILIES.resource.orbit(...world)}`));
  expect(owned.size).toBe(2560);
  expect([...owned].filter((text) => text.startsWith('train')).length / 2560).toBeCloseTo(0.8, 1);
});

describe('targets', () => {
  const written = (run) =>
    compile(run).trace.flatMap((opcode, at, trace) =>
      at % 6 === 0 ? [[OPCODES[opcode], ...trace.slice(at + 1, at + 6)].join(' ')] : [],
    );

  test('a derived-only Horn step unlinks what was given and links what follows', () => {
    const setting = { ...plainSetting('horn'), policy: 'derived_only' };
    expect(written(new Run(setting, [0], [1]))).toEqual([
      'ALLOC 48 0 0 5 82',
      'ALLOC 56 0 0 7 82',
      'UNLINK 32 32 8 0 0',
      'LINK 32 32 9 0 0',
      'LINK 33 33 9 0 0',
      'LINK 48 0 13 0 0',
      'ALLOC 54 0 0 6 66',
      'CLEAR 56 0 0 0 0',
      'ALLOC 55 0 0 6 145',
      'SET_ROOT 55 0 0 0 0',
      'COMMIT 0 0 0 0 0',
    ]);
  });

  test('a contradiction rejects, and a step that needs the withheld rule abstains', () => {
    const setting = plainSetting('horn');
    const [contradicted, abstained] = [{ forbidden: [0, 4] }, { withheld: 2 }].map(
      (extension) => new Run({ ...setting, ...extension }, [0], [9, 1]),
    );
    expect([contradicted.outcome, contradicted.cursor, written(contradicted).at(-1)]).toEqual([
      'contradiction',
      1,
      'REJECT 0 0 0 0 0',
    ]);
    expect([abstained.outcome, abstained.cursor, written(abstained).at(-1)]).toEqual([
      'abstained',
      0,
      'HALT 0 0 0 0 0',
    ]);
  });

  test.each(FAMILY_NAMES)('no two %s theories or policies share a packet', (family) => {
    const { theories, policies } = FAMILIES[family];
    const state = { horn: [0], rewrite: Array(6).fill(0), resource: Array(4).fill(0) }[family];
    const packets = policies.flatMap((policy) =>
      theories.map((_, theory) =>
        JSON.stringify(initialPacket({ ...plainSetting(family, theory), policy }, state)),
      ),
    );
    expect(new Set(packets).size).toBe(theories.length * policies.length);
  });
});

describe('candidates', () => {
  test.each([
    ['horn', ['abstained', 'applied', 'contradiction']],
    ['rewrite', ['abstained', 'applied', 'blocked', 'rejected']],
    ['resource', ['abstained', 'applied', 'deadlock', 'skipped']],
  ])('the atomic stage of %s has every outcome', (family, outcomes) => {
    const found = bucket(family, 'atomic', 1, 40).map(({ core }) => cornersOf(core)[core.origin].outcome);
    expect([...new Set(found)].sort()).toEqual(outcomes);
  });

  test.each(FAMILY_NAMES)(
    '%s has checkerboards where designated, and no query leans to one answer',
    (family) => {
      const cores = bucket(family, 'query', 2, 150).map(({ core }) => core);
      const lean = questionsOf(family).map(() => 0);
      for (const core of cores) {
        const patterns = core.queries.map((query) => cornersOf(core).map((corner) => corner.answer(query)));
        expect(patterns.some(isCheckerboard) || !core.designated).toBe(true);
        core.queries.forEach(
          (query, position) => (lean[query] += sum(patterns[position].map((answer) => [-1, 1][answer] ?? 0))),
        );
      }
      expect(cores.filter(({ designated }) => designated).length).toBeGreaterThan(25);
      expect(sum(lean.map(Math.abs)) / (8 * cores.length)).toBeLessThan(0.15);
    },
  );

  test('Horn cores ask about given, derived and multi-hop facts, beside irrelevant evidence', () => {
    const found = new Set();
    for (const { core, coverage } of bucket('horn', 'composition', 3, 60)) {
      const { initial, command, state } = cornersOf(core)[core.origin];
      const world = horn(core.setting.theory);
      const [given, asked] = [
        [...command, ...initial],
        core.queries.filter((query) => state.includes(query)),
      ];
      const facts = closureOf(world, given);
      for (const atom of asked) found.add(given.includes(atom) ? 'given' : 'derived');
      if (coverage.includes('topology=multi_hop')) found.add('multi-hop');
      if (
        initial.some(
          (atom) =>
            closureOf(
              world,
              given.filter((other) => other !== atom),
            ).length ===
            facts.length - 1,
        )
      )
        found.add('irrelevant');
    }
    expect([...found].sort()).toEqual(['derived', 'given', 'irrelevant', 'multi-hop']);
  });

  test('seeded output is pinned: a change here needs a new version of the corpus', () => {
    const candidates = FAMILY_NAMES.map((family) =>
      bucket(family, 'closed_loop', 3, 5).map(({ core }) => core),
    );
    expect(sha256(JSON.stringify(candidates)).slice(0, 16)).toBe('1c00521089660177');
  });
});

describe('selection', () => {
  const cores = Object.fromEntries(SPLITS.map((split) => [split, 150]));
  const rules = { ...small, cores };
  const compiler = (cells, split) => cells.find((cell) => cell.split === split && cell.stage === 'compiler');
  const offer = (splits, candidates) => (cell) =>
    splits.includes(cell.split) && cell.stage === 'compiler' ? candidates : [];

  test('coverage gain repairs a skewed supply, in whatever order it comes', () => {
    const skewed = bucket('rewrite', 'compiler', 1, 200).filter(
      ({ core }, position) => core.form === 'reified' || position % 6 === 0,
    );
    const [chosen, again] = [skewed, skewed.toReversed()].map(
      (candidates) => compiler(selectFamily(rules, 'rewrite', offer(['train'], candidates)), 'train').items,
    );
    expect(chosen).toEqual(again);
    expect(chosen.filter(({ core }) => core.form === 'aliased').length).toBeGreaterThanOrEqual(4);
    expect(chosen).toHaveLength(10);
  });

  test('a core is never selected twice, so a cell can come up short', () => {
    const cells = selectFamily(
      rules,
      'rewrite',
      offer(['train', 'train_reserve'], bucket('rewrite', 'compiler', 1, 13)),
    );
    expect(['train', 'train_reserve'].map((split) => compiler(cells, split).items.length)).toEqual([10, 3]);
  });

  test('two owners never share a terminal packet and query', () => {
    const [candidate] = bucket('horn', 'compiler', 1, 1);
    const inWorlds = (worlds) => [
      {
        ...candidate,
        core: { ...candidate.core, setting: plainSetting('horn'), commands: [[6], [7]], worlds },
      },
    ];
    // p0(0) gives p1(0), so the worlds {0} and {0, 3} end alike.
    const supply = {
      development: inWorlds([[0], [1]]),
      train: inWorlds([[0, 3], [2]]),
      development_reserve: inWorlds([
        [1, 4],
        [0, 1],
      ]),
    };
    const cells = selectFamily(
      rules,
      'horn',
      (cell) => (cell.stage === 'compiler' && supply[cell.split]) || [],
    );
    expect(Object.keys(supply).map((split) => compiler(cells, split).items.length)).toEqual([1, 0, 1]);
  });
});
