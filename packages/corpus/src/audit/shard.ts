/**
 * The audit of one stored shard. From each core's tokens alone, the separate parser and the second executor
 * rebuild its targets, which must give the stored line again byte for byte.
 */
import { sum } from '@r12/evaluation';
import type { WordCodec } from '@r12/text';
import { isCheckerboard, keyOf } from '../core.ts';
import { coverageOf } from '../coverage.ts';
import { Run } from '../execute.ts';
import { receiptOf } from '../fingerprint.ts';
import { CORNERS } from '../layout.ts';
import { range } from '../lists.ts';
import { NAMES } from '../names.ts';
import { ownershipOf } from '../ownership.ts';
import type { Packet } from '../plain.ts';
import type { Cell } from '../quotas.ts';
import { auditSchema, mapView, type Rows } from '../records.ts';
import { ownerOf, type Rules } from '../rules.ts';
import { prepareWorld } from '../second/execute.ts';
import { replayTrace } from '../second/replay.ts';
import { SEGMENTS } from '../widths.ts';
import { replayExecutions } from './candidates.ts';
import { answerPatterns, geometryProblems } from './geometry.ts';
import { identitiesOf } from './identities.ts';
import { type Check, checkTargets, opcodesOf } from './targets.ts';
import { collectUnnamedGrams, formOf, readView } from './texts.ts';
import { checkViews } from './views.ts';

export interface Fault {
  readonly gate: number;
  readonly problem: string;
}

export interface CoreOutcome {
  key: string;
  readonly faults: Fault[];
  coverage: readonly string[];
  /** For each corner's trace, a bit for each opcode that it holds. */
  opcodes: number[];
  checkerboard: boolean;
  corruptions: number;
  tokens: number;
}

export interface ShardAudit extends Cell {
  readonly cores: CoreOutcome[];
  /** How many of its corner-and-query pairs have each answer code. */
  readonly answers: number[];
  readonly names: string[];
  readonly unnamedGrams: string[];
}

/** A core as stored: the line with its rows, and the line with its audit record unless that is the same one. */
export interface StoredCore {
  readonly line: string;
  readonly auditLine?: string;
}

export function auditShard(
  rules: Rules,
  cell: Cell,
  stored: readonly StoredCore[],
  codec: WordCodec,
): { audit: ShardAudit; identities: Float64Array } {
  const { split, stage, family } = cell;
  const owner = ownerOf(split);
  const [ownNames, ownership] = [new Set(NAMES[owner]), ownershipOf(rules, family)];
  const [names, grams] = [new Set<string>(), new Set<string>()];
  const answerCounts = [0, 0, 0, 0];
  const identities: number[] = [];

  function auditCore({ line, auditLine }: StoredCore, outcome: CoreOutcome, check: Check): void {
    const rows = JSON.parse(line) as Rows & { audit?: unknown };
    const record = auditSchema.parse(auditLine === undefined ? rows.audit : JSON.parse(auditLine));
    const { core, receipts } = record;
    outcome.key = rows.key;
    check(
      6,
      record.key === rows.key &&
        record.split === split &&
        record.stage === stage &&
        core.setting.family === family,
      'the audit record is of another core or cell',
    );
    check(
      7,
      core.worlds.every((world) => ownership(core.setting.theory, world) === owner),
      'a world belongs to another owner',
    );
    checkTargets(rows, check);
    const views = rows.views.map((view) => readView(view, codec));
    checkViews(rows, record, views, check);

    const { meanings } = views[0]!;
    const worlds = [0, 2].map((text) => prepareWorld(meanings.world[text]!));
    const commands = [0, 2].map((text) => meanings.command[text]!);
    const executions = replayExecutions(
      core,
      worlds,
      commands,
      [0, 2].map((text) => meanings.query[text]![0]!),
    );
    check(
      1,
      receipts.primary === receipts.replay && receipts.primary === receiptOf(executions),
      'the executors disagree',
    );
    for (const problem of geometryProblems(rules, stage, core, executions)) check(11, false, problem);

    const initial = worlds.map((world) => world.initialPacket());
    const traces = range(CORNERS).map((corner) =>
      worlds[corner >> 1]!.trace(commands[corner & 1]!, executions[corner]!),
    );
    const rebuilt = {
      key: keyOf(rules, core),
      views: views.map(({ words }) => mapView(words, (text) => codec.encode(text))),
      initial,
      traces,
      terminal: traces.map(
        (trace, corner) => (replayTrace(initial[corner >> 1]!, trace) as { packet?: Packet }).packet,
      ),
      answers: executions.slice(0, CORNERS).map(({ answers }) => answers.slice(0, 2)),
      corruptions: rows.corruptions.map(({ kind, corner, step, transaction }) => ({
        kind,
        corner,
        step,
        transaction,
      })),
      ...(auditLine === undefined && { audit: record }),
    };
    check(14, JSON.stringify(rebuilt) === line, 'the replay does not give the stored bytes');

    const { origin } = core;
    const seen = { ...core, form: formOf(views) };
    outcome.coverage = coverageOf(
      rules,
      seen,
      new Run(core.setting, core.worlds[origin >> 1]!, core.commands[origin & 1]!),
      { trace: rows.traces[origin]!, terminal: rows.terminal[origin]! },
    );
    check(6, String(outcome.coverage) === String(record.coverage), 'the recorded coverage is wrong');
    outcome.opcodes = rows.traces.map(opcodesOf);
    outcome.checkerboard = answerPatterns(executions).some(isCheckerboard);
    outcome.corruptions = rows.corruptions.length;
    outcome.tokens = sum(
      rows.views.flatMap((view) => SEGMENTS.map((segment) => sum(view[segment].map(({ length }) => length)))),
    );
    for (const answer of rows.answers.flat()) answerCounts[answer]!++;
    for (const view of views) {
      for (const name of view.names) names.add(name);
      collectUnnamedGrams(view, rows.answers, ownNames, grams);
    }
    if (!outcome.faults.some(({ gate }) => gate === 6))
      identities.push(...identitiesOf(rows, core, views[0]!));
  }

  const cores = stored.map((core, position) => {
    const outcome: CoreOutcome = {
      key: `line ${position + 1}`,
      faults: [],
      coverage: [],
      opcodes: [],
      checkerboard: false,
      corruptions: 0,
      tokens: 0,
    };
    const check: Check = (gate, holds, problem) => {
      if (!holds) outcome.faults.push({ gate, problem });
    };
    try {
      auditCore(core, outcome, check);
    } catch (error) {
      check(6, false, `it is malformed: ${(error as Error).message}`);
    }
    return outcome;
  });
  const audit = {
    split,
    stage,
    family,
    cores,
    answers: answerCounts,
    names: [...names].sort(),
    unnamedGrams: [...grams].sort(),
  };
  return { audit, identities: Float64Array.from(identities) };
}
