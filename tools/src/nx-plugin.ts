/** Gives each project a `build` target, and each study a target for every stage that it declares. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { loadStudy, STUDY_NAMES } from '@r12/cli/studies';
import { allStages, type Study } from '@r12/study';
import type { TargetConfiguration } from 'nx/src/config/workspace-json-project-json';
import type { CreateNodes } from 'nx/src/project-graph/plugins/public-api';

type Targets = Record<string, TargetConfiguration>;

/** Options such as `--out` must reach every stage, or the stages would work on different runs. */
const after = (target: string): TargetConfiguration['dependsOn'] => [{ target, params: 'forward' }];

/** A stage is an event in a run folder, so nx must never answer it from its cache. */
function studyTargets(study: Study): Targets {
  const stages = allStages(study);
  const targets = stages.map(({ name, summary }, index): [string, TargetConfiguration] => [
    name,
    {
      command: `node apps/cli/bin/r12.js run ${study.name} --stage ${name}`,
      dependsOn: index === 0 ? [{ target: 'build', projects: ['cli'] }] : after(stages[index - 1]!.name),
      cache: false,
      // A stage uses every core, and its time limits are wall-clock.
      parallelism: false,
      metadata: { description: summary },
    },
  ]);
  const whole = { executor: 'nx:noop', dependsOn: after(stages.at(-1)!.name), cache: false };
  return { ...Object.fromEntries(targets), study: { ...whole, metadata: { description: study.title } } };
}

async function targetsOf(root: string, workspaceRoot: string): Promise<Targets> {
  const name = basename(root);
  return {
    // tsc keeps track of what is up to date.
    build: { command: `tsc --build ${root}`, dependsOn: ['^build'], cache: false },
    ...(existsSync(join(workspaceRoot, root, 'test')) && {
      test: { command: `jest ${root}/`, dependsOn: ['build'] },
    }),
    ...(STUDY_NAMES.includes(name) && studyTargets(await loadStudy(name))),
  };
}

export const createNodes: CreateNodes = [
  '{packages/*,apps/*,tools}/package.json',
  (manifests, _, { workspaceRoot }) =>
    Promise.all(
      manifests.map(async (manifest) => {
        const root = dirname(manifest);
        return [
          manifest,
          { projects: { [root]: { targets: await targetsOf(root, workspaceRoot) } } },
        ] as const;
      }),
    ),
];
