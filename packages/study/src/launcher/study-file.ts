/** Loads a study from a user's JavaScript or TypeScript file, wherever it stands and whatever is installed there. */
import { realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Chain, InputError, sha256 } from '@r12/custody';
import { readText } from '../configuration.ts';
import { isStudy } from '../define.ts';
import type { Study } from '../definition.ts';
import { PATHS } from '../layout.ts';
import { bundle } from './bundle.ts';
import { type Libraries, linkLibraries } from './libraries.ts';

const EXPORT_RULE = 'A study file is an ES module that ends in `export default defineStudy({...})`.';

/** By their paths in a run folder. */
function readSources(folder: string, paths: readonly string[]): Record<string, string> {
  let top = folder;
  while (paths.some((path) => relative(top, resolve(folder, path)).startsWith('../'))) top = dirname(top);
  return Object.fromEntries(
    paths
      .toSorted()
      .map((path) => [
        `${PATHS.studyFiles}/${relative(top, resolve(folder, path))}`,
        readText(resolve(folder, path)),
      ]),
  );
}

async function importBundle(text: string, libraries: Libraries): Promise<unknown> {
  // The links stay until the end, for what the study imports on demand.
  const folder = linkLibraries(libraries, 'r12-study-');
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'study.mjs'), text);
  process.setSourceMapsEnabled(true);
  return ((await import(pathToFileURL(join(folder, 'study.mjs')).href)) as { default?: unknown }).default;
}

/** This runs the file's code. Its imports of `@r12/*` and `zod` are found from the folder `lender`. */
export async function loadStudyFile(path: string, lender: string): Promise<Study> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) throw new InputError(`${path} is not a file.`);
  const file = realpathSync(path);
  // The bundler would call another encoding a syntax error.
  readText(file);
  const [folder, module] = [dirname(file), pathToFileURL(file).href];
  const libraries: Libraries = new Map();
  const { text, files: paths } = await bundle(
    folder,
    { libraries, copiesR12: false, lender },
    {
      entryPoints: [file],
      define: { 'import.meta.url': JSON.stringify(module) },
      sourcemap: 'inline',
      // Nothing is written here. The map's paths start from a folder as deep as the one that is used.
      outfile: join(realpathSync(tmpdir()), 'r12-study', 'study.mjs'),
    },
  );
  const study = await importBundle(text, libraries).catch((cause: Error) => {
    const place = cause.stack
      ?.split('\n')
      .find((line) => /^\s+at /.test(line) && line.includes(basename(file)));
    throw new InputError(
      [`${path} does not load: ${cause.message ?? cause}`, place ?? []].flat().join('\n'),
      { cause },
    );
  });
  if (!isStudy(study)) throw new InputError(`${path} exports no study. ${EXPORT_RULE}`);
  return { ...study, module, file: { lender, paths, sources: readSources(folder, paths) } };
}

/** Whether a run froze these very files, under whatever names. A run of an installed study holds none to compare. */
export function isFrozenIn({ file }: Study, { freeze }: Chain): boolean {
  const frozen = Object.entries(freeze?.files ?? {}).filter(([path]) =>
    path.startsWith(`${PATHS.studyFiles}/`),
  );
  const given = Object.values(file?.sources ?? {}).map((text) => sha256(text));
  return (
    frozen.length === 0 ||
    frozen
      .map(([, digest]) => digest.sha256)
      .toSorted()
      .join() === given.toSorted().join()
  );
}
