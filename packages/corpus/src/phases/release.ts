/** Freezes a build's release: the confirmation commitments, the dataset card and the root manifest. */
import { jsonText, sha256 } from '@r12/custody';
import { z } from 'zod';
import { familyTargets } from '../coverage.ts';
import { FAMILY_NAMES } from '../families/index.ts';
import { KINDS } from '../grammar.ts';
import { ANSWERS, CAPACITY, ROWS_PER_CORE, VALUE, WIDTHS } from '../layout.ts';
import { NAMES } from '../names.ts';
import { bucketsOf, quotasOf } from '../quotas.ts';
import { datasetCard } from '../release/card.ts';
import {
  type Commitment,
  type Configuration,
  CONFIGURATION_OF,
  CONFIGURATIONS,
  type Entry,
  type Manifest,
  RELEASE,
  SCHEMAS,
} from '../release/manifest.ts';
import type { Rules } from '../rules.ts';
import { type Shard, writeShard } from '../shards.ts';
import { cellOf, codecOf, FILES, isConfidential, type Stored, type WritableBuild } from './files.ts';

/** The hashes of what a release was made from. */
export type Provenance = Omit<Manifest['hashes'], 'tokenizer' | 'card'>;

/** All that the generator is told: quotas, the array plan, targets, tables, the grammar and the schemas. */
export function designOf(rules: Rules): unknown {
  return {
    format: 'r12-corpus-design',
    version: 1,
    quotas: quotasOf(rules),
    buckets: bucketsOf(rules),
    targets: Object.fromEntries(FAMILY_NAMES.map((family) => [family, familyTargets(rules, family)])),
    architecture: { widths: WIDTHS, capacity: CAPACITY, values: VALUE },
    grammar: KINDS,
    names: NAMES,
    schemas: Object.fromEntries(
      Object.entries(SCHEMAS).map(([name, schema]) => [name, z.toJSONSchema(schema)]),
    ),
  };
}

export const commitmentOf = ({ rows, ...cell }: Stored): Commitment => ({
  ...cellOf(cell),
  cores: rows.records,
  rows: rows.records * ROWS_PER_CORE,
  sha256: rows.sha256,
  bytes: rows.bytes,
});

function entryOf(
  shard: Shard,
  configuration: Configuration,
  { split, stage, family }: Pick<Entry, 'split' | 'stage' | 'family'>,
): Entry {
  const schema = CONFIGURATIONS[configuration];
  const rows = schema.startsWith('rows') ? shard.records * ROWS_PER_CORE : 0;
  return {
    ...shard,
    path: shard.path.slice(RELEASE.folder.length + 1),
    rows,
    configuration,
    schema,
    split,
    stage,
    family,
  };
}

/** The manifest's entries for cores that are not sealed. */
export const entriesOf = (shard: Stored): Entry[] => [
  entryOf(shard.rows, CONFIGURATION_OF[shard.split]!, shard),
  ...(shard.audit ? [entryOf(shard.audit, 'audit', shard)] : []),
];

export function freezeRelease(build: WritableBuild, stored: readonly Stored[], provenance: Provenance): void {
  const open = stored.filter((shard) => !isConfidential(shard)).flatMap(entriesOf);
  const commitments = (['confirmation', 'confirmation_reserve'] as const).map((split) => {
    const configuration = 'confirmation-commitments';
    const records = stored.filter((shard) => shard.split === split).map(commitmentOf);
    return entryOf(writeShard(build, `${RELEASE.folder}/${configuration}`, records), configuration, {
      split,
      stage: null,
      family: null,
    });
  });
  const shards = [...open, ...commitments];
  const card = datasetCard(build.config, shards);
  const manifest: Manifest = {
    format: 'r12-corpus',
    version: 1,
    hashes: { ...provenance, tokenizer: sha256(build.read(FILES.tokenizer)), card: sha256(card) },
    answerTokens: codecOf(build).encode(ANSWERS),
    shards,
  };
  build.write(FILES.card, card);
  build.write(FILES.manifest, jsonText(manifest));
}
