/** Reads a run folder as a notebook would, from the import on. */
import { printCost } from './cost.ts';

const READERS: Readonly<Record<string, (folder: string) => Promise<void>>> = {
  /** One relation on one model from every state, and every outcome of one word. */
  async openRun(folder) {
    const [{ openRun }, { checkRelation }] = await Promise.all([
      import('@r12/rep-005'),
      import('@r12/worlds'),
    ]);
    const { world, model, evidence } = await openRun(folder);
    checkRelation(world, 'R R R R = identity', { model: model('native', 0) });
    const { words, outcome } = evidence('native', 0);
    for (const state of world.states) outcome(words[0]!.word, state);
  },
  /** The training split, as tensors. */
  async openRelease(folder) {
    const { openRelease } = await import('@r12/corpus');
    const batches = openRelease(folder).batches();
    while (!batches.next().done);
  },
};

const [name, folder] = process.argv.slice(2) as [string, string];
await printCost(() => READERS[name]!(folder));
