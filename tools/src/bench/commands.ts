/** The commands that need no run folder. `r12 setup` is left out: its time is a download's or a compiler's. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { resourceCases } from './cases.ts';
import { costFigure, costOfCommand, medianCost, sizesAround } from './cost.ts';
import { type Figure, inScratchFolder } from './harness.ts';

const HELP_TARGET_SECONDS = 0.15;
const USUAL_CASES = 50_000;

async function measure(folder: string): Promise<Figure[]> {
  const figures = [
    costFigure('r12 --help', await medianCost(11, () => costOfCommand('--help')), HELP_TARGET_SECONDS),
    costFigure('r12 list', await medianCost(5, () => costOfCommand('list'))),
    costFigure('r12 doctor', await medianCost(3, () => costOfCommand('doctor'))),
  ];
  for (const count of sizesAround(USUAL_CASES)) {
    const file = join(folder, `${count}.jsonl`);
    await writeFile(
      file,
      resourceCases(count).map((each) => `${JSON.stringify(each)}\n`),
    );
    const cost = await costOfCommand('world', 'run', 'resource', file);
    figures.push(costFigure(`r12 world run, ${count.toLocaleString('en-US')} six-step cases`, cost));
  }
  return figures;
}

export default (): Promise<Figure[]> => inScratchFolder(measure);
