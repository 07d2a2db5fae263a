/** The study's part of `report.html`. */
import { ANSWERS, type AuditRecord, OPCODES, type Rows, WIDTHS } from '@r12/corpus';
import {
  codecOf,
  FAMILY_NAMES,
  type FamilyName,
  FILES,
  type PilotReport,
  quotasOf,
  readShard,
  SPLITS,
  STAGES,
  type Stored,
  textsOfRow,
  TRANSACTION_WIDTH,
  VIEW_NAMES,
} from '@r12/corpus/build';
import {
  type Content,
  folded,
  formatNumber,
  formatPercent,
  html,
  paragraph,
  section,
  table,
} from '@r12/evaluation';
import type { Run } from '@r12/study';
import type { Config } from './configuration.ts';
import { PILOT_REPORT } from './stages.ts';
import type { Metrics } from './study.ts';

function sizes(metrics: Metrics, config: Config): Content {
  const counted = ['cores', 'executions', 'views', 'rows', 'tokens', 'corruptions'] as const;
  const quotas = quotasOf(config);
  const matrix = SPLITS.map((split) => [
    split,
    ...STAGES.map((stage) =>
      quotas
        .filter((cell) => cell.split === split && cell.stage === stage)
        .map(({ quota }) => quota)
        .join(' / '),
    ),
  ]);
  const widths = Object.entries(WIDTHS).map(
    ([segment, width]) => `${segment.toUpperCase()} ${metrics.widths[segment]} of ${width}`,
  );
  return section(
    'The corpus',
    table(
      ['Split', ...counted],
      SPLITS.map((split) => [split, ...counted.map((name) => metrics[name][split])]),
    ),
    paragraph(
      `Scheduled exposures: ${formatNumber(metrics.exposures.train)} charged positions in one pass over train. The longest possible texts, in tokens: ${widths.join(', ')}.`,
    ),
    table([`Cores (${FAMILY_NAMES.join(' / ')})`, ...STAGES], matrix),
  );
}

function balance({ balance: rows, checkerboards, opcodes, answers }: Metrics): Content {
  const shares = (family: FamilyName, isTheory: boolean): Content =>
    table(
      ['Marginal', 'Value', 'Target', ...SPLITS.map((split) => split.replace('_', ' '))],
      rows
        .filter((row) => row.family === family && (row.dimension === 'theory') === isTheory)
        .map(({ dimension, value, target, shares: found }) => [
          dimension,
          value,
          ...[target, ...SPLITS.map((split) => found[split])].map(formatPercent),
        ]),
    );
  const oneRow = (rates: Record<string, number>): Content =>
    table(Object.keys(rates), [Object.values(rates).map(formatPercent)]);
  return [
    section(
      'Supervision',
      paragraph('Training traces that hold each opcode, and training rows with each answer.'),
      oneRow(opcodes),
      oneRow(answers),
      table(
        ['Strict checkerboards in the query stage', ...SPLITS],
        FAMILY_NAMES.map((family) => [
          family,
          ...SPLITS.map((split) => formatPercent(checkerboards[family][split])),
        ]),
      ),
    ),
    FAMILY_NAMES.map((family) =>
      section(`Balance: ${family}`, shares(family, false), folded('By theory', shares(family, true))),
    ),
  ];
}

function shortcuts({ probes }: Metrics): Content {
  const shown = ({ value, low, high }: Metrics['probes']['bag']['families']['horn']): string =>
    `${formatPercent(value)} (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;
  return section(
    'Shortcut probes',
    paragraph(
      'Balanced accuracy on the Boolean answers of development, with a 95% interval over cores. Chance is 50%. The last three are the parts of metadata.',
    ),
    table(
      ['Probe', 'All', ...FAMILY_NAMES],
      Object.entries(probes).map(([name, score]) => [
        name,
        shown(score),
        ...FAMILY_NAMES.map((family) => shown(score.families[family])),
      ]),
    ),
  );
}

function pilot(run: Run<Config>): Content {
  const measured = run.readJson<PilotReport>(PILOT_REPORT);
  return section(
    'Pilot',
    table(
      [
        'Candidates a CPU-second',
        'Compressed bytes a core',
        'Peak memory of a job (MiB)',
        'Audit CPU-seconds a core',
        `Projected seconds with ${measured.workers} workers`,
      ],
      [
        [
          ...[measured.candidatesPerCpuSecond, measured.compressedBytesPerCore, measured.peakMemoryMiB].map(
            Math.round,
          ),
          measured.auditCpuSecondsPerCore,
          Math.round(measured.projectedWallSeconds),
        ],
      ],
    ),
  );
}

function sample(run: Run<Config>, { family, stage, rows: shard, audit }: Stored): Content {
  const [rows] = readShard<Rows>(run, shard) as [Rows];
  const [{ core, questions, coverage }] = readShard<AuditRecord>(run, audit!) as [AuditRecord];
  const codec = codecOf(run);
  const texts = textsOfRow(core.origin);
  const views = rows.views.map((view, position) => [
    VIEW_NAMES[position]!,
    ...(['world', 'command', 'query'] as const).map((segment) =>
      codec.decode(view[segment][texts[segment]]!).join(' '),
    ),
  ]);
  const corners = rows.answers.map((answers, corner) => [
    String(core.worlds[corner >> 1]),
    String(core.commands[corner & 1]),
    ...answers.map((answer) => ANSWERS[answer]!),
  ]);
  const trace = rows.traces[core.origin]!;
  const transactions = Array.from({ length: trace.length / TRANSACTION_WIDTH }, (_, step) => {
    const [opcode, ...operands] = trace.slice(step * TRANSACTION_WIDTH, (step + 1) * TRANSACTION_WIDTH);
    return `${OPCODES[opcode!]}(${operands.join(' ')})`;
  });
  const body = [
    paragraph(`${rows.key}: ${coverage.join(', ')}`),
    table(['View', 'WORLD', 'COMMAND', 'QUERY'], views),
    table(['Initial state', 'Operations', ...questions], corners),
    paragraph(
      `The trace of that row, as opcode(source target relation type value): ${transactions.join(', ')}`,
    ),
  ];
  return stage === 'closed_loop'
    ? [html`<h3>${family}, ${stage}</h3>`, body]
    : folded(`${family}, ${stage}`, body);
}

function samples(run: Run<Config>): Content {
  const train = run.readJson<Stored[]>(FILES.stored).filter(({ split }) => split === 'train');
  const first = FAMILY_NAMES.flatMap((family) =>
    STAGES.toReversed().flatMap(
      (stage) => train.find((shard) => shard.family === family && shard.stage === stage) ?? [],
    ),
  );
  return section(
    'Sample cores',
    paragraph('The first training core of each cell.'),
    first.map((shard) => sample(run, shard)),
  );
}

export function reportBody(metrics: Metrics, run: Run<Config>): Content {
  return [sizes(metrics, run.config), shortcuts(metrics), balance(metrics), samples(run), pilot(run)];
}
