/** `pnpm nx g @r12/tools:study NAME`: a small study that runs as it is, known to nx and to the r12 command. */
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import type { Tree } from 'nx/src/generators/tree';
import { format, resolveConfig } from 'prettier';
import { studyFiles } from './template.ts';

const CLI = 'apps/cli';
const TAKEN_IN = ['apps', 'packages', 'protocols'];

function editJson<Json>(tree: Tree, path: string, edit: (json: Json) => Json): Record<string, string> {
  return {
    [path]: JSON.stringify(
      edit(JSON.parse(tree.read(path, 'utf8')!) as Json),
      null,
      path.endsWith('package.json') ? 2 : 0,
    ),
  };
}

function registration(tree: Tree, name: string): Record<string, string> {
  const studies = `${CLI}/src/studies.ts`;
  return {
    [studies]: tree
      .read(studies, 'utf8')!
      .replace(/^};$/m, `'${name}': () => import('@r12/${name}/study'),\n};`),
    ...editJson<{ dependencies: object }>(tree, `${CLI}/package.json`, (manifest) => {
      const dependencies = Object.entries({ ...manifest.dependencies, [`@r12/${name}`]: 'workspace:*' });
      return {
        ...manifest,
        dependencies: Object.fromEntries(dependencies.toSorted(([a], [b]) => (a < b ? -1 : 1))),
      };
    }),
    ...editJson<{ references: object[] }>(tree, `${CLI}/tsconfig.json`, (config) => ({
      ...config,
      references: [...config.references, { path: `../../apps/${name}` }],
    })),
  };
}

export default async function generateStudy(
  tree: Tree,
  { name }: { readonly name: string },
): Promise<() => void> {
  if (!/^[a-z][a-z0-9-]{0,63}$/.test(name))
    throw new Error(
      `A study's name is lower-case letters, digits and hyphens, starting with a letter. Found "${name}".`,
    );
  const taken = [name, ...TAKEN_IN.map((group) => `${group}/${name}`)].find((path) => tree.exists(path));
  if (taken) throw new Error(`${taken} exists already. Choose another name.`);

  const { dependencies } = JSON.parse(tree.read('package.json', 'utf8')!) as {
    dependencies: { zod: string };
  };
  const style = await resolveConfig(join(tree.root, 'package.json'));
  for (const [filepath, text] of Object.entries({
    ...studyFiles(name, dependencies.zod),
    ...registration(tree, name),
  })) {
    tree.write(filepath, await format(text, { ...style, filepath }));
  }
  return () => {
    // This links the new package, and builds it.
    execSync('pnpm install --no-frozen-lockfile --prefer-offline', { cwd: tree.root, stdio: 'inherit' });
    console.log(`\nRun it with \`pnpm nx run ${name}:study\` or \`pnpm r12 run ${name}\`.`);
  };
}
