/** The worlds against their targets. Every measurement has a fresh process, so it pays for its own warm-up. */
import { type Figure, fromRoot, medianOf, outputOf } from './harness.ts';

const REPEATS = 5;
const TARGETS = {
  auditSeconds: 0.25,
  batchStepsPerSecond: 50e6,
  tracedStepsPerSecond: 1e6,
  importSeconds: 0.05,
};

const shown = (value: number, unit: string): string => `${Number(value.toPrecision(3))} ${unit}`;

function duration(name: string, seconds: number, target: number): Figure {
  return {
    name,
    ours: shown(seconds * 1000, 'ms'),
    against: shown(target * 1000, 'ms'),
    ratio: target / seconds,
  };
}

function rate(name: string, perSecond: number, target?: number): Figure {
  const ours = shown(perSecond / 1e6, 'M steps/s');
  return target
    ? { name, ours, against: shown(target / 1e6, 'M steps/s'), ratio: perSecond / target }
    : { name, ours };
}

/** The median of each figure that `worlds-process` prints for this measurement. */
async function measure(name: string): Promise<[string, number][]> {
  const runs: Record<string, number>[] = [];
  while (runs.length < REPEATS) {
    runs.push(
      JSON.parse(await outputOf(process.execPath, [fromRoot('tools/dist/bench/worlds-process.js'), name])),
    );
  }
  return Promise.all(
    Object.keys(runs[0]!).map(async (figure): Promise<[string, number]> => {
      const values = runs.map((run) => run[figure]!);
      return [figure, await medianOf(REPEATS, async () => values.pop()!)];
    }),
  );
}

export default async function worldsSuite(): Promise<Figure[]> {
  return [
    ...(await measure('import')).map((figure) => duration(...figure, TARGETS.importSeconds)),
    ...(await measure('audit')).map((figure) => duration(...figure, TARGETS.auditSeconds)),
    ...(await measure('batch')).map((figure) => rate(...figure, TARGETS.batchStepsPerSecond)),
    ...(await measure('traced')).map((figure) => rate(...figure, TARGETS.tracedStepsPerSecond)),
    ...(await measure('large')).map((figure) => rate(...figure)),
  ];
}
