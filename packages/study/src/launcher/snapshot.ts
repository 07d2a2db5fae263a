/**
 * The source snapshot: the study and every R12 package that it uses, bundled as readable JavaScript. Other
 * packages are not copied: the freeze records their versions. Its bytes do not depend on where anything is.
 */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '@r12/custody';
import type { Study } from '../definition.ts';
import { bundle, type Imports } from './bundle.ts';
import { type Libraries, manifestIn } from './libraries.ts';

export interface Snapshot {
  readonly worker: string;
  readonly launcher: string;
  readonly libraries: Libraries;
}

/** Such as `@r12/study/dist/index.js`, for a file of one of R12's packages. */
function nameInR12(file: string): string | undefined {
  let folder = dirname(file);
  for (; !existsSync(join(folder, 'package.json')); folder = dirname(folder)) {
    if (folder === dirname(folder)) return undefined;
  }
  const { name } = manifestIn(folder);
  return name?.startsWith('@r12/') ? `${name}/${relative(folder, file)}` : undefined;
}

/** esbuild labels each part with its path from `folder`, in a comment or as the name of a method. */
async function portableBundle(
  source: string,
  folder: string,
  imports: Imports,
  own: readonly string[] = [],
): Promise<string> {
  const { text, files } = await bundle(folder, imports, { stdin: { contents: source, resolveDir: folder } });
  const theirs = files.filter((file) => !own.includes(file));
  const labels = new Map(
    theirs.flatMap((file) => {
      const name = nameInR12(resolve(folder, file)) ?? file;
      return [
        [`// ${file}`, `// ${name}`],
        [JSON.stringify(file), JSON.stringify(name)],
      ];
    }),
  );
  return text.replaceAll(
    /^( *(?:async )?)(\/\/ .+$|"[^"\n]+"(?=\())/gm,
    (_, start: string, label: string) => start + (labels.get(label) ?? label),
  );
}

export async function takeSnapshot(study: Study): Promise<Snapshot> {
  if (study.module === undefined)
    throw new InputError(
      `${study.name} is not run from a file, so its definition needs module: import.meta.url.`,
    );
  const file = fileURLToPath(study.module);
  const entry = (name: string): string =>
    JSON.stringify(createRequire(import.meta.url).resolve(`@r12/study/${name}`));
  const imports: Imports = { libraries: new Map(), copiesR12: true, lender: study.file?.lender };
  const [worker, launcher] = await Promise.all([
    portableBundle(
      `import study from ${JSON.stringify(file)}; import { serve } from ${entry('worker')}; serve(study);`,
      dirname(file),
      imports,
      study.file?.paths,
    ),
    portableBundle(`export * from ${entry('launcher')};`, dirname(file), imports),
  ]);
  return { worker, launcher, libraries: imports.libraries };
}
