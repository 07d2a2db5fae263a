import { readdirSync, readFileSync } from 'node:fs';
import { forbiddenImports } from '../src/layers.ts';

test('imports in the repository run one way', () => {
  const sources = ['packages', 'apps'].flatMap((group) =>
    readdirSync(group).flatMap((project) =>
      readdirSync(`${group}/${project}/src`, { recursive: true }).map(
        (file) => `${group}/${project}/src/${file}`,
      ),
    ),
  );
  const files = sources.filter((file) => file.endsWith('.ts'));
  expect(files).toContain('packages/study/src/index.ts');
  expect(files.flatMap((file) => forbiddenImports(file, readFileSync(file, 'utf8')))).toEqual([]);
});

test.each([
  ['packages/compute/src/a.ts', "import '@r12/custody';"],
  ['packages/models/src/a.ts', "import type { A } from '@r12/study/launcher';"],
  ['packages/study/src/a.ts', "await import('@r12/rep-005');"],
  ['apps/rep-005/src/a.ts', "export * from '@r12/cli';"],
  ['packages/models/src/a.ts', "import '../../study/src/index.ts';"],
  ['packages/worlds/src/a.ts', "import 'node:fs';"],
  ['packages/worlds/src/a.ts', "import '@tensorflow/tfjs';"],
])('%s may not hold %s', (file, source) => {
  expect(forbiddenImports(file, source)).toHaveLength(1);
});
