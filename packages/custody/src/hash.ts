import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { z } from 'zod';

const CHUNK_BYTES = 2 ** 20;

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/);
export const digestSchema = z.strictObject({ sha256: sha256Schema, bytes: z.int().nonnegative() });
export type Digest = z.infer<typeof digestSchema>;

export function sha256(content: string | NodeJS.ArrayBufferView): string {
  return createHash('sha256').update(content).digest('hex');
}

export function digest(content: string | Uint8Array): Digest {
  return { sha256: sha256(content), bytes: Buffer.byteLength(content) };
}

export async function digestFile(path: string): Promise<Digest> {
  // A stream costs more to set up than a small file does to hash.
  if (statSync(path).size <= CHUNK_BYTES) return digest(readFileSync(path));
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { sha256: hash.digest('hex'), bytes };
}
