/** The study's part of `report.html`. */
import { type Content, folded, formatNumber, paragraph, section, sum } from '@r12/evaluation';
import type { Run } from '@r12/study';
import type { Config } from '../configuration.ts';
import { readDesign } from '../design.ts';
import type { Metrics } from '../metrics.ts';
import { EVIDENCE } from '../stored.ts';
import type { LossPoint } from '../trials.ts';
import { errorsByLength, errorsOnTorus, lossCurves, repairsAgainstRegressions } from './charts.ts';
import { seedTables, strataTable, transferTable } from './tables.ts';

export function reportBody(metrics: Metrics, run: Run<Config>): Content {
  const { config } = run;
  const { breakdowns, edges, r } = metrics;
  const primary = config.words.headline[0]!;
  const losses = [EVIDENCE.trainingLosses, EVIDENCE.fittingLosses].flatMap((path) =>
    run.readJson<LossPoint[]>(path),
  );
  const families = config.words.families.map(({ name }) =>
    folded(name, [
      seedTables(metrics, config, name),
      strataTable('Initial state', breakdowns.initialState, name),
      strataTable('H in the word', breakdowns.hCount, name),
      strataTable('P in the word', breakdowns.projection, name),
    ]),
  );
  return [
    section(
      'Transfer',
      paragraph('latent_only against native, with all seeds summed.'),
      transferTable(metrics),
    ),
    section(`The primary family: ${primary}`, seedTables(metrics, config, primary)),
    section(
      'Errors by word length and arm',
      paragraph('The median over seeds, and their range.'),
      errorsByLength(metrics, config),
    ),
    section(
      'Repairs against regressions',
      paragraph('Each arm against native, on the same cases.'),
      repairsAgainstRegressions(metrics, config),
    ),
    section(
      'Errors on the torus',
      paragraph(
        `${primary}, by initial (x, y), over both h and all seeds. Opposite edges are joined. Dots mark held points.`,
      ),
      errorsOnTorus(metrics, config, readDesign(run)),
    ),
    section(
      'Loss curves',
      paragraph(
        `One line for each seed. H has ${formatNumber(edges.H!)} of the ${formatNumber(sum(Object.values(edges)))} ` +
          `training edges, so r = ${formatNumber(r)}.`,
      ),
      lossCurves(losses),
    ),
    section(
      'Every family',
      paragraph(
        'Held and seen concern the initial state, not the path. A reference error is a failure of latent transport; ' +
          'a decoding failure is a case that only the learned decoder gets wrong.',
      ),
      families,
    ),
  ];
}
