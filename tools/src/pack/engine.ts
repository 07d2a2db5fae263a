/**
 * A packed `@r12/compute` carries onnxruntime-node itself. As a dependency, npm would run its install script,
 * which downloads a CUDA provider that R12 does not use and fails the whole install when it cannot.
 */
import { cpSync, realpathSync } from 'node:fs';
import { join, sep } from 'node:path';

export const COMPUTE = 'packages/compute';

/** Node looks here first for what the compiled code imports, and npm does not look here at all. */
export const carriedModules = (compute: string): string => join(compute, 'dist', 'node_modules');

/** Both paths are folders of `@r12/compute`. Windows is left out, as R12 does not run there. */
export function carryEngine(installed: string, packed: string): void {
  const engine = realpathSync(join(installed, 'node_modules', 'onnxruntime-node'));
  for (const name of ['onnxruntime-node', 'onnxruntime-common']) {
    cpSync(realpathSync(join(engine, '..', name)), join(carriedModules(packed), name), {
      recursive: true,
      filter: (path) => !path.endsWith(`${sep}win32`),
    });
  }
}
