/** The root manifest of a release, and where each split's shards stand. */
import { z } from 'zod';
import { FAMILY_NAMES } from '../families/index.ts';
import { auditSchema, joinedSchema, rowsSchema } from '../records.ts';
import { type Split, SPLITS, STAGES } from '../rules.ts';

export const RELEASE = {
  folder: 'release',
  manifest: 'manifest.json',
  card: 'README.md',
  tokenizer: 'tokenizer.json',
} as const;
/** Beside the release, and never published with it. */
export const SEALED_FOLDER = 'sealed';

const hash = z.string().regex(/^[0-9a-f]{64}$/);
const cell = { split: z.enum(SPLITS), stage: z.enum(STAGES), family: z.enum(FAMILY_NAMES) };

const commitmentSchema = z.strictObject({
  ...cell,
  cores: z.int(),
  rows: z.int(),
  sha256: hash,
  bytes: z.int(),
});
export type Commitment = z.infer<typeof commitmentSchema>;

export const SCHEMAS = {
  'rows/1': rowsSchema,
  'audit/1': auditSchema,
  'rows+audit/1': joinedSchema,
  'commitment/1': commitmentSchema,
};

/** The five configurations. Each is a folder of the release. */
export const CONFIGURATIONS = {
  training: 'rows/1',
  audit: 'audit/1',
  development: 'rows+audit/1',
  reserve: 'rows+audit/1',
  'confirmation-commitments': 'commitment/1',
} as const satisfies Record<string, keyof typeof SCHEMAS>;
export type Configuration = keyof typeof CONFIGURATIONS;

/** The configuration with each split's rows. The others are sealed. */
export const CONFIGURATION_OF: Readonly<Partial<Record<Split, Configuration>>> = {
  train: 'training',
  development: 'development',
  train_reserve: 'reserve',
  development_reserve: 'reserve',
};

const entrySchema = z.strictObject({
  path: z.string().regex(/^[a-z-]+\/[0-9a-f]{64}\.jsonl\.gz$/),
  sha256: hash,
  bytes: z.int(),
  /** Lines of the file. In every configuration but the commitments, a line is a core. */
  records: z.int(),
  /** Model rows, 64 a core. */
  rows: z.int(),
  configuration: z.enum(Object.keys(CONFIGURATIONS) as Configuration[]),
  schema: z.string(),
  split: cell.split,
  stage: cell.stage.nullable(),
  family: cell.family.nullable(),
});
export type Entry = z.infer<typeof entrySchema>;

export const manifestSchema = z.strictObject({
  format: z.literal('r12-corpus'),
  version: z.literal(1),
  hashes: z.strictObject({
    source: hash,
    generator: hash,
    environment: hash,
    protocol: hash,
    configuration: hash,
    tokenizer: hash,
    card: hash,
  }),
  /** The token of each answer code. */
  answerTokens: z.array(z.int()).length(4),
  shards: z.array(entrySchema),
});
export type Manifest = z.infer<typeof manifestSchema>;
