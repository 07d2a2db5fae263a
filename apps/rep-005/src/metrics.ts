/** Everything that the protocol reports, computed from the outcome of each case. */
import {
  baselineErrors,
  type PairedCounts,
  recovery,
  type Recovery,
  spread,
  type Spread,
} from '@r12/evaluation';
import type { Run } from '@r12/study';
import { type Arm, ARMS, type Config, type Decoder, DECODERS, H, P } from './configuration.ts';
import { type Design, lettersOf, readDesign, wordsOf } from './design.ts';
import { caseShape, type ModelId, type Outcomes, readOutcomes } from './stored.ts';
import { addTallies, type Tally, tallyCell } from './tally.ts';

/** A word from either the held or the seen initial states. */
interface Cell {
  readonly family: string;
  readonly letters: readonly number[];
  readonly offset: number;
  readonly support: 'held' | 'seen';
  readonly states: Int32Array;
}

/** Support concerns the initial state only, not the path. */
const STRATA = {
  all: () => 'all',
  initialState: ({ support }: Cell) => support,
  hCount: ({ letters }: Cell) => letters.filter((letter) => letter === H).length,
  projection: ({ letters }: Cell) => (letters.includes(P) ? 'present' : 'absent'),
} as const;
export type Breakdown = keyof typeof STRATA;

export interface StratumRow extends ModelId, Omit<Tally, 'latentErrorSum'> {
  readonly family: string;
  readonly stratum: string | number;
  readonly latentError: number;
}

export interface Row extends ModelId, PairedCounts {
  readonly family: string;
  readonly decoder: Decoder;
}

/** Counts are summed over seeds. */
export interface Summary extends Omit<Row, 'seed'> {
  readonly unchanged: number;
  readonly errorRate: Spread;
  readonly latentError: Spread;
}

export interface Transfer extends Recovery, PairedCounts {
  readonly family: string;
  readonly decoder: Decoder;
  readonly nativeErrors: number;
}

export type Metrics = {
  readonly edges: Design['edges'];
  readonly r: number;
  readonly transfer: Transfer[];
  readonly summaries: Summary[];
  readonly rows: Row[];
  readonly breakdowns: Record<Breakdown, StratumRow[]>;
  /** On the primary family, summed over words, seeds and h: the errors from each initial x · modulus + y. */
  readonly errorsByStart: { arm: Arm; decoder: Decoder; errors: number[] }[];
};

function cellsOf(config: Config, design: Design): Cell[] {
  const [, stateCount] = caseShape(config);
  const held = new Set(design.heldStates);
  const all = Int32Array.from({ length: stateCount }, (_, state) => state);
  const supports = [
    { support: 'held', states: all.filter((state) => held.has(state)) },
    { support: 'seen', states: all.filter((state) => !held.has(state)) },
  ] as const;
  return wordsOf(config, design).flatMap(({ family, word }, row) =>
    supports
      .filter(({ states }) => states.length > 0)
      .map((support) => ({ family, letters: lettersOf(word), offset: row * stateCount, ...support })),
  );
}

/** Cell indices for each family and stratum, families in their order and strata ascending. */
function groupCells(
  config: Config,
  cells: readonly Cell[],
  breakdown: Breakdown,
): { family: string; stratum: string | number; members: number[] }[] {
  const strata = cells.map((cell): string | number => STRATA[breakdown](cell));
  return config.words.families.flatMap(({ name: family }) => {
    const inFamily = [...cells.keys()].filter((index) => cells[index]!.family === family);
    const present = [...new Set(inFamily.map((index) => strata[index]!))].toSorted((a, b) =>
      a < b ? -1 : 1,
    );
    return present.map((stratum) => ({
      family,
      stratum,
      members: inFamily.filter((index) => strata[index] === stratum),
    }));
  });
}

function addErrorsByStart(totals: number[], answers: Outcomes[Decoder], cells: readonly Cell[]): void {
  for (const { offset, states } of cells) {
    for (const state of states) totals[state >> 1]! += Math.sign(answers[offset + state]!);
  }
}

function summarize(bySeed: readonly StratumRow[], decoder: Decoder): Summary {
  const { family, arm } = bySeed[0]!;
  const total = (count: (row: StratumRow) => number): number =>
    bySeed.reduce((sum, row) => sum + count(row), 0);
  return {
    family,
    arm,
    decoder,
    cases: total(({ cases }) => cases),
    errors: total((row) => row[decoder].errors),
    repairs: total((row) => row[decoder].repairs),
    regressions: total((row) => row[decoder].regressions),
    unchanged: total((row) => row[decoder].unchanged),
    errorRate: spread(bySeed.map((row) => row[decoder].errors / row.cases)),
    latentError: spread(bySeed.map(({ latentError }) => latentError)),
  };
}

function transferOf({ family, decoder, cases, errors, repairs, regressions }: Summary): Transfer {
  const counts = { cases, errors, repairs, regressions };
  return { family, decoder, ...recovery(counts), nativeErrors: baselineErrors(counts), ...counts };
}

export function computeMetrics(run: Run<Config>): Metrics {
  const { config } = run;
  const design = readDesign(run);
  const cells = cellsOf(config, design);
  const primaryCells = cells.filter(({ family }) => family === config.words.headline[0]);
  const groupings = (Object.keys(STRATA) as Breakdown[]).map((name) => ({
    name,
    groups: groupCells(config, cells, name),
  }));
  const breakdowns: Metrics['breakdowns'] = { all: [], initialState: [], hCount: [], projection: [] };
  const errorsByStart = ARMS.flatMap((arm) =>
    DECODERS.map((decoder) => ({
      arm,
      decoder,
      errors: Array.from({ length: config.world.modulus ** 2 }, () => 0),
    })),
  );

  for (const seed of config.seeds) {
    const native = readOutcomes(run, { arm: 'native', seed });
    for (const arm of ARMS) {
      const outcomes = arm === 'native' ? native : readOutcomes(run, { arm, seed });
      const tallies = cells.map(({ offset, states }) => tallyCell(outcomes, native, offset, states));
      for (const { name, groups } of groupings) {
        for (const { family, stratum, members } of groups) {
          const { latentErrorSum, ...counts } = members.map((index) => tallies[index]!).reduce(addTallies);
          breakdowns[name].push({
            family,
            seed,
            arm,
            stratum,
            latentError: latentErrorSum / counts.cases,
            ...counts,
          });
        }
      }
      for (const map of errorsByStart.filter((each) => each.arm === arm)) {
        addErrorsByStart(map.errors, outcomes[map.decoder], primaryCells);
      }
    }
  }

  const byFamily = config.words.families.map(({ name }) =>
    breakdowns.all.filter(({ family }) => family === name),
  );
  const rows = byFamily.flat().flatMap(({ family, seed, arm, cases, ...row }) =>
    DECODERS.map((decoder): Row => {
      const { errors, repairs, regressions } = row[decoder];
      return { family, seed, arm, decoder, cases, errors, repairs, regressions };
    }),
  );
  const summaries = byFamily.flatMap((family) =>
    ARMS.flatMap((arm) =>
      DECODERS.map((decoder) =>
        summarize(
          family.filter((row) => row.arm === arm),
          decoder,
        ),
      ),
    ),
  );
  const transfer = summaries.filter(({ arm }) => arm === 'latent_only').map(transferOf);
  return { edges: design.edges, r: design.r, transfer, summaries, rows, breakdowns, errorsByStart };
}
