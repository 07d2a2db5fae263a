/** How a protocol's file gives AdamW with clipping. */
import { z } from 'zod';

const beta = z.number().min(0).lt(1);

export const adamWSchema = z.strictObject({
  learningRate: z.number().positive(),
  betas: z.tuple([beta, beta]),
  epsilon: z.number().positive(),
  weightDecay: z.number().min(0),
  clipNorm: z.number().positive(),
});
