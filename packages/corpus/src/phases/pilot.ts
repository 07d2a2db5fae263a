/** A bounded trial of one family and stage: every job of a build, on another seed, in memory. */
import { sum } from '@r12/evaluation';
import type { Fault, ShardAudit } from '../audit/shard.ts';
import type { FamilyName } from '../families/index.ts';
import { quotasOf } from '../quotas.ts';
import type { Rules, Stage } from '../rules.ts';
import { type Build, FILES, readWork, type WritableBuild, writeWork } from './files.ts';
import { audit, generate, readAdmitted, replay, store } from './jobs.ts';

export interface PilotCell {
  readonly family: FamilyName;
  readonly stage: Stage;
  readonly seed: Rules['seed'];
  readonly candidates: number;
}

export interface PilotOutcome extends PilotCell {
  readonly found: number;
  readonly faults: Fault[];
  readonly compressedBytes: number;
  readonly cpuSeconds: Record<'generate' | 'replay' | 'store' | 'audit', number>;
  readonly peakMemoryMiB: number;
}

export interface PilotReport {
  readonly candidatesPerCpuSecond: number;
  readonly compressedBytesPerCore: number;
  readonly peakMemoryMiB: number;
  readonly auditCpuSecondsPerCore: number;
  /** On one core. Selection and the probes, about a tenth of a build, are not in it. */
  readonly projectedCpuSeconds: number;
  readonly projectedWallSeconds: number;
  readonly workers: number;
  readonly cells: PilotOutcome[];
}

export function inMemory(config: Rules, files: Map<string, Buffer>): WritableBuild {
  const read = (path: string): Buffer => files.get(path)!;
  return {
    config,
    read,
    readJson: <Value>(path: string) => JSON.parse(read(path).toString()) as Value,
    write: (path, content) => void files.set(path, Buffer.from(content)),
  };
}

/** It runs as development, whose share of the worlds is the smallest that is not sealed. */
function trial(job: PilotCell, { config, read }: Build): PilotOutcome {
  const build = inMemory({ ...config, seed: job.seed }, new Map([[FILES.tokenizer, read(FILES.tokenizer)]]));
  const cell = { split: 'development', stage: job.stage, family: job.family } as const;
  const cpuSeconds = { generate: 0, replay: 0, store: 0, audit: 0 };
  function timed<Value>(phase: keyof typeof cpuSeconds, work: () => Value): Value {
    const before = process.cpuUsage();
    const value = work();
    const { user, system } = process.cpuUsage(before);
    cpuSeconds[phase] += (user + system) / 1e6;
    return value;
  }

  const { depths } = config.stages[job.stage];
  const candidates = Math.ceil(job.candidates / depths.length);
  const generated = timed('generate', () =>
    depths.map((depth) => generate({ ...cell, depth, candidates }, build)),
  );
  const replayed = timed('replay', () => generated.map((bucket) => replay(bucket, build)));
  const admitted = replayed.flatMap((bucket) => readAdmitted(build, bucket));
  const shard = writeWork(build, 'selection', cell, admitted);
  const stored = timed('store', () => store({ ...cell, shard }, build));
  const { outcomes } = timed('audit', () => audit(stored, build));
  return {
    ...job,
    found: admitted.length,
    faults: readWork<ShardAudit>(build, outcomes)[0]!.cores.flatMap(({ faults }) => faults),
    compressedBytes: stored.rows.bytes,
    cpuSeconds,
    peakMemoryMiB: process.resourceUsage().maxRSS / 1024,
  };
}

/** The first trial mostly measures V8 compiling the code, which a full build pays for only once. */
export function pilot(job: PilotCell, build: Build): PilotOutcome {
  trial(job, build);
  return trial(job, build);
}

/** The protocol's five measurements. The projection gives each worker a processor core of its own. */
export function pilotReport(rules: Rules, cells: PilotOutcome[], workers: number): PilotReport {
  const total = (amountOf: (cell: PilotOutcome) => number): number => sum(cells.map(amountOf));
  const found = total((cell) => cell.found);
  const projectedCpuSeconds = sum(
    quotasOf(rules).map(({ family, stage, quota, floor }) => {
      const { cpuSeconds, found: tried } = cells.find(
        (cell) => cell.family === family && cell.stage === stage,
      )!;
      return (
        (floor * (cpuSeconds.generate + cpuSeconds.replay) + quota * (cpuSeconds.store + cpuSeconds.audit)) /
        tried
      );
    }),
  );
  return {
    candidatesPerCpuSecond: found / total(({ cpuSeconds }) => cpuSeconds.generate),
    compressedBytesPerCore: total(({ compressedBytes }) => compressedBytes) / found,
    peakMemoryMiB: Math.max(...cells.map(({ peakMemoryMiB }) => peakMemoryMiB)),
    auditCpuSecondsPerCore: total(({ cpuSeconds }) => cpuSeconds.audit) / found,
    projectedCpuSeconds,
    projectedWallSeconds: projectedCpuSeconds / workers,
    workers,
    cells,
  };
}
