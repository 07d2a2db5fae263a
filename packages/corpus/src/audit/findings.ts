/** What the counting gates find across a whole build. Evidence that is missing is a finding too. */
import { isDeepStrictEqual } from 'node:util';
import { sha256 } from '@r12/custody';
import { sum } from '@r12/evaluation';
import { compareGrams } from '@r12/text';
import { FAMILY_NAMES } from '../families/index.ts';
import { NAMES } from '../names.ts';
import {
  type Audited,
  type Build,
  FILES,
  type Generated,
  isConfidential,
  type Replayed,
  type SelectedCell,
} from '../phases/files.ts';
import { commitmentOf, entriesOf, type Provenance } from '../phases/release.ts';
import { type Cell, cellName, quotasOf } from '../quotas.ts';
import { type Manifest, RELEASE } from '../release/manifest.ts';
import { type Owner, ownerOf, OWNERS, type Rules } from '../rules.ts';
import { unpackLines } from '../shards.ts';
import type { Sweep } from './candidates.ts';
import { countIdentities, type Identity } from './identities.ts';
import type { ShardAudit } from './shard.ts';

/** What was found, and how many times. */
export type Finding = readonly [where: string, count: number];

const inCell = <Item extends Cell>(items: readonly Item[], cell: Cell): Item[] =>
  items.filter((item) => cellName(item) === cellName(cell));

export function sweepFindings(build: Build): Finding[] {
  const sweeps = build.readJson<Sweep[]>(FILES.sweeps);
  return FAMILY_NAMES.map((family) => {
    const sweep = sweeps.find((each) => each.family === family && each.cases > 0);
    return sweep
      ? [`${family}: ${sweep.firstDifference}`, sweep.differences]
      : [`${family} was not swept`, 1];
  });
}

export function replayFindings(build: Build): Finding[] {
  const replays = new Map(build.readJson<Replayed[]>(FILES.replays).map((each) => [each.shard.path, each]));
  return build.readJson<Generated[]>(FILES.candidates).map((bucket) => {
    const disagreements = replays.get(bucket.shard.path)?.disagreements;
    return disagreements
      ? [`candidate ${disagreements[0]}`, disagreements.length]
      : [`${cellName(bucket)} was not replayed at depth ${bucket.depth}`, 1];
  });
}

export function floorFindings(build: Build): Finding[] {
  const buckets = build.readJson<Generated[]>(FILES.candidates);
  return quotasOf(build.config).map((cell) => {
    const found = sum(inCell(buckets, cell).map(({ shard }) => shard.records));
    return [
      `${cellName(cell)} is exhausted at ${found} of ${cell.floor} candidates`,
      Number(found < cell.floor),
    ];
  });
}

export const selectionFindings = (build: Build): Finding[] =>
  build
    .readJson<SelectedCell[]>(FILES.selection)
    .map((cell) => [
      `${cellName(cell)} is exhausted at ${cell.selected} of ${cell.quota} cores`,
      Number(cell.selected !== cell.quota),
    ]);

export const quotaFindings = (rules: Rules, audits: readonly ShardAudit[]): Finding[] =>
  quotasOf(rules).map((cell): Finding => {
    const stored = sum(inCell(audits, cell).map(({ cores }) => cores.length));
    return [`${cellName(cell)} holds ${stored} of ${cell.quota} cores`, Number(stored !== cell.quota)];
  });

export function identityFindings(
  build: Build,
  audited: readonly Audited[],
): { conflicts: Finding[]; repeats: Finding[] } {
  // The copy aligns the bytes.
  const tables = audited.map(
    ({ identities }) => new Float64Array(new Uint8Array(build.read(identities)).buffer),
  );
  const distinctIn = (identity: Identity, owner?: Owner): number =>
    countIdentities(
      owner ? tables.filter((_, shard) => ownerOf(audited[shard]!.split) === owner) : tables,
      identity,
    ).distinct;
  const repeated = (['key', 'row', 'tree'] as const).map((identity): Finding => {
    const { all, distinct } = countIdentities(tables, identity);
    return [`a repeated ${identity}`, all - distinct];
  });
  const shared = (['world', 'orbit', 'boundCommand', 'context'] as const).map((identity): Finding => [
    `two owners of one ${identity}`,
    sum(OWNERS.map((owner) => distinctIn(identity, owner))) - distinctIn(identity),
  ]);
  return {
    conflicts: [['a context with two answers', distinctIn('answeredContext') - distinctIn('context')]],
    repeats: [...repeated, ...shared],
  };
}

/** A window with one of an owner's names is that owner's alone, provided that no other owner uses the name. */
export function gramFindings(audits: readonly ShardAudit[]): Finding[] {
  const ownedBy = (owner: Owner): ShardAudit[] => audits.filter(({ split }) => ownerOf(split) === owner);
  const grams = Object.fromEntries(
    OWNERS.map((owner) => [owner, new Set(ownedBy(owner).flatMap(({ unnamedGrams }) => unnamedGrams))]),
  );
  const borrowed = OWNERS.map((owner): Finding => {
    const foreign = OWNERS.filter((other) => other !== owner).flatMap((other) => NAMES[other]);
    const used = foreign.filter((name) => ownedBy(owner).some(({ names }) => names.includes(name)));
    return [`${owner} uses the name ${used[0]}`, used.length];
  });
  return [
    ...compareGrams(grams).map(({ splits, shared, example }): Finding => [
      `${splits.join(' and ')} share "${example}"`,
      shared,
    ]),
    ...borrowed,
  ];
}

export function hashFindings(build: Build, audited: readonly Audited[], provenance: Provenance): Finding[] {
  const { hashes, shards } = build.readJson<Manifest>(FILES.manifest);
  const actual = {
    ...provenance,
    tokenizer: sha256(build.read(FILES.tokenizer)),
    card: sha256(build.read(FILES.card)),
  };
  const commitments = new Set<string>();
  const files = shards.map(({ path, sha256: expected, bytes, configuration }): Finding => {
    const content = build.read(`${RELEASE.folder}/${path}`);
    // The name is the hash and nothing else, so no path can carry a label.
    const intact =
      sha256(content) === expected &&
      content.length === bytes &&
      path === `${configuration}/${expected}.jsonl.gz`;
    if (intact && configuration === 'confirmation-commitments') {
      for (const line of unpackLines(content)) commitments.add(line);
    }
    return [path, Number(!intact)];
  });
  const entries = new Map(shards.map((entry) => [entry.path, entry]));
  // Readers choose shards by these entries, so a wrong split in one would leak it.
  const committed = (shard: Audited): boolean =>
    isConfidential(shard)
      ? commitments.has(JSON.stringify(commitmentOf(shard)))
      : entriesOf(shard).every((entry) => isDeepStrictEqual(entries.get(entry.path), entry));
  const seen = new Set(audited.flatMap(({ rows, audit }) => [rows.sha256, audit?.sha256]));
  return [
    ...Object.entries(actual).map(([name, hash]): Finding => [
      `the ${name}`,
      Number(hashes[name as keyof typeof hashes] !== hash),
    ]),
    ...files,
    ...audited.map((shard): Finding => [
      `${shard.rows.path} is not in the manifest as it was audited`,
      Number(!committed(shard)),
    ]),
    ...shards.map(({ path, sha256: hash, stage }): Finding => [
      `${path} was not audited`,
      Number(stage !== null && !seen.has(hash)),
    ]),
  ];
}
