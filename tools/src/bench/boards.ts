/** The factorized corpus, from its seed to an audited file: at the desktop size, the registered one, and ten times the first. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  auditCorpus,
  buildFactorized,
  defaultTokenizer,
  encodeRow,
  type FactorizedConfig,
  formatBoard,
  parseBoard,
} from '@r12/boards/referential';
import { type Figure, inScratchFolder, r12 } from './harness.ts';

const TRAINING_ROWS = [24_000, 96_000, 240_000];

function configOf(rows: number): FactorizedConfig {
  const scored = { rows: 2048, names: 450 };
  return {
    naming: { syllables: { min: 2, max: 4 }, tokens: { min: 2, max: 4 }, nearShare: 0.5 },
    freeShare: 0.25,
    train: { rows, names: 2600 },
    development_compositional: scored,
    development_lexical_ood: scored,
    confirmation: scored,
  };
}

async function measure(rows: number, folder: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  async function timed<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
    const started = performance.now();
    const value = await work();
    const milliseconds = performance.now() - started;
    const ours = `${(milliseconds / 1000).toFixed(2)} s, ${((1000 * milliseconds) / rows).toFixed(0)} µs a row`;
    figures.push({ name: `${name}, ${rows} rows`, ours });
    return value;
  }

  const [tokenizer, file] = [defaultTokenizer(), join(folder, 'train.jsonl')];
  const corpus = await timed('Generate', () => buildFactorized(1, configOf(rows), tokenizer));
  await timed('Encode', () => corpus.train.map((row) => encodeRow(row, tokenizer)).length);
  await timed('Audit the corpus', () => auditCorpus(corpus, tokenizer));
  const bytes = await timed('Write', () => formatBoard(corpus.train));
  await timed('Read', () => parseBoard(bytes, file).length);
  await writeFile(file, bytes);
  await timed('r12 board audit', () => r12('board', 'audit', file));
  return figures;
}

export default async function boardsSuite(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const rows of TRAINING_ROWS)
    figures.push(...(await inScratchFolder((folder) => measure(rows, folder))));
  return figures;
}
