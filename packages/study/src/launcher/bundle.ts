/** Joins a study's source into one module. The freeze and the loading of a study file resolve imports alike. */
import { isBuiltin } from 'node:module';
import { isAbsolute, resolve } from 'node:path';
import { BINDING } from '@r12/compute/devices';
import { InputError } from '@r12/custody';
import { build, type BuildFailure, type BuildOptions, type Plugin } from 'esbuild';
import { findPackage, type Libraries, manifestIn, packageOf } from './libraries.ts';

export interface Imports {
  /** Filled with the packages that are not copied. */
  readonly libraries: Libraries;
  readonly copiesR12: boolean;
  /** The folder whose R12 and zod a study file gets, so that it needs no install and there is one copy of each. */
  readonly lender?: string;
}

/** For bundled CommonJS. */
const REQUIRE = "const require = (await import('node:module')).createRequire(import.meta.url);";

const isR12 = (name: string): boolean => name.startsWith('@r12/');

function resolveImports({ libraries, copiesR12, lender }: Imports): Plugin {
  return {
    name: 'libraries',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^[^.#]/ }, ({ path, resolveDir, kind, pluginData }) => {
        if (isAbsolute(path) || isBuiltin(path) || pluginData === 'lent') return undefined;
        const name = packageOf(path);
        const isLent = lender !== undefined && (isR12(name) || name === 'zod') && findPackage(name, lender);
        const from = isLent ? lender : resolveDir;
        if (isR12(name) && copiesR12)
          return bundler.resolve(path, { kind, resolveDir: from, pluginData: 'lent' });
        const folder = findPackage(name, from);
        // An installed R12 has no binding until `r12 setup`.
        if (!folder && name !== BINDING)
          return { errors: [{ text: `The package ${name} is not installed.` }] };
        // A global install has a copy for each package. The worker gets one, so they must be the same version.
        const chosen = libraries.get(name) ?? folder;
        if (folder && manifestIn(chosen!).version !== manifestIn(folder).version) {
          return { errors: [{ text: `The study uses two versions of ${name}. Install one of them.` }] };
        }
        if (chosen) libraries.set(name, chosen);
        return { external: true };
      }),
  };
}

/** `files` are the sources, by their paths from `folder`. */
export async function bundle(
  folder: string,
  imports: Imports,
  options: BuildOptions,
): Promise<{ text: string; files: string[] }> {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: folder,
    bundle: true,
    write: false,
    metafile: true,
    format: 'esm',
    platform: 'node',
    banner: { js: REQUIRE },
    charset: 'utf8',
    logLevel: 'silent',
    // A tsconfig.json that happens to stand above the study must not change its hash.
    tsconfigRaw: {},
    plugins: [resolveImports(imports)],
  }).catch((cause: BuildFailure) => {
    if (!cause.errors) throw cause;
    const lines = cause.errors.map(({ location, text }) =>
      location ? `${resolve(folder, location.file)}:${location.line}: ${text}` : text,
    );
    throw new InputError([...new Set(lines)].join('\n'), { cause });
  });
  return {
    text: outputFiles[0]!.text,
    files: Object.keys(metafile.inputs).filter((file) => file !== '<stdin>'),
  };
}
