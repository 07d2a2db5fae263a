/** The stage-by-family matrix of each split, and the buckets that fill it. */
import { sum } from '@r12/evaluation';
import { createRandom } from '@r12/worlds/random';
import { FAMILY_NAMES, type FamilyName } from './families/family.ts';
import { type Rules, type Split, SPLITS, type Stage, STAGES } from './rules.ts';

export interface Cell {
  readonly split: Split;
  readonly stage: Stage;
  readonly family: FamilyName;
}

export interface Quota extends Cell {
  readonly quota: number;
  /** The fewest valid candidates that the cell may be selected from. */
  readonly floor: number;
}

/** One job's share of a cell's candidates. */
export interface Bucket extends Cell {
  readonly depth: number;
  readonly candidates: number;
}

export const cellName = ({ split, stage, family }: Cell): string => `${split}/${stage}/${family}`;

function stageTotals({ seed, cores, stages }: Rules, split: Split): number[] {
  const whole = sum(STAGES.map((stage) => stages[stage].share));
  const exact = STAGES.map((stage) => (cores[split] * stages[stage].share) / whole);
  const totals = exact.map(Math.floor);
  const indivisible = [...totals.keys()].filter((stage) => totals[stage] !== exact[stage]);
  const chosen = createRandom(seed, `stage remainders ${split}`)
    .shuffle(indivisible)
    .slice(0, cores[split] - sum(totals));
  return totals.map((total, stage) => total + Number(chosen.includes(stage)));
}

/** Remainders go to the families in one cycle through all stages, which balances stages and split at once. */
export function quotasOf(rules: Rules): Quota[] {
  const { least, fraction, candidateFactor } = rules.surplus;
  const families = FAMILY_NAMES.length;
  return SPLITS.flatMap((split) => {
    let turn = createRandom(rules.seed, `family remainders ${split}`).integer(families);
    return stageTotals(rules, split).flatMap((total, position) => {
      const first = turn;
      turn = (turn + total) % families;
      return FAMILY_NAMES.map((family, index) => {
        const quota =
          Math.floor(total / families) + Number((index - first + families) % families < total % families);
        const floor = candidateFactor * (quota + Math.max(least, Math.ceil(quota * fraction)));
        return { split, stage: STAGES[position]!, family, quota, floor };
      });
    });
  });
}

export function bucketsOf(rules: Rules): Bucket[] {
  return quotasOf(rules).flatMap(({ split, stage, family, floor }) => {
    const { depths } = rules.stages[stage];
    return depths.map((depth) => ({
      split,
      stage,
      family,
      depth,
      candidates: Math.ceil(floor / depths.length),
    }));
  });
}
