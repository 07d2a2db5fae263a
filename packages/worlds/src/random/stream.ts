/**
 * A stream for each (seed, purpose, index), so that neither the order of work nor the number of workers
 * changes a draw. It is xoshiro128**, started from SHA-256 of those three. Its output is pinned by tests.
 */
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { checkInteger, refuse } from '../core/checks.ts';

export type Seed = number | bigint | string;

const WORD_VALUES = 2 ** 32;

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

export class Random {
  readonly #state: Int32Array;

  /** `7`, `7n` and `'7'` are one seed. */
  constructor(seed: Seed, purpose: string, index = 0) {
    if (typeof seed !== 'string' && typeof seed !== 'bigint' && !Number.isSafeInteger(seed)) {
      refuse('the seed', 'a safe integer, a bigint or a string', seed);
    }
    if (typeof purpose !== 'string') refuse('the purpose', 'a string', purpose);
    checkInteger('the index', index, 0, Number.MAX_SAFE_INTEGER);
    const digest = sha256(utf8ToBytes(JSON.stringify([String(seed), purpose, index])));
    const bytes = new DataView(digest.buffer, digest.byteOffset);
    this.#state = Int32Array.of(bytes.getInt32(0), bytes.getInt32(4), bytes.getInt32(8), bytes.getInt32(12));
  }

  /** Uniform in 0 to 2^32 - 1. */
  uint32(): number {
    const state = this.#state;
    const result = Math.imul(rotateLeft(Math.imul(state[1]!, 5), 7), 9);
    const shifted = state[1]! << 9;
    state[2]! ^= state[0]!;
    state[3]! ^= state[1]!;
    state[1]! ^= state[2]!;
    state[0]! ^= state[3]!;
    state[2]! ^= shifted;
    state[3] = rotateLeft(state[3]!, 11);
    return result >>> 0;
  }

  /** Uniform from `min` up to `max`, with 53 random bits. */
  float(min = 0, max = 1): number {
    return min + (max - min) * (this.#uint53() / 2 ** 53);
  }

  /** Gaussian, by the Box-Muller transform. */
  normal(mean = 0, deviation = 1): number {
    const radius = Math.sqrt(-2 * Math.log(1 - this.float()));
    return mean + deviation * radius * Math.cos(2 * Math.PI * this.float());
  }

  /** Uniform in 0 to `bound - 1`. Draws from the uneven remainder are made again, so there is no bias. */
  integer(bound: number): number {
    checkInteger('the bound', bound, 1, Number.MAX_SAFE_INTEGER);
    const fitsWord = bound <= WORD_VALUES;
    const values = fitsWord ? WORD_VALUES : 2 ** 53;
    for (;;) {
      const drawn = fitsWord ? this.uint32() : this.#uint53();
      const remainder = drawn % bound;
      if (drawn - remainder <= values - bound) return remainder;
    }
  }

  /** One of a list, or of a world's states, operations or queries. */
  pick<Item>(items: readonly Item[] | { readonly size: number; at(index: number): Item }): Item {
    const size = 'size' in items ? items.size : items.length;
    if (size === 0) refuse('the list to pick from', 'not empty', items);
    return items.at(this.integer(size)) as Item;
  }

  /** A shuffled copy. */
  shuffle<Item>(items: Iterable<Item>): Item[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const chosen = this.integer(last + 1);
      [shuffled[last], shuffled[chosen]] = [shuffled[chosen]!, shuffled[last]!];
    }
    return shuffled;
  }

  #uint53(): number {
    return (this.uint32() >>> 11) * WORD_VALUES + this.uint32();
  }
}

export function createRandom(seed: Seed, purpose: string, index = 0): Random {
  return new Random(seed, purpose, index);
}
