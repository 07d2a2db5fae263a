/** The replay's reading of a Horn world. */
import { createHorn, type HornPattern, type HornState } from '@r12/worlds';
import { secondExecutor } from '@r12/worlds/audit';
import type { Statement } from '../plain.ts';
import { argsOf, misfit, type Laws } from './laws.ts';
import { POLICY, SLOT, TheoryBuilder, VALUE, type Edge, type Theory } from './layout.ts';

/** A predicate, then the type of each of its variables. */
type Occurrence = readonly number[];

const OBJECTS_OF_TYPE = [
  [0, 1, 2],
  [3, 4, 5],
] as const;
const PER_TYPE = 3;
const OBJECT_VALUES = OBJECTS_OF_TYPE.flat().map((object) => VALUE.localId + object);
const FIRST_FACT_RELATION = 8;
const FIRST_RULE_SLOT = 5;
const RELATION = { rule: 0, predicate: 1, variable: 2, conclusion: 4 } as const;

/** Cuts a rule's arguments into its premises and, last, its conclusion. */
function occurrencesOf(rule: readonly number[], signatures: readonly (readonly number[])[]): Occurrence[] {
  const rest = rule.slice(1);
  const occurrences: Occurrence[] = [];
  while (rest.length > 0) occurrences.push(rest.splice(0, 1 + signatures[rest[0]!]!.length));
  return occurrences;
}

function patternOf([predicate, ...types]: Occurrence): HornPattern {
  return { predicate: `p${predicate}`, args: types.map((type) => `v${type}`) };
}

function addRule(builder: TheoryBuilder, occurrences: readonly Occurrence[]): void {
  const rule = builder.cell(1, VALUE.law);
  const used = occurrences.flatMap((occurrence) => occurrence.slice(1));
  const variables = [0, 1].map((type) =>
    used.includes(type) ? builder.cell(2, VALUE.signature + type) : -1,
  );
  occurrences.forEach(([predicate, ...types], index) => {
    const concludes = index === occurrences.length - 1;
    const slot = builder.cell(3, concludes ? VALUE.conclusion : VALUE.premise);
    builder.edge(RELATION.rule, slot, rule);
    builder.edge(RELATION.predicate, slot, predicate!);
    types.forEach((type, position) => builder.edge(RELATION.variable + position, slot, variables[type]!));
    if (concludes) builder.edge(RELATION.conclusion, rule, slot);
  });
}

/** The edge of each ground atom, in the atoms' order. */
function atomEdges(signatures: readonly (readonly number[])[]): Edge[] {
  return signatures.flatMap(([firstType, secondType], predicate) =>
    OBJECTS_OF_TYPE[firstType!]!.flatMap((first) => {
      const lasts: readonly number[] = secondType === undefined ? [first] : OBJECTS_OF_TYPE[secondType]!;
      return lasts.map((last): Edge => [
        FIRST_FACT_RELATION + predicate,
        SLOT.state + first,
        SLOT.state + last,
      ]);
    }),
  );
}

export function hornLaws(statements: readonly Statement[]): Laws<HornState, number> {
  const persistent = argsOf(statements, 'persistent').length > 0;
  const signatures = argsOf(statements, 'property', 'relation').map((args) => args.slice(1));
  const rules = argsOf(statements, 'implies', 'projects', 'joins', 'links')
    .sort((first, second) => first[0]! - second[0]!)
    .map((rule) => occurrencesOf(rule, signatures));
  const forbidden = argsOf(statements, 'forbidden').flatMap((args) => [args.slice(0, 2), args.slice(2)]);
  const hidden = argsOf(statements, 'hidden')[0]?.[0];

  const edges = atomEdges(signatures);
  const firstAtoms = signatures.map((_, predicate) =>
    edges.findIndex(([relation]) => relation === FIRST_FACT_RELATION + predicate),
  );
  const isTrigger = (atom: number): boolean => edges[atom]![0] - FIRST_FACT_RELATION === hidden;

  function atomOf(statement: Statement): number {
    const { args } = statement;
    const types = signatures[args[0]!]!;
    if (types.length !== args.length - 1) misfit(statement, 'the predicate takes another number of objects');
    let offset = 0;
    for (let position = 0; position < types.length; position++) {
      const place = args[position + 1]! - types[position]! * PER_TYPE;
      if (place < 0 || place >= PER_TYPE) misfit(statement, 'the predicate takes an object of another type');
      offset = offset * PER_TYPE + place;
    }
    return firstAtoms[args[0]!]! + offset;
  }

  function buildTheory(): Theory {
    const builder = new TheoryBuilder();
    for (const types of signatures) builder.cell(0, VALUE.signature + 2 * (types.length - 1) + types[0]!);
    for (const rule of rules) addRule(builder, rule);
    forbidden.forEach(([predicate, object], index) => {
      const slot = builder.cell(3, VALUE.forbidden, SLOT.forbidden + index);
      builder.edge(RELATION.predicate, slot, predicate!);
      builder.edge(RELATION.variable, slot, SLOT.state + object!);
    });
    if (hidden !== undefined) builder.edge(RELATION.predicate, SLOT.withheld, hidden);
    return builder.finish(
      FIRST_RULE_SLOT,
      persistent ? POLICY.persistent : POLICY.derived,
      hidden !== undefined,
    );
  }

  const world = createHorn({
    types: Object.fromEntries(
      OBJECTS_OF_TYPE.map((objects, type) => [`t${type}`, objects.map((object) => `o${object}`)]),
    ),
    predicates: Object.fromEntries(
      signatures.map((types, predicate) => [`p${predicate}`, types.map((type) => `t${type}`)]),
    ),
    rules: rules.map((rule) => ({
      premises: rule.slice(0, -1).map(patternOf),
      conclusion: patternOf(rule.at(-1)!),
    })),
    forbidden: forbidden.length > 0 ? [forbidden.map((args) => atomOf({ kind: 'forbidden', args }))] : [],
    policy: persistent ? 'persistent' : 'derived_only',
  });

  return {
    executor: secondExecutor(world),
    theory: buildTheory(),
    finished: VALUE.executed,
    withheld: undefined,
    triggers:
      hidden === undefined
        ? undefined
        : (state) => state.visible.some(isTrigger) || state.hidden.some(isTrigger),
    initialState: (facts) => ({ visible: facts.map(atomOf), hidden: [] }),
    listOf: (state) => state.visible,
    codeOf: (operation) =>
      operation.kind === 'assert' || operation.kind === 'connect' ? atomOf(operation) : misfit(operation),
    operationOf: (code) => code,
    queryOf(query) {
      if (query.kind === 'count') return { kind: 'count_ge', args: [query.args[1]!] };
      return query.kind === 'has' || query.kind === 'related'
        ? { kind: 'has', args: [atomOf(query)] }
        : misfit(query);
    },
    slotOf: (predicate) => predicate,
    values: () => OBJECT_VALUES,
    edges,
  };
}
