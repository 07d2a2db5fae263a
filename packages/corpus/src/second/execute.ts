/** Runs parsed statements on the worlds' second executors, and adds abstention, which those do not know. */
import type { Execution, Packet, Statement, Step, Trace } from '../plain.ts';
import { hornLaws } from './horn.ts';
import type { Laws } from './laws.ts';
import { resourceLaws } from './resource.ts';
import { rewriteLaws } from './rewrite.ts';
import { packetOf, traceOf } from './trace.ts';

export interface SecondWorld {
  run(command: readonly Statement[], queries: readonly Statement[]): Execution;
  initialPacket(): Packet;
  /** An inadmissible run has none. */
  trace(command: readonly Statement[], execution: Execution): Trace;
}

/** The kinds that give the initial state. They come last in canonical order. */
const STATE_KINDS: ReadonlySet<string> = new Set(['fact', 'edge', 'holds', 'tokens']);
const ANSWER = { abstain: 2, reject: 3 } as const;
const MAX_CACHED_LAWS = 2 ** 14;

/** By hash. Building a world takes far longer than running it, and few sets of laws exist. */
const cache = new Map<number, { statements: readonly Statement[]; laws: Laws }>();

function hashOf(statements: readonly Statement[]): number {
  let hash = 0;
  for (const { kind, args } of statements) {
    hash = Math.imul(hash ^ kind.charCodeAt(0), 0x01000193);
    for (const arg of args) hash = Math.imul(hash ^ arg, 0x01000193);
  }
  return hash >> 1;
}

function sameStatements(first: readonly Statement[], second: readonly Statement[]): boolean {
  return (
    first.length === second.length &&
    first.every(({ kind, args }, index) => {
      const other = second[index]!;
      return kind === other.kind && args.every((arg, position) => arg === other.args[position]);
    })
  );
}

function buildLaws(statements: readonly Statement[]): Laws {
  const has = (kind: string): boolean => statements.some((statement) => statement.kind === kind);
  if (has('persistent') || has('derived')) return hornLaws(statements);
  return has('symbol') ? rewriteLaws(statements) : resourceLaws(statements);
}

function lawsOf(statements: readonly Statement[]): Laws {
  const hash = hashOf(statements);
  const cached = cache.get(hash);
  if (cached && sameStatements(cached.statements, statements)) return cached.laws;
  if (cache.size >= MAX_CACHED_LAWS) cache.clear();
  const copy = statements.map(({ kind, args }) => ({ kind, args: [...args] }));
  const laws = buildLaws(copy);
  cache.set(hash, { statements: copy, laws });
  return laws;
}

function execute(
  laws: Laws,
  initial: unknown,
  command: readonly Statement[],
  queries: readonly Statement[],
): Execution {
  const word = command.map((operation) => laws.operationOf(laws.codeOf(operation)));
  const asked = queries.map((query) => laws.queryOf(query));
  // The executor does not know the withheld law, so it runs only what comes before that law's first use.
  const firstUse = command.findIndex(({ args }) => args[0] === laws.withheld);
  const run = laws.executor.run(initial, firstUse < 0 ? word : word.slice(0, firstUse), asked);
  const steps = run.steps.map(({ outcome, state }, index): Step => ({
    outcome,
    dependent: run.dependent[index]!,
    state: laws.listOf(state),
  }));

  let abstainsAt = run.cursor === firstUse ? firstUse : -1;
  if (laws.triggers) {
    abstainsAt = run.steps.findIndex(({ outcome, state }) => outcome === 'applied' && laws.triggers!(state));
  }
  if (abstainsAt >= 0) {
    const state = abstainsAt === 0 ? laws.listOf(initial) : steps[abstainsAt - 1]!.state;
    steps.length = abstainsAt;
    steps.push({ outcome: 'abstained', dependent: false, state });
    return { steps, disposition: 'abstain', cursor: abstainsAt, answers: queries.map(() => ANSWER.abstain) };
  }

  const { disposition, cursor } = run;
  const answers =
    disposition === 'reject'
      ? queries.map(() => ANSWER.reject)
      : run.answers.map((answer) => (answer ? 1 : 0));
  return { steps, disposition, cursor, answers };
}

/** Takes a well-formed world's statements, in canonical order. */
export function prepareWorld(statements: readonly Statement[]): SecondWorld {
  const lawCount = statements.findLastIndex(({ kind }) => !STATE_KINDS.has(kind)) + 1;
  const laws = lawsOf(statements.slice(0, lawCount));
  const initial = laws.initialState(statements.slice(lawCount));
  return {
    run: (command, queries) => execute(laws, initial, command, queries),
    initialPacket: () => packetOf(laws, laws.listOf(initial)),
    trace: (command, execution) => traceOf(laws, laws.listOf(initial), command, execution),
  };
}
