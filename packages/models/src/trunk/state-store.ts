/**
 * A decoder's states on disk, a file to a row, named by the row's hash. A registered split has 22 GB of them: too
 * much for memory, and nothing that a run folder need keep. Any process can add a row, and a row appears whole.
 */
import { closeSync, existsSync, mkdirSync, openSync, readSync, rmSync, statfsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256, stateFolder, writeNew } from '@r12/custody';
import type { TokenRow } from './trunk.ts';

const GIB = 2 ** 30;

const bytesOf = (values: Float32Array): Uint8Array =>
  new Uint8Array(values.buffer, values.byteOffset, values.byteLength);

export class StateStore {
  readonly #folder: string;

  constructor(key: string) {
    this.#folder = join(stateFolder(), 'trunk-states', key);
  }

  /** Each distinct row that is not stored, once. */
  missing(rows: readonly TokenRow[]): TokenRow[] {
    const distinct = new Map(rows.map((row) => [this.#pathOf(row), row]));
    return [...distinct].filter(([path]) => !existsSync(path)).map(([, row]) => row);
  }

  /** Leaves a GiB free, since the disk is likely to hold the user's home. */
  requireRoom(values: number): void {
    mkdirSync(this.#folder, { recursive: true });
    const { bavail, bsize } = statfsSync(this.#folder);
    const needed = values * Float32Array.BYTES_PER_ELEMENT + GIB;
    if (bavail * bsize >= needed) return;
    throw new Error(
      `The trunk's states need ${(needed / GIB).toFixed(1)} GiB free in ${this.#folder}. ` +
        'Make room there, or make `trunk-states` a link to a larger disk, and resume.',
    );
  }

  write(row: TokenRow, states: Float32Array): void {
    try {
      writeNew(this.#pathOf(row), bytesOf(states));
    } catch (error) {
      // Another process stored the same bytes first.
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }

  readInto(row: TokenRow, states: Float32Array): void {
    const file = openSync(this.#pathOf(row), 'r');
    try {
      if (readSync(file, bytesOf(states)) !== states.byteLength) {
        throw new Error(`The stored states in ${this.#folder} are cut short. Delete that folder and resume.`);
      }
    } finally {
      closeSync(file);
    }
  }

  discard(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }

  #pathOf(row: TokenRow): string {
    return join(this.#folder, sha256(Int32Array.from(row)));
  }
}
