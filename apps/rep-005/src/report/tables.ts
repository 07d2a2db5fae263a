/** The report's tables. `result.json` holds each of them for every seed. */
import { formatPercent, type Html, type Spread, sum, table } from '@r12/evaluation';
import { ARMS, type Config, DECODERS } from '../configuration.ts';
import type { Metrics, StratumRow } from '../metrics.ts';

export function transferTable({ transfer }: Metrics): Html {
  return table(
    [
      'Family',
      'Decoder',
      'Label',
      'Transferred',
      'Cases',
      'Native errors',
      'latent_only errors',
      'Repairs',
      'Regressions',
    ],
    transfer.map((row) => [
      row.family,
      row.decoder,
      row.label,
      row.transferred ? 'yes' : 'no',
      row.cases,
      row.nativeErrors,
      row.errors,
      row.repairs,
      row.regressions,
    ]),
  );
}

export function seedTables({ summaries }: Metrics, { seeds }: Config, family: string): Html[] {
  const inFamily = DECODERS.flatMap((decoder) =>
    summaries.filter((row) => row.family === family && row.decoder === decoder),
  );
  const spreadHeadings = [...seeds.map((seed) => `Seed ${seed}`), 'Median', 'Best', 'Worst'];
  const cells = ({ bySeed, median, range }: Spread): number[] => [...bySeed, median, ...range];
  return [
    table(
      ['Error rate', 'Arm', ...spreadHeadings],
      inFamily.map(({ decoder, arm, errorRate }) => [decoder, arm, ...cells(errorRate).map(formatPercent)]),
    ),
    table(
      ['Latent error', ...spreadHeadings],
      inFamily.slice(0, ARMS.length).map(({ arm, latentError }) => [arm, ...cells(latentError)]),
    ),
    table(
      ['Against native', 'Arm', 'Repairs', 'Regressions', 'Unchanged'],
      inFamily
        .filter(({ arm }) => arm !== 'native')
        .map((row) => [row.decoder, row.arm, row.repairs, row.regressions, row.unchanged]),
    ),
  ];
}

/** Seeds are pooled. */
export function strataTable(heading: string, all: readonly StratumRow[], family: string): Html {
  const inFamily = all.filter((row) => row.family === family);
  const rows = [...new Set(inFamily.map(({ stratum }) => stratum))].flatMap((stratum) =>
    ARMS.map((arm) => {
      const bySeed = inFamily.filter((row) => row.stratum === stratum && row.arm === arm);
      const cases = sum(bySeed.map((row) => row.cases));
      const share = (count: (row: StratumRow) => number): number => sum(bySeed.map(count)) / cases;
      const rates = [
        share((row) => row.learned.errors),
        share((row) => row.reference.errors),
        share((row) => row.decodingFailures),
      ];
      return [stratum, arm, cases, ...rates.map(formatPercent), share((row) => row.latentError * row.cases)];
    }),
  );
  return table(
    [heading, 'Arm', 'Cases', 'Learned errors', 'Reference errors', 'Decoding failures', 'Latent error'],
    rows,
  );
}
