/** A stage that builds some splits, stores or seals them, and keeps their audit. */
import { type Digest, digest } from '@r12/custody';
import { exactly, type Gate } from '@r12/evaluation';
import type { Run, Stage, StageContext, Tasks } from './definition.ts';
import { commitmentOf, sealSplit } from './ordered.ts';

export interface BuiltBoard {
  /** JSON Lines, by split. */
  readonly splits: Readonly<Record<string, Uint8Array>>;
  /** Validity gates, judged before anything is sealed. */
  readonly gates: readonly Gate[];
  readonly deviations?: readonly string[];
}

export interface BoardReceipt extends Required<Omit<BuiltBoard, 'splits'>> {
  readonly format: 'r12-board-receipt';
  readonly version: 1;
  readonly splits: Readonly<Record<string, Digest>>;
}

export interface BoardPlan<Config, Module extends Tasks<Config>> extends Pick<
  Stage<Config, Module>,
  'summary' | 'weight' | 'reads'
> {
  /** Also the folder of its receipt and open splits, and the name of their hashes in the metrics. */
  readonly name: string;
  readonly sealed: readonly string[];
  build(context: StageContext<Config, Module>): Promise<BuiltBoard> | BuiltBoard;
  /** Audits the stored open splits afresh. The audit of a sealed split stands as the receipt records it. */
  audit?(run: Run<Config>): Promise<readonly Gate[]> | readonly Gate[];
}

export const boardPath = (board: string, split: string): string => `${board}/${split}.jsonl`;
export const receiptPath = (board: string): string => `${board}/receipt.json`;

export function boardStage<Config, Module extends Tasks<Config>>({
  sealed,
  build,
  audit,
  ...stage
}: BoardPlan<Config, Module>): Stage<Config, Module> {
  const { name } = stage;
  return {
    ...stage,
    async run(context) {
      const { splits, gates, deviations = [] } = await build(context);
      const digests = Object.entries(splits).map(([split, bytes]) => {
        if (sealed.includes(split)) sealSplit(context, split, bytes);
        else context.write(boardPath(name, split), bytes);
        return [split, digest(bytes)] as const;
      });
      context.writeJson(receiptPath(name), {
        format: 'r12-board-receipt',
        version: 1,
        splits: Object.fromEntries(digests),
        gates,
        deviations,
      } satisfies BoardReceipt);
    },
    async check(run) {
      const { splits, gates, deviations } = run.readJson<BoardReceipt>(receiptPath(name));
      const differing = Object.entries(splits).filter(([split, audited]) => {
        const stored = sealed.includes(split)
          ? commitmentOf(run, split)
          : digest(run.read(boardPath(name, split)));
        return stored.sha256 !== audited.sha256;
      });
      const bound = exactly(`${name}.stored`, 'Splits that are not the bytes audited', differing.length, 0);
      return {
        gates: [...gates, ...((await audit?.(run)) ?? []), bound],
        deviations,
        metrics: { [name]: splits },
      };
    },
  };
}
