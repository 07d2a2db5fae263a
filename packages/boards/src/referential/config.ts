/** What a study's configuration says about its boards. */
import { z } from 'zod';

const MOST_ROWS = 1_000_000;
const MOST_NAMES = 100_000;

const share = z.number().min(0).max(1);
const range = (least: number, most: number): z.ZodType<{ min: number; max: number }> =>
  z
    .strictObject({ min: z.int().min(least), max: z.int().max(most) })
    .refine(({ min, max }) => min <= max, 'min must not exceed max');

/** Two quartets are the fewest whose queries can be deranged. */
const splitSchema = z.strictObject({
  rows: z.int().min(8).max(MOST_ROWS).multipleOf(4),
  names: z.int().min(8).max(MOST_NAMES),
});

const namingSchema = z.strictObject({
  syllables: range(2, 16),
  /** A name of another length under the run's tokenizer is redrawn. */
  tokens: range(2, 32),
  /** The share of quartets (or depth rows) that hold two names one token apart. */
  nearShare: share,
});

const corpusFields = {
  naming: namingSchema,
  /** The share of training rows whose program is drawn freely, outside any quartet. */
  freeShare: share,
  train: splitSchema,
  confirmation: splitSchema,
};

export const twoRendererSchema = z.strictObject({ ...corpusFields, development: splitSchema });

export const factorizedSchema = z.strictObject({
  ...corpusFields,
  development_compositional: splitSchema,
  development_lexical_ood: splitSchema,
});

export const depthSchema = z.strictObject({
  ...splitSchema.shape,
  naming: namingSchema,
  operations: range(1, 64),
});

export type SplitConfig = z.infer<typeof splitSchema>;
export type Naming = z.infer<typeof namingSchema>;
export type TwoRendererConfig = z.infer<typeof twoRendererSchema>;
export type FactorizedConfig = z.infer<typeof factorizedSchema>;
export type DepthConfig = z.infer<typeof depthSchema>;
