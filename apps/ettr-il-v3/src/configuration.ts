import { rulesSchema } from '@r12/corpus/build';
import { limitsSchema } from '@r12/study';
import { z } from 'zod';

export const configuration = rulesSchema.extend({
  primitives: z.strictObject({ hornAtoms: z.int().min(1).max(3) }),
  pilot: z.strictObject({ seed: rulesSchema.shape.seed, candidates: z.int().positive().max(10_000) }),
  limits: limitsSchema,
});

export type Config = z.infer<typeof configuration>;
