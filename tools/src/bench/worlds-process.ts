/** One measurement of the worlds suite, printed as JSON. Its first act is the cold import. */
import type { AnyWorld } from '@r12/worlds';

const importStarted = performance.now();
const worlds = await import('@r12/worlds');
const importSeconds = (performance.now() - importStarted) / 1000;
const { audit } = await import('@r12/worlds/audit');
const { createRandom } = await import('@r12/worlds/random');

const MILLISECONDS_EACH = 150;
const EPISODES = 2000;
const random = createRandom(0, 'worlds benchmark');

/** Repeats `work`, which returns how many steps it took, once to warm up and then against the clock. */
function stepsPerSecond(work: () => number): number {
  work();
  const started = performance.now();
  let steps = 0;
  while (performance.now() - started < MILLISECONDS_EACH) steps += work();
  return (steps * 1000) / (performance.now() - started);
}

/** Only steps that apply, which are the slow ones, given as plain values that must be checked. */
function drawEpisode(world: AnyWorld, length: number): [unknown, unknown[]] {
  const initial = world.kind === 'horn' ? [random.pick(world.operations)] : random.pick(world.states);
  const word: unknown[] = [];
  let state = initial;
  for (let attempt = 0; word.length < length && attempt < 50 * length; attempt++) {
    const step = world.step(state, random.pick(world.operations));
    if (step.outcome === 'applied') word.push(step.operation);
    state = step.state;
  }
  return word.length > 0 ? structuredClone([initial, word]) : drawEpisode(world, length);
}

/** All worlds run in one process, as in a notebook, so the shared code is specialized to none of them. */
function tracedRates(
  named: Record<string, unknown>,
  episodes: number,
  length: number,
): Record<string, number> {
  const workloads = Object.entries(named as Record<string, AnyWorld>).map(([name, world]) => {
    const drawn = Array.from({ length: episodes }, () => drawEpisode(world, length));
    const work = (): number =>
      drawn.reduce((sum, [initial, word]) => sum + world.run(initial, word).steps.length, 0);
    work();
    return { name, work };
  });
  return Object.fromEntries(workloads.map(({ name, work }) => [`run, ${name}`, stepsPerSecond(work)]));
}

function auditSeconds(): number {
  const started = performance.now();
  const report = audit(worlds.REWRITE_THEORIES.map((_, theory) => worlds.rewrite(theory)));
  if (!report.passed) throw new Error(String(report));
  return (performance.now() - started) / 1000;
}

function batchRates(): Record<string, number> {
  const { batch, states, operations } = worlds.torus;
  const draws = (length: number, bound: number): Int32Array =>
    Int32Array.from({ length }, () => random.integer(bound));
  const words = Array.from({ length: 128 }, () => draws(32, operations.size));
  const [starts, chosen] = [draws(100_000, states.size), draws(100_000, operations.size)];
  return {
    'batch.run, torus': stepsPerSecond(() =>
      words.reduce((sum, word) => sum + batch.run(word).length * word.length, 0),
    ),
    'batch.step, torus': stepsPerSecond(() => batch.step(starts, chosen).length),
  };
}

function largeWorlds(): Record<string, unknown> {
  return {
    'torus modulo 100,003': worlds.createTorus({ modulus: 100_003 }),
    'Horn with 288 atoms': worlds.createHorn({
      types: { node: [...'abcdefghijkl'] },
      predicates: { edge: ['node', 'node'], path: ['node', 'node'] },
      rules: ['edge(x,y) -> path(x,y)', 'path(x,y), edge(y,z) -> path(x,z)'],
    }),
    'rewrite with 32 registers': worlds.createRewrite({
      registers: 32,
      symbols: 3,
      rules: ['01 -> 10', '12 -> 21'],
    }),
    S12: worlds.createPermutation({ degree: 12 }),
  };
}

const MEASUREMENTS: Record<string, () => Record<string, number>> = {
  import: () => ({ 'cold import of all six worlds': importSeconds }),
  audit: () => ({ 'rewrite audit, 3,932,160 cases': auditSeconds() }),
  batch: batchRates,
  traced: () =>
    tracedRates(
      {
        torus: worlds.torus,
        'Horn, persistent': worlds.horn(random.integer(20)),
        'Horn, derived_only': worlds.horn(random.integer(20), 'derived_only'),
        rewrite: worlds.rewrite(random.integer(15)),
        resource: worlds.resource(random.integer(60)),
        S3: worlds.s3,
        list: worlds.listMachine,
      },
      EPISODES,
      6,
    ),
  large: () => tracedRates(largeWorlds(), EPISODES / 40, 100),
};

console.log(JSON.stringify(MEASUREMENTS[process.argv[2]!]!()));
