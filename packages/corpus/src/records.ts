/** What is stored of a core: the record that a model may see, and the assessor's. */
import type { WordCodec } from '@r12/text';
import { createRandom } from '@r12/worlds/random';
import { z } from 'zod';
import { compile, initialPacket } from './compile.ts';
import { type Candidate, cornersOf, coreSchema } from './core.ts';
import { corrupt, CORRUPTION_KINDS } from './corruptions.ts';
import { FAMILIES, machineOf } from './families/index.ts';
import { NAMES } from './names.ts';
import type { Cell } from './quotas.ts';
import { ownerOf, type Rules, SPLITS, STAGES } from './rules.ts';
import { renderView, type View, VIEW_NAMES } from './views.ts';

const numbers = z.array(z.int()).readonly();
const lists = z.array(numbers).readonly();
const packet = z.strictObject({
  cells: numbers,
  edges: numbers,
  root: z.int(),
  committed: z.boolean(),
  halted: z.boolean(),
});

export const rowsSchema = z.strictObject({
  key: z.string(),
  views: z.array(z.strictObject({ world: lists, command: lists, query: lists })),
  /** By world. */
  initial: z.array(packet),
  /** By corner. */
  traces: lists,
  terminal: z.array(packet),
  /** By corner, then query. */
  answers: lists,
  corruptions: z.array(
    z.strictObject({ kind: z.enum(CORRUPTION_KINDS), corner: z.int(), step: z.int(), transaction: numbers }),
  ),
});
export type Rows = z.infer<typeof rowsSchema>;

export const auditSchema = z.strictObject({
  key: z.string(),
  split: z.enum(SPLITS),
  stage: z.enum(STAGES),
  core: coreSchema,
  /** The two queries, for people to read. */
  questions: z.array(z.string()),
  coverage: z.array(z.string()).readonly(),
  receipts: z.strictObject({ primary: z.string(), replay: z.string() }),
  lineage: z.strictObject({ candidateShard: z.string(), orbits: z.array(z.string()) }),
});
export type AuditRecord = z.infer<typeof auditSchema>;

/** Outside training, one record holds both. */
export const joinedSchema = rowsSchema.extend({ audit: auditSchema });

/** A candidate that the second executor has replayed. */
export interface Admitted extends Candidate {
  readonly replayReceipt: string;
  readonly candidateShard: string;
}

export function mapView<From, To>(
  { world, command, query }: View<From>,
  convert: (text: From) => To,
): View<To> {
  return { world: world.map(convert), command: command.map(convert), query: query.map(convert) };
}

export function materialize(
  rules: Rules,
  { split, stage }: Cell,
  admitted: Admitted,
  codec: WordCodec,
): { rows: Rows; audit: AuditRecord } {
  const { key, core, coverage, receipt, replayReceipt, candidateShard } = admitted;
  const { setting, worlds, queries } = core;
  const random = createRandom(rules.seed, `record ${key}`);
  const corners = cornersOf(core);
  const targets = corners.map(compile);
  const traces = targets.map(({ trace }) => trace);
  const family = FAMILIES[setting.family];
  return {
    rows: {
      key,
      views: VIEW_NAMES.map((view) =>
        mapView(renderView(core, view, NAMES[ownerOf(split)], random), (words) => codec.encode(words)),
      ),
      initial: worlds.map((world) => initialPacket(setting, world)),
      traces,
      terminal: targets.map(({ terminal }) => terminal),
      answers: corners.map((corner) => queries.map((query) => corner.answer(query))),
      corruptions: corrupt(traces, random),
    },
    audit: {
      key,
      split,
      stage,
      core,
      questions: queries.map((query) =>
        machineOf(setting).world.queries.format(machineOf(setting).queries[query]!),
      ),
      coverage,
      receipts: { primary: receipt, replay: replayReceipt },
      lineage: { candidateShard, orbits: worlds.map((world) => family.orbit(setting.theory, world)) },
    },
  };
}
