import { createRandom, pythonRandom } from '../src/random.ts';
import { torus } from '../src/torus.ts';

const draws = (count, draw) => Array.from({ length: count }, () => draw());
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe('pythonRandom', () => {
  // python3: r = random.Random(seed); [r.randrange(*args) for _ in range(len(expected))]
  test.each([
    [0, [8], [6, 6, 0, 4, 7, 6, 4, 7]],
    [20261003, [8], [0, 0, 5, 2, 7, 4, 1, 6, 4, 0, 0, 7, 6, 1, 2, 0]],
    [20261003, [7], [0, 4, 0, 2, 1, 6, 3, 2, 4, 0, 4, 3, 4, 2, 0, 0]],
    [1729, [1, 13], [11, 1, 7, 9, 8, 3, 11, 1]],
    [-5, [1000], [637, 261, 759, 367]],
    [1099511627779, [4294967296], [943978446, 4215087477, 3324587538]],
    [7, [-10, 35184372088832], [27780496362797, 3400114873414, 6625141166113]],
    [12, [1], [0, 0, 0]],
  ])('Random(%d).randrange(%j) equals CPython', (seed, args, expected) => {
    const random = pythonRandom(seed);
    expect(draws(expected.length, () => random.randrange(...args))).toEqual(expected);
  });

  // python3: r = random.Random(10**30); [r.randrange(10**6) for _ in range(2000)][-3:]
  test('follows CPython through several twists, from a seed of several words', () => {
    const random = pythonRandom(10n ** 30n);
    expect(draws(2000, () => random.randrange(10 ** 6)).slice(-3)).toEqual([558046, 409499, 795172]);
  });

  test('refuses an empty range and a fractional seed', () => {
    expect(() => pythonRandom(1).randrange(0)).toThrow('Expected stop to be an integer from 1');
    expect(() => pythonRandom(1.5)).toThrow('Expected the seed');
  });
});

describe('createRandom', () => {
  // Computed in python3: xoshiro128** from the first four big-endian words of sha256(b'["12","test",3]').
  test('is xoshiro128** on a hash of seed, purpose and index', () => {
    const random = createRandom(12, 'test', 3);
    expect(draws(4, () => random.uint32())).toEqual([2789707628, 2252567017, 353881431, 364677024]);
  });

  test('pins every kind of draw', () => {
    const random = createRandom(12, 'pinned');
    expect(
      [
        random.float(),
        random.normal(),
        random.integer(10),
        random.integer(2 ** 40),
        random.pick(['a', 'b', 'c']),
        random.shuffle([0, 1, 2, 3, 4]),
      ].join(' '),
    ).toBe('0.8798152092697017 0.3511259061499334 4 800738169744 c 2,1,3,0,4');
  });

  test('gives neighbouring seeds, purposes and indices unrelated streams', () => {
    const keys = [
      [1, 'a', 0],
      [1, 'a', 1],
      [2, 'a', 0],
      [1, 'b', 0],
      [1, 'a1', 0],
      ['1a', '', 0],
    ];
    const words = keys.flatMap((key) => {
      const random = createRandom(...key);
      return draws(50, () => random.uint32());
    });
    expect(new Set(words).size).toBe(words.length);
  });

  test('floats and normals have the right moments', () => {
    const random = createRandom(1, 'moments');
    const normals = draws(40_000, () => random.normal(3, 2));
    expect(mean(draws(40_000, () => random.float(-1, 3)))).toBeCloseTo(1, 1);
    expect(mean(normals)).toBeCloseTo(3, 1);
    expect(Math.sqrt(mean(normals.map((value) => (value - 3) ** 2)))).toBeCloseTo(2, 1);
  });

  test('integers are unbiased where a bare remainder would not be', () => {
    const random = createRandom(1, 'bias');
    const lowShare = mean(draws(20_000, () => Number(random.integer(3 * 2 ** 30) < 2 ** 30)));
    expect(lowShare).toBeCloseTo(1 / 3, 1);
  });

  test('shuffle reaches every order evenly and leaves its input alone', () => {
    const random = createRandom(1, 'shuffle');
    const items = Object.freeze([0, 1, 2]);
    const orders = draws(6000, () => random.shuffle(items).join(''));
    for (const order of ['012', '021', '102', '120', '201', '210']) {
      expect(Math.abs(orders.filter((drawn) => drawn === order).length - 1000)).toBeLessThan(100);
    }
  });

  test('picks from a space as from its list, and not from nothing', () => {
    expect(createRandom(1, 'pick').pick(torus.states)).toEqual(
      createRandom(1, 'pick').pick([...torus.states]),
    );
    expect(() => createRandom(1, 'pick').pick([])).toThrow('not empty');
  });
});
