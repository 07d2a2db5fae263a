/** Shortcut ceilings: the best accuracy that any rule can reach on these very rows if it sees only one cue. */
import type { OffsetTokenizer } from '@r12/text';
import { groupBy } from './group.ts';
import { programKey } from './machine.ts';
import type { Row } from './row.ts';

export interface Shortcuts {
  /** The same initial position for every row. */
  readonly majority: number;
  readonly queryPosition: number;
  /** The query and that operation, without the other. */
  readonly firstOperation: number;
  readonly lastOperation: number;
  /** The tokens without their order, on the canonical rows and twins. A paraphrase has a bag of its own. */
  readonly tokenBag: number;
}

/** No rule beats the commonest label of each cue. */
function ceiling(rows: readonly Row[], cueOf: (row: Row) => unknown): number {
  let right = 0;
  for (const alike of groupBy(rows, cueOf).values()) {
    const counts = [0, 1, 2].map(
      (place) => alike.filter(({ initial_order, answer }) => initial_order[place] === answer).length,
    );
    right += Math.max(...counts);
  }
  return right / Math.max(1, rows.length);
}

/** Over the rows of quartets. A rule names the answer by its initial position. */
export function shortcutCeilings(all: readonly Row[], tokenizer: OffsetTokenizer): Shortcuts {
  const rows = all.filter(({ surface_type }) => surface_type !== 'free');
  const oneOperation = (step: number): number =>
    ceiling(
      rows,
      ({ initial_order, program, query }) =>
        `${query.position} ${programKey({ initial_order, program: [program[step]!] })}`,
    );
  return {
    majority: ceiling(rows, () => 0),
    queryPosition: ceiling(rows, ({ query }) => query.position),
    firstOperation: oneOperation(0),
    lastOperation: oneOperation(1),
    tokenBag: ceiling(
      rows.filter(({ surface_type }) => surface_type !== 'paraphrase'),
      ({ question }) => tokenizer.encode(question).ids.toSorted().join(),
    ),
  };
}
