/** The time and peak memory of a fresh Node process, and the sizes at which they are taken. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Figure, fromRoot, inScratchFolder, outputOf, peakMemoryOf, secondsOf } from './harness.ts';

export interface Cost {
  readonly seconds: number;
  readonly peakMiB: number;
}

/** Small, usual, and ten times the usual size. */
export const sizesAround = (usual: number): number[] => [Math.ceil(usual / 100), usual, 10 * usual];

export function costFigure(name: string, { seconds, peakMiB }: Cost, targetSeconds?: number): Figure {
  const shown = (time: number): string =>
    time < 1 ? `${Number((1000 * time).toPrecision(3))} ms` : `${Number(time.toPrecision(3))} s`;
  return {
    name,
    ours: `${shown(seconds)}, ${Math.round(peakMiB)} MiB`,
    ...(targetSeconds && { against: shown(targetSeconds), ratio: targetSeconds / seconds }),
  };
}

export async function printCost(work: () => unknown): Promise<void> {
  const seconds = await secondsOf(work);
  console.log(JSON.stringify({ seconds, peakMiB: process.resourceUsage().maxRSS / 1024 } satisfies Cost));
}

/** Through a shell that stays: on Linux a process's peak memory starts at its parent's. */
const outputOfNode = (parameters: string[], env?: NodeJS.ProcessEnv): Promise<string> =>
  outputOf('sh', ['-c', '"$@"; exit', 'sh', process.execPath, ...parameters], env);

/** Of a script in this folder that ends with `printCost`. */
export async function costOfScript(name: string, ...parameters: string[]): Promise<Cost> {
  const script = fromRoot(`tools/dist/bench/${name}.js`);
  return JSON.parse(await outputOfNode([script, ...parameters])) as Cost;
}

/** Of one `r12` command's own process. A run's workers are in `costOfRun`. */
export function costOfCommand(...parameters: string[]): Promise<Cost> {
  return inScratchFolder(async (folder) => {
    const peakFile = join(folder, 'peak');
    const recorder = fromRoot('tools/src/bench/record-peak.cjs');
    const command = ['--require', recorder, fromRoot('apps/cli/bin/r12.js'), ...parameters];
    const env = { ...process.env, R12_PEAK_FILE: peakFile };
    const seconds = await secondsOf(() => outputOfNode(command, env));
    return { seconds, peakMiB: Number(readFileSync(peakFile, 'utf8')) / 1024 };
  });
}

/** Of a supervised command, with the peak of its whole process tree. */
export async function costOfRun(run: string, ...parameters: string[]): Promise<Cost> {
  return { seconds: (await costOfCommand(...parameters)).seconds, peakMiB: 1024 * peakMemoryOf(run) };
}

export async function medianCost(repeats: number, measure: () => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = [];
  while (costs.length < repeats) costs.push(await measure());
  return costs.toSorted((first, second) => first.seconds - second.seconds)[Math.floor(repeats / 2)]!;
}
