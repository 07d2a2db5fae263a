/** CPython's `random.Random`, for protocols that fix that stream: MT19937 seeded by `init_by_array`. */
import { checkInteger, refuse } from '../core/checks.ts';

export interface PythonRandom {
  /** `randrange(stop)` or `randrange(start, stop)`, for a range narrower than 2^53. */
  randrange(startOrStop: number, stop?: number): number;
}

const STATE_WORDS = 624;
const TWIST_OFFSET = 397;

/** CPython drops the sign and splits the rest into 32-bit words, lowest first. */
function keyOf(seed: bigint): number[] {
  const key: number[] = [];
  let rest = seed < 0n ? -seed : seed;
  do {
    key.push(Number(BigInt.asUintN(32, rest)));
    rest >>= 32n;
  } while (rest > 0n);
  return key;
}

function initialState(key: number[]): Uint32Array {
  const state = new Uint32Array(STATE_WORDS);
  const spread = (position: number, multiplier: number): number =>
    Math.imul(state[position - 1]! ^ (state[position - 1]! >>> 30), multiplier);
  state[0] = 19650218;
  for (let position = 1; position < STATE_WORDS; position++) {
    state[position] = spread(position, 1812433253) + position;
  }

  let position = 1;
  const mixIn = (multiplier: number, addend: number): void => {
    state[position] = (state[position]! ^ spread(position, multiplier)) + addend;
    if (++position < STATE_WORDS) return;
    state[0] = state[STATE_WORDS - 1]!;
    position = 1;
  };
  for (let round = 0; round < Math.max(STATE_WORDS, key.length); round++) {
    mixIn(1664525, key[round % key.length]! + (round % key.length));
  }
  for (let round = 1; round < STATE_WORDS; round++) mixIn(1566083941, -position);
  state[0] = 0x80000000;
  return state;
}

export function pythonRandom(seed: number | bigint): PythonRandom {
  if (typeof seed !== 'bigint' && !Number.isSafeInteger(seed)) {
    refuse('the seed', 'a safe integer or a bigint', seed);
  }
  const state = initialState(keyOf(BigInt(seed)));
  let position = 0;

  function nextWord(): number {
    const following = (position + 1) % STATE_WORDS;
    const joined = (state[position]! & 0x80000000) | (state[following]! & 0x7fffffff);
    let word =
      state[(position + TWIST_OFFSET) % STATE_WORDS]! ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[position] = word;
    position = following;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }

  function getrandbits(count: number): number {
    if (count <= 32) return nextWord() >>> (32 - count);
    const low = nextWord();
    return low + getrandbits(count - 32) * 2 ** 32;
  }

  function randrange(startOrStop: number, stop?: number): number {
    const { MIN_SAFE_INTEGER, MAX_SAFE_INTEGER } = Number;
    const start =
      stop === undefined ? 0 : checkInteger('start', startOrStop, MIN_SAFE_INTEGER, MAX_SAFE_INTEGER);
    const end = checkInteger('stop', stop ?? startOrStop, start + 1, MAX_SAFE_INTEGER + Math.min(start, 0));
    const width = end - start;
    // CPython takes the bit length of the width, not of width - 1, so a power of two redraws half the time.
    const bits = width.toString(2).length;
    let drawn = getrandbits(bits);
    while (drawn >= width) drawn = getrandbits(bits);
    return start + drawn;
  }

  return Object.freeze({ randrange });
}
