/** Where each phase of a build leaves its work, and the indexes that tie the phases together. */
import type { WordCodec } from '@r12/text';
import type { Bucket, Cell, Quota } from '../quotas.ts';
import { RELEASE } from '../release/manifest.ts';
import { ownerOf, type Rules } from '../rules.ts';
import { readShard, type Shard, type Sink, type Source, writeShard } from '../shards.ts';
import { openCodec } from '../widths.ts';

/** A build's folder, to read. */
export interface Build extends Source {
  readonly config: Rules;
  readJson<Value>(path: string): Value;
}

export interface WritableBuild extends Build, Sink {}

export const FILES = {
  tokenizer: `${RELEASE.folder}/${RELEASE.tokenizer}`,
  manifest: `${RELEASE.folder}/${RELEASE.manifest}`,
  card: `${RELEASE.folder}/${RELEASE.card}`,
  sweeps: 'evidence/primitives.json',
  candidates: 'candidates/index.json',
  replays: 'evidence/candidates.json',
  selection: 'selection/index.json',
  stored: 'evidence/stored.json',
  audits: 'evidence/audits.json',
  probes: 'evidence/probes.json',
} as const;

export interface Generated extends Bucket {
  readonly shard: Shard;
}

export interface Replayed extends Generated {
  /** The second executor's receipt for each candidate. */
  readonly receipts: Shard;
  /** The keys of the candidates on which the executors differ. */
  readonly disagreements: string[];
}

/** The cores of one shard to be. */
export interface Chosen extends Cell {
  readonly shard: Shard;
}

export interface SelectedCell extends Quota {
  readonly selected: number;
  readonly parts: Chosen[];
}

/** Paths are from the build's folder. Only train keeps its audit records apart. */
export interface Stored extends Cell {
  readonly rows: Shard;
  readonly audit?: Shard;
}

export interface Audited extends Stored {
  readonly outcomes: Shard;
  readonly identities: string;
}

/** No core of confirmation is ever on disk in the clear, not even as a candidate. */
export const isConfidential = ({ split }: Cell): boolean => ownerOf(split) === 'confirmation';

export const cellOf = ({ split, stage, family }: Cell): Cell => ({ split, stage, family });

/** A shard's first record names its job, so two jobs that find nothing still write two different files. */
export function writeWork(
  build: WritableBuild,
  folder: string,
  job: object,
  records: readonly unknown[],
  sealed = false,
): Shard {
  return { ...writeShard(build, folder, [job, ...records], sealed), records: records.length };
}

export function readWork<Item>(build: Source, shard: Shard): Item[] {
  return readShard<Item>(build, shard).slice(1);
}

let opened: { file: Buffer; codec: WordCodec } | undefined;

/** A large tokenizer is slow to open, so a process keeps the last one. */
export function codecOf(build: Source): WordCodec {
  const file = build.read(FILES.tokenizer);
  if (!opened?.file.equals(file)) opened = { file, codec: openCodec(file) };
  return opened.codec;
}
