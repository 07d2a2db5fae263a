/** Each public function of the worlds at three sizes, with a fresh process for each figure. */
import { costFigure, costOfScript, sizesAround } from './cost.ts';
import type { Figure } from './harness.ts';
import { WORKLOADS } from './interfaces-workloads.ts';

export default async function interfacesSuite(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [name, { usual, unit }] of Object.entries(WORKLOADS)) {
    for (const size of sizesAround(usual)) {
      const cost = await costOfScript('interfaces-process', name, String(size));
      figures.push(costFigure(`${name}, ${size.toLocaleString('en-US')} ${unit}`, cost));
    }
  }
  return figures;
}
