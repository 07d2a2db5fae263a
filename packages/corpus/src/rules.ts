/** The numbers that a protocol fixes for a corpus. */
import { z } from 'zod';
import { FAMILY_NAMES } from './families/family.ts';

export const STAGES = ['compiler', 'atomic', 'composition', 'query', 'closed_loop'] as const;
export type Stage = (typeof STAGES)[number];

export const OWNERS = ['train', 'development', 'confirmation'] as const;
export type Owner = (typeof OWNERS)[number];

export const SPLITS = [...OWNERS, 'train_reserve', 'development_reserve', 'confirmation_reserve'] as const;
export type Split = (typeof SPLITS)[number];

/** A reserve shares its parent's owner. */
export const ownerOf = (split: Split): Owner => OWNERS[SPLITS.indexOf(split) % OWNERS.length]!;

const MOST_CORES = 250_000;
const MOST_OPERATIONS = 6;

const count = z.int().positive();
const fraction = z.number().min(0).max(1);
const isSome = (weights: Record<string, number | undefined>): boolean =>
  Object.values(weights).some((weight) => weight! > 0);
/** Relative shares. They need not sum to anything. */
const shares = z.record(z.string(), z.number().nonnegative()).refine(isSome, 'expected a share above 0');
const OUTCOMES = [
  'applied',
  'blocked',
  'skipped',
  'deadlock',
  'rejected',
  'contradiction',
  'abstained',
] as const;
const outcomeShares = z
  .partialRecord(z.enum(OUTCOMES), z.number().nonnegative())
  .refine(isSome, 'expected a share above 0');

/** Bin 0 holds what is below the first edge, and the last bin what is at or above the last. */
const bins = z
  .strictObject({ edges: z.array(count), shares: z.array(z.number().positive()) })
  .refine((given) => given.shares.length === given.edges.length + 1, 'expected one more share than edges');

const familySchema = z.strictObject({
  /** The outcome of each core's generated episode. */
  outcome: z.record(z.enum(STAGES), outcomeShares),
  operation: shares,
  query: shares,
  topology: shares,
  traceLength: bins,
  activeSlots: bins,
  relations: bins,
});

export const rulesSchema = z.strictObject({
  seed: z.union([z.string().min(1), z.int()]),
  cores: z.record(z.enum(SPLITS), count.max(MOST_CORES)),
  stages: z.record(
    z.enum(STAGES),
    z.strictObject({ share: count, depths: z.array(count.max(MOST_OPERATIONS)).nonempty() }),
  ),
  surplus: z.strictObject({ least: z.int().nonnegative(), fraction, candidateFactor: count }),
  ownership: z.record(z.enum(OWNERS), count),
  search: z.strictObject({
    attemptsPerPlan: count,
    failedPlans: count,
    extensionRate: fraction,
    designatedShare: fraction,
  }),
  selection: z.strictObject({ window: count }),
  shardCores: count.min(50).max(5000),
  families: z.record(z.enum(FAMILY_NAMES), familySchema),
  thresholds: z.strictObject({
    marginal: fraction,
    opcode: fraction,
    checkerboard: fraction,
    probe: fraction,
  }),
});

export type Rules = z.infer<typeof rulesSchema>;
