/** How a protocol's file gives a compiler's size and its fit. */
import { z } from 'zod';
import { adamWSchema } from '../adamw-schema.ts';

const upTo = (most: number): z.ZodInt => z.int().min(1).max(most);

/** An `Architecture`, but for its design and the trunk's width. */
export const sizeSchema = z
  .strictObject({
    width: upTo(2048),
    heads: upTo(64),
    feedForward: upTo(8192),
    encoderLayers: upTo(24),
    decoderLayers: upTo(24).optional(),
  })
  .refine(({ width, heads }) => width % heads === 0, 'width must be a multiple of heads');

/** A `FitPlan`. */
export const fitSchema = z.strictObject({
  seed: z.int().min(0),
  batchSize: upTo(1024),
  updates: upTo(1_000_000).nullable(),
  roleWeight: z.number().min(0),
  warmup: z.int().min(0),
  floor: z.number().min(0).max(1),
  adam: adamWSchema,
});
