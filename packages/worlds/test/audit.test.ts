import fc from 'fast-check';
import { arbitraryEpisode, arbitraryTheory, arbitraryWorld } from '../src/arbitraries.ts';
import { audit, crossCheck, replay, secondExecutor } from '../src/audit.ts';
import { createOracle } from '../src/cases.ts';
import * as worlds from '../src/index.ts';

const { horn, rewrite, resource, torus } = worlds;

describe('the exhaustive sweeps give the registered counts', () => {
  test('rewrite', () => {
    const report = audit(worlds.REWRITE_THEORIES.map((_, theory) => rewrite(theory)));
    expect(report).toMatchObject({ passed: true, cases: 3_932_160, firstDifference: null });
    expect(report.outcomes).toEqual({
      applied: 76_800,
      blocked: 1_152_000,
      'rejected: law_slot': 1_966_080,
      'rejected: site': 737_280,
    });
  });

  test.each([
    ['atomic_deadlock', 'deadlock'],
    ['skip_blocked', 'skipped'],
  ])('resource, %s', (policy, blocked) => {
    const report = audit(worlds.RESOURCE_THEORIES.map((_, theory) => resource(theory, policy)));
    expect(report).toMatchObject({ passed: true, cases: 46_080 });
    expect(report.outcomes).toEqual({
      applied: 17_712,
      [`${blocked}: guard`]: 19_584,
      [`${blocked}: capacity`]: 8784,
    });
  });

  test('Horn', () => {
    const sizes = { onlyTheAtom: 0, derivedMore: 0, sum: 0, largest: 0 };
    const measuringTwin = (world) => ({
      step(state, atom) {
        const result = secondExecutor(world).step(state, atom);
        if (result.outcome !== 'applied') return result;
        const size = result.state.visible.length;
        sizes[size === state.visible.length + 1 ? 'onlyTheAtom' : 'derivedMore']++;
        sizes.sum += size;
        sizes.largest = Math.max(sizes.largest, size);
        return result;
      },
    });
    const report = audit(
      worlds.HORN_THEORIES.map((_, theory) => horn(theory)),
      { second: measuringTwin },
    );
    expect(report).toMatchObject({ passed: true, cases: 204_120 });
    expect(report.outcomes).toEqual({ applied: 189_540, 'inadmissible: already_present': 14_580 });
    expect(sizes).toEqual({ onlyTheAtom: 54_870, derivedMore: 134_670, sum: 848_391, largest: 12 });
  });

  test.each([
    ['Horn, derived_only', worlds.HORN_THEORIES.map((_, theory) => horn(theory, 'derived_only')), 204_120],
    ['torus', torus, 1922 * 8],
    ['S3', worlds.s3, 36 + 6],
    ['list', worlds.listMachine, 6 * 12],
  ])('%s', (_, audited, cases) => {
    expect(audit(audited)).toMatchObject({ passed: true, cases });
  });
});

test.each(worlds.WORLD_KINDS)('both executors agree on whole episodes under made-up %s laws', (kind) => {
  fc.assert(
    fc.property(arbitraryEpisode(arbitraryWorld(kind)), (episode) => {
      expect(crossCheck(episode)).toBeNull();
    }),
    { numRuns: 400 },
  );
});

test.each(['horn', 'rewrite', 'resource'])(
  'both executors answer every query alike in registered %s theories',
  (family) => {
    fc.assert(
      fc.property(arbitraryEpisode(arbitraryTheory(family), { maxLength: 6 }), (episode) => {
        expect(crossCheck({ ...episode, queries: [...episode.world.queries] })).toBeNull();
      }),
      { numRuns: 300 },
    );
  },
);

describe('a planted difference', () => {
  const blindToOneCase = (world) => ({
    step: (state, operation) =>
      state.registers.join('') === '321001' && world.operations.format(operation) === 'forward(1,4)'
        ? { outcome: 'blocked', reason: undefined, state }
        : secondExecutor(world).step(state, operation),
  });

  test('is found among 262,144 cases, and printed as a case that replays', () => {
    const report = audit(rewrite(0), { second: blindToOneCase });
    expect(report).toMatchObject({ passed: false, differences: 1 });
    const printed = JSON.parse(/replay: (.*)/.exec(String(report))[1]);
    expect(printed).toMatchObject({ initial: '321001', command: 'forward(1,4)' });
    expect(replay(printed, blindToOneCase)).toEqual(report.firstDifference);
    expect(replay(printed)).toBeNull();
    expect(createOracle(printed.world)(printed).terminal).toEqual([3, 2, 1, 0, 2, 3]);
  });

  test.each([
    ['state', (result) => ({ ...result, state: { marking: [0, 0, 0, 0] } })],
    ['reason', (result) => ({ ...result, reason: result.reason && 'guard' })],
  ])('in only the %s fails the audit', (_, spoil) => {
    const second = (world) => ({ step: (...args) => spoil(secondExecutor(world).step(...args)) });
    expect(audit(resource(0), { second }).passed).toBe(false);
  });

  test.each([
    ['step 2', ({ steps }) => ({ steps: steps.slice(0, 1) })],
    ['step 3', ({ steps }) => ({ steps: [...steps, steps[0]] })],
    ['the terminal state', () => ({ terminal: { marking: [3, 3, 3, 3] } })],
    ['the disposition', () => ({ disposition: 'reject' })],
    ['the cursor', () => ({ cursor: 1 })],
    ['the dependent', () => ({ dependent: [true, false] })],
    ['the answers', () => ({ answers: [false] })],
  ])('in %s of a run is named, and replays', (subject, spoil) => {
    const second = (world) => ({
      run(...args) {
        const execution = secondExecutor(world).run(...args);
        return { ...execution, ...spoil(execution) };
      },
    });
    const difference = crossCheck(
      { world: resource(0), initial: '1010', word: '0 1', queries: ['halt'] },
      second,
    );
    expect(difference.subject).toBe(subject);
    expect(replay(difference.case, second)).toEqual(difference);
  });
});

test('chosen states serve every world, and an empty or endless audit is refused', () => {
  const states = worlds.hornInitialStates(horn(0), 1);
  expect(audit([horn(0), horn(1)], { states }).cases).toBe(2 * 27 * 27);
  expect(() => audit(torus, { states: [] })).toThrow('no cases');
  expect(() => audit(worlds.createTorus({ modulus: 2 ** 20 }))).toThrow('too many to audit');
});
