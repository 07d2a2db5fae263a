/** Shards: gzipped JSON Lines named by the hash of their bytes, in the clear or sealed. */
import { randomUUID } from 'node:crypto';
import { type Digest, digest, InputError, seal, sha256, spendSplit, unpack } from '@r12/custody';
import { gzipSync } from 'fflate';

/** Where shards are kept, such as a run folder. */
export interface Source {
  read(path: string): Buffer;
}

export interface Sink {
  write(path: string, content: string | Uint8Array): void;
}

/** A sealed shard's digest is that of its plaintext. */
export interface Shard extends Digest {
  readonly path: string;
  readonly records: number;
}

const [CLEAR_SUFFIX, SEALED_SUFFIX] = ['.jsonl.gz', '.sealed'];

const MOST_LINES = 1_000_000;

/** fflate and not zlib, whose output varies with its version and the processor. */
function packLines(lines: readonly string[]): Uint8Array {
  return gzipSync(Buffer.from(lines.map((line) => `${line}\n`).join('')), { level: 2, mtime: 0 });
}

export function unpackLines(bytes: Uint8Array, name = 'A sealed shard'): string[] {
  const lines = unpack(name, bytes)
    .toString()
    .split('\n', MOST_LINES + 2)
    .slice(0, -1);
  if (lines.length > MOST_LINES) throw new InputError(`${name} is over the limit of ${MOST_LINES} lines.`);
  return lines;
}

export const sealedPath = (folder: string, commitment: Digest): string =>
  `${folder}/${commitment.sha256}${SEALED_SUFFIX}`;

export function writeShard(sink: Sink, folder: string, records: readonly unknown[], sealed = false): Shard {
  const bytes = packLines(records.map((record) => JSON.stringify(record)));
  const { sha256: hash, bytes: size } = digest(bytes);
  const path = sealed
    ? sealedPath(folder, { sha256: hash, bytes: size })
    : `${folder}/${hash}${CLEAR_SUFFIX}`;
  sink.write(path, sealed ? seal(bytes).ciphertext : bytes);
  return { path, sha256: hash, bytes: size, records: records.length };
}

const isSealed = ({ path }: Shard): boolean => path.endsWith(SEALED_SUFFIX);

/** For building and auditing a corpus. The ledger records each such read of a sealed shard, in a scope of its own. */
export function readLines(source: Source, shard: Shard): string[] {
  const stored = source.read(shard.path);
  if (isSealed(shard)) {
    const access = spendSplit([shard], 'corpus construction', randomUUID());
    return unpackLines(access.open({ ciphertext: stored, commitment: shard }));
  }
  if (sha256(stored) !== shard.sha256)
    throw new InputError(`${shard.path} does not have the hash that was recorded for it.`);
  return unpackLines(stored, shard.path);
}

export function parseLine<Item>(line: string): Item {
  try {
    const record = JSON.parse(line) as Item | null;
    if (record === null) throw new SyntaxError('found null');
    return record;
  } catch (cause) {
    throw new InputError(`A line of a shard is not JSON of a record: ${(cause as Error).message}`, { cause });
  }
}

export function readShard<Item>(source: Source, shard: Shard): Item[] {
  return readLines(source, shard).map(parseLine<Item>);
}
