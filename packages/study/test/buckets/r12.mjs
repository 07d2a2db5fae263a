/** The built r12 command, with the buckets study installed in place of the others. */
import { register } from 'node:module';

register('./hooks.mjs', import.meta.url);
await import('../../../../apps/cli/bin/r12.js');
