/** The report's four pictures. */
import { type Html, html } from '@r12/evaluation';
import { chart, Plot } from '@r12/evaluation/charts';
import { ARMS, type Config, DECODERS, OBJECTIVES } from '../configuration.ts';
import type { Design } from '../design.ts';
import type { Metrics } from '../metrics.ts';
import type { LossPoint } from '../trials.ts';

const ARM_COLOURS = { domain: ARMS, range: ['#6b7280', '#d97706', '#2563eb', '#059669'] };

/** One chart for each objective, since their losses lie many powers of ten apart. */
export function lossCurves(points: readonly LossPoint[]): Html {
  const charts = OBJECTIVES.map((objective) => {
    const curves = points.filter((point) => point.objective === objective && point.loss > 0);
    return chart(`Loss of ${objective} against update, for each seed`, {
      subtitle: objective,
      width: 312,
      height: 280,
      marginLeft: 76,
      marginBottom: 40,
      y: { type: 'log', grid: true, ticks: 5, tickFormat: '.3~g' },
      color: ARM_COLOURS,
      marks: [Plot.line(curves, { x: 'update', y: 'loss', z: 'seed', stroke: 'objective', strokeWidth: 1 })],
    });
  });
  return html`<div class="row">${charts}</div>`;
}

export function errorsByLength({ summaries }: Metrics, { words }: Config): Html {
  const points = summaries.map(({ family, arm, decoder, errorRate }) => {
    const { length, projection } = words.families.find(({ name }) => name === family)!;
    const [least, most] = errorRate.range;
    return {
      arm,
      decoder,
      length,
      words: projection ? 'with P' : 'without P',
      median: errorRate.median,
      least,
      most,
    };
  });
  const place = { fx: 'decoder', fy: 'words', x: 'length', stroke: 'arm' };
  const line = { ...place, y: 'median', marker: 'circle', sort: 'length' } as const;
  return chart('Error rate against word length, for each arm and decoder', {
    height: 440,
    marginBottom: 44,
    marginRight: 80,
    x: {
      type: 'log',
      base: 2,
      label: 'word length',
      ticks: [...new Set(points.map(({ length }) => length))],
      inset: 16,
    },
    y: { label: 'errors (%)', percent: true, grid: true, zero: true, inset: 8 },
    fx: { label: null, tickFormat: (decoder: string) => `${decoder} decoder` },
    fy: { label: null },
    color: { ...ARM_COLOURS, legend: true },
    marks: [
      Plot.ruleX(points, { ...place, y1: 'least', y2: 'most', strokeOpacity: 0.5 }),
      // refit often lies on latent_only, so it is dashed.
      Plot.line(
        points.filter(({ arm }) => arm !== 'refit'),
        line,
      ),
      Plot.line(
        points.filter(({ arm }) => arm === 'refit'),
        { ...line, strokeDasharray: '4 5' },
      ),
      Plot.frame({ strokeOpacity: 0.2 }),
    ],
  });
}

export function repairsAgainstRegressions({ summaries }: Metrics, { words }: Config): Html {
  const bars = summaries
    .filter(({ arm }) => arm !== 'native')
    .flatMap(({ repairs, regressions, cases, ...keys }) => [
      { ...keys, change: 'repairs', share: repairs / cases },
      { ...keys, change: 'regressions', share: -regressions / cases },
    ]);
  return chart('Repairs against regressions, for each family, arm and decoder', {
    height: 90 + 60 * words.families.length,
    marginLeft: 120,
    marginRight: 170,
    x: { label: 'share of cases (%)', percent: true, grid: true, tickFormat: Math.abs },
    y: { domain: ARMS.slice(1), label: null },
    fx: { label: null, tickFormat: (decoder: string) => `${decoder} decoder` },
    fy: { domain: words.families.map(({ name }) => name), label: null },
    color: { domain: ['regressions', 'repairs'], range: ['#dc2626', '#2563eb'], legend: true },
    marks: [
      Plot.barX(bars, { fx: 'decoder', fy: 'family', y: 'arm', x: 'share', fill: 'change' }),
      Plot.ruleX([0]),
    ],
  });
}

export function errorsOnTorus({ errorsByStart }: Metrics, config: Config, design: Design): Html {
  const { modulus } = config.world;
  const pointOf = (position: number): { x: number; y: number } => ({
    x: Math.floor(position / modulus),
    y: position % modulus,
  });
  const casesPerPoint = 2 * config.seeds.length * design.families[config.words.headline[0]!]!.length;
  const squares = errorsByStart.flatMap(({ errors, ...keys }) =>
    errors.map((count, position) => ({ ...keys, ...pointOf(position), rate: (100 * count) / casesPerPoint })),
  );
  const held = design.heldStates.filter((state) => state % 2 === 0).map((state) => pointOf(state / 2));
  const ticks = [0, Math.floor(modulus / 2), modulus - 1];
  return chart('Error rate by initial point of the torus, for each arm and decoder', {
    height: 500,
    marginRight: 80,
    padding: 0,
    x: { ticks },
    y: { ticks, reverse: true },
    fx: { domain: ARMS, label: null, padding: 0.06 },
    fy: { domain: DECODERS, label: null, padding: 0.06 },
    // Steps, because a continuous legend needs a canvas.
    color: {
      type: 'threshold',
      domain: [1e-9, 1, 10, 20, 30, 40, 50, 60, 80],
      scheme: 'YlOrRd',
      label: 'errors (%)',
      tickFormat: (rate: number) => (rate < 1 ? '>0' : rate),
      width: 400,
      legend: true,
    },
    marks: [
      Plot.cell(squares, { fx: 'arm', fy: 'decoder', x: 'x', y: 'y', fill: 'rate' }),
      Plot.dot(held, { x: 'x', y: 'y', r: 0.9, fill: 'black' }),
    ],
  });
}
