/** The coverage tags of a core, and the share that each tag should have. */
import { sum } from '@r12/evaluation';
import type { Targets } from './compile.ts';
import type { Core } from './core.ts';
import type { Run } from './execute.ts';
import { FAMILIES, type FamilyName, questionsOf } from './families/index.ts';
import { TRANSACTION_WIDTH } from './layout.ts';
import { range } from './lists.ts';
import { type Rules, type Stage, STAGES } from './rules.ts';

export type Shares = Readonly<Record<string, number>>;
/** For each dimension, the share of each of its values. */
export type Marginals = Readonly<Record<string, Shares>>;

export const tag = (dimension: string, value: unknown): string => `${dimension}=${value}`;
export const splitTag = (text: string): [dimension: string, value: string] =>
  text.split('=') as [string, string];

/** `origin` and `targets` are those of the generated episode. A dimension may have several tags. */
export function coverageOf(rules: Rules, core: Core, origin: Run, { trace, terminal }: Targets): string[] {
  const { setting } = core;
  const family = FAMILIES[setting.family];
  const sizes = {
    traceLength: trace.length / TRANSACTION_WIDTH,
    activeSlots: terminal.cells.length / 3,
    relations: terminal.edges.length / 3,
  };
  const bin = (dimension: keyof typeof sizes): string =>
    tag(
      dimension,
      rules.families[setting.family][dimension].edges.filter((edge) => edge <= sizes[dimension]).length,
    );
  return [
    tag('theory', setting.theory),
    ...family.theories[setting.theory]!.map((law) => tag('law', law)),
    tag('policy', setting.policy),
    tag('depth', origin.command.length),
    tag('outcome', origin.outcome),
    ...origin.command.map((operation) => tag('operation', family.operationClass(setting, operation))),
    ...core.queries.map((query) => tag('query', questionsOf(setting.family)[query]!.query.kind)),
    tag('renderer', core.form),
    bin('traceLength'),
    bin('activeSlots'),
    bin('relations'),
    tag('topology', family.topology(setting, origin.initial, origin.command, origin.steps)),
    tag('designated', core.designated),
  ];
}

export function normalize(weights: Partial<Shares> | readonly number[]): Shares {
  const entries = Object.entries(weights) as [string, number][];
  const whole = sum(entries.map(([, weight]) => weight));
  return Object.fromEntries(entries.map(([value, weight]) => [value, weight / whole]));
}

const uniform = (values: readonly unknown[]): Shares =>
  normalize(Object.fromEntries(values.map((value) => [value, 1])));

/** The targets that each stage has for itself. */
export function stageTargets(rules: Rules, family: FamilyName, stage: Stage): Marginals {
  const designated = stage === 'query' ? rules.search.designatedShare : 0;
  return {
    theory: uniform(range(FAMILIES[family].theories.length)),
    depth: uniform(rules.stages[stage].depths),
    outcome: normalize(rules.families[family].outcome[stage]),
    designated: { true: designated, false: 1 - designated },
  };
}

/** The targets of a family within any split. */
export function familyTargets(rules: Rules, family: FamilyName): Marginals {
  const mixed: Record<string, Record<string, number>> = {};
  for (const stage of STAGES) {
    for (const [dimension, shares] of Object.entries(stageTargets(rules, family, stage))) {
      const weights = (mixed[dimension] ??= {});
      for (const [value, share] of Object.entries(shares))
        weights[value] = (weights[value] ?? 0) + share * rules.stages[stage].share;
    }
  }
  const { operation, query, topology, traceLength, activeSlots, relations } = rules.families[family];
  const weights = {
    ...mixed,
    law: uniform(FAMILIES[family].theories.flat()),
    policy: uniform(FAMILIES[family].policies),
    renderer: uniform(['reified', 'aliased']),
    operation,
    query,
    topology,
    traceLength: traceLength.shares,
    activeSlots: activeSlots.shares,
    relations: relations.shares,
  };
  return Object.fromEntries(
    Object.entries(weights).map(([dimension, given]) => [dimension, normalize(given)]),
  );
}

/** The marginals of some cores, from their tags. */
export function marginalsOf(coverages: Iterable<readonly string[]>): Marginals {
  const counts = new Map<string, number>();
  for (const coverage of coverages)
    for (const text of coverage) counts.set(text, (counts.get(text) ?? 0) + 1);
  const weights: Record<string, Record<string, number>> = {};
  for (const [text, count] of counts) {
    const [dimension, value] = splitTag(text);
    (weights[dimension] ??= {})[value] = count;
  }
  return Object.fromEntries(
    Object.entries(weights).map(([dimension, given]) => [dimension, normalize(given)]),
  );
}
