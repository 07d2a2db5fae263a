/** The jobs of a build. Each reads finished files and adds its own, so any process may take any of them. */
import { sha256 } from '@r12/custody';
import { replayReceipt } from '../audit/candidates.ts';
import { type ProbedShard, runProbes } from '../audit/probes.ts';
import { auditShard } from '../audit/shard.ts';
import type { Candidate } from '../core.ts';
import { type FamilyName } from '../families/index.ts';
import { generateBucket } from '../generate/bucket.ts';
import { range } from '../lists.ts';
import { type Bucket, type Cell, cellName } from '../quotas.ts';
import { type Admitted, materialize, type Rows } from '../records.ts';
import { CONFIGURATION_OF, RELEASE, SEALED_FOLDER } from '../release/manifest.ts';
import type { Split } from '../rules.ts';
import { selectFamily } from '../select.ts';
import { readLines, readShard, type Shard, type Source, writeShard } from '../shards.ts';
import {
  type Audited,
  cellOf,
  type Chosen,
  codecOf,
  FILES,
  type Generated,
  isConfidential,
  readWork,
  type Replayed,
  type SelectedCell,
  type Stored,
  type WritableBuild,
  writeWork,
} from './files.ts';

export function generate(bucket: Bucket, build: WritableBuild): Generated {
  return {
    ...bucket,
    shard: writeWork(
      build,
      'candidates',
      bucket,
      generateBucket(build.config, bucket),
      isConfidential(bucket),
    ),
  };
}

export function replay(generated: Generated, build: WritableBuild): Replayed {
  const candidates = readWork<Candidate>(build, generated.shard);
  const receipts = candidates.map(({ core }) => replayReceipt(core));
  const disagreements = candidates
    .filter(({ receipt }, position) => receipt !== receipts[position])
    .map(({ key }) => key);
  return {
    ...generated,
    receipts: writeWork(build, 'evidence/receipts', generated.shard, receipts),
    disagreements,
  };
}

export function readAdmitted(build: Source, { shard, receipts }: Replayed): Admitted[] {
  const replayed = readWork<string>(build, receipts);
  return readWork<Candidate>(build, shard).map((candidate, position) => ({
    ...candidate,
    replayReceipt: replayed[position]!,
    candidateShard: shard.sha256,
  }));
}

export function select(family: FamilyName, build: WritableBuild): SelectedCell[] {
  const buckets = build.readJson<Replayed[]>(FILES.replays);
  const admittedIn = (cell: Cell): Admitted[] =>
    buckets
      .filter((bucket) => cellName(bucket) === cellName(cell))
      .flatMap((bucket) => readAdmitted(build, bucket));
  return selectFamily(build.config, family, admittedIn).map(({ items, ...cell }) => {
    // In key order, a core's place in a shard says nothing of when it was selected.
    const ordered = items.toSorted((first, second) => (first.key < second.key ? -1 : 1));
    const count = Math.ceil(ordered.length / build.config.shardCores);
    const parts = range(count).map((part): Chosen => {
      const cores = ordered.filter((_, position) => position % count === part);
      return {
        ...cellOf(cell),
        shard: writeWork(build, 'selection', cellOf(cell), cores, isConfidential(cell)),
      };
    });
    return { ...cell, selected: items.length, parts };
  });
}

export function store(chosen: Chosen, build: WritableBuild): Stored {
  const codec = codecOf(build);
  const records = readWork<Admitted>(build, chosen.shard).map((admitted) =>
    materialize(build.config, chosen, admitted, codec),
  );
  const configuration = CONFIGURATION_OF[chosen.split];
  const folder = configuration ? `${RELEASE.folder}/${configuration}` : SEALED_FOLDER;
  const auditsApart = chosen.split === 'train';
  const rows = records.map((record) => (auditsApart ? record.rows : { ...record.rows, audit: record.audit }));
  const audits = records.map((record) => record.audit);
  return {
    ...cellOf(chosen),
    rows: writeShard(build, folder, rows, isConfidential(chosen)),
    ...(auditsApart && { audit: writeShard(build, `${RELEASE.folder}/audit`, audits) }),
  };
}

export function audit(stored: Stored, build: WritableBuild): Audited {
  const auditLines = stored.audit && readLines(build, stored.audit);
  const cores = readLines(build, stored.rows).map((line, position) => ({
    line,
    auditLine: auditLines && (auditLines[position] ?? ''),
  }));
  const found = auditShard(build.config, cellOf(stored), cores, codecOf(build));
  const identities = `evidence/identities/${sha256(stored.rows.path)}.f64`;
  build.write(identities, new Uint8Array(found.identities.buffer));
  return { ...stored, outcomes: writeWork(build, 'evidence/audits', stored.rows, [found.audit]), identities };
}

export function probe(family: FamilyName, build: WritableBuild): Shard {
  const shardsOf = (split: Split): ProbedShard[] =>
    build
      .readJson<Stored[]>(FILES.stored)
      .filter((stored) => stored.split === split && stored.family === family)
      .map(({ rows, stage }) => ({ path: rows.path, stage, read: () => readShard<Rows>(build, rows) }));
  return writeWork(build, 'evidence/probes', { family }, [
    runProbes(shardsOf('train'), shardsOf('development'), codecOf(build)),
  ]);
}
