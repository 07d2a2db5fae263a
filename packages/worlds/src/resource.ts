/** Guarded resource nets: places of bounded capacity, and operators that move tokens when their guard holds. */
import { checkChoice, checkFields, checkInteger, checkList, deepFreeze, refuse } from './core/checks.ts';
import { applied, unchanged } from './core/outcomes.ts';
import { parameter, type QueryKinds } from './core/queries.ts';
import { defineDigits, defineListStates } from './core/sequences.ts';
import { parseInteger } from './core/text.ts';
import { arrangements, byTheory, type Theories } from './core/theories.ts';
import { World } from './core/world.ts';
import { drawPlaces } from './draw/places.ts';
import type { ResourceLaws, ResourceOperator, ResourcePolicy, ResourceState, Transition } from './plain.ts';

export type { ResourceLaws, ResourceOperator, ResourcePolicy, ResourceState };
export type Resource = World<ResourceState, number, boolean, ResourceLaws>;

/** By default an operator's guard is what it consumes, the policy is `atomic_deadlock` and `maxCursor` is 6. */
export interface ResourceOptions extends Partial<Omit<ResourceLaws, 'operators'>> {
  readonly capacities: readonly number[];
  readonly operators: readonly (Omit<ResourceOperator, 'guard'> & Partial<ResourceOperator>)[];
}

export const RESOURCE_POLICIES: readonly ResourcePolicy[] = Object.freeze([
  'atomic_deadlock',
  'skip_blocked',
]);

const MOST_PLACES = 64;
const MOST_TOKENS = 4096;
const MOST_OPERATORS = 4096;
const LARGEST_CURSOR = 65_536;

function checkOperator(value: unknown, symbol: number, places: number): ResourceOperator {
  const given = checkFields(`operator ${symbol}`, value, ['guard', 'consumes', 'produces']);
  const checkTokens = (field: string, tokens: unknown): readonly number[] =>
    defineDigits(`operator ${symbol}'s ${field}`, Array<number>(places).fill(MOST_TOKENS + 1)).check(tokens);
  const consumes = checkTokens('consumes', given.consumes);
  const guard = checkTokens('guard', given.guard ?? consumes);
  if (guard.some((needed, place) => needed < consumes[place]!)) {
    refuse(`operator ${symbol}'s guard`, `at least what it consumes, [${consumes}]`, guard);
  }
  return { guard, consumes, produces: checkTokens('produces', given.produces) };
}

function checkLaws(options: ResourceOptions): ResourceLaws {
  const given = checkFields('the laws of a net', options, ['capacities', 'operators', 'policy', 'maxCursor']);
  const capacities = Array.from(
    checkList('capacities', given.capacities, 1, MOST_PLACES),
    (capacity, place) => checkInteger(`the capacity of P${place}`, capacity, 1, MOST_TOKENS),
  );
  return {
    capacities,
    operators: Array.from(checkList('operators', given.operators, 1, MOST_OPERATORS), (operator, symbol) =>
      checkOperator(operator, symbol, capacities.length),
    ),
    policy: checkChoice('the policy', given.policy ?? 'atomic_deadlock', RESOURCE_POLICIES),
    maxCursor: checkInteger('maxCursor', given.maxCursor ?? 6, 1, LARGEST_CURSOR),
  };
}

function defineQueryKinds({ capacities, maxCursor }: ResourceLaws): QueryKinds<ResourceState, boolean> {
  return {
    place_ge: {
      parameters: [
        parameter('place', 0, capacities.length - 1),
        parameter('count', 1, Math.max(...capacities)),
      ],
      requires: {
        description: 'a place and a count within its capacity',
        holds: (place, count) => count <= capacities[place]!,
      },
      answer: ({ terminal }, place, count) => terminal.marking[place]! >= count,
    },
    cursor_ge: {
      parameters: [parameter('count', 1, maxCursor)],
      answer: ({ cursor }, count) => cursor >= count,
    },
    halt: { parameters: [], answer: ({ stopped }) => !stopped },
  };
}

function fire(laws: ResourceLaws, state: ResourceState, symbol: number): Transition<ResourceState> {
  const { guard, consumes, produces } = laws.operators[symbol]!;
  const whenBlocked = laws.policy === 'skip_blocked' ? 'skipped' : 'deadlock';
  const marking: number[] = [];
  let overflows = false;
  for (let place = 0; place < guard.length; place++) {
    const held = state.marking[place]!;
    if (held < guard[place]!) return unchanged(state, whenBlocked, 'guard');
    const left = held - consumes[place]! + produces[place]!;
    overflows ||= left > laws.capacities[place]!;
    marking.push(left);
  }
  return overflows ? unchanged(state, whenBlocked, 'capacity') : applied({ marking });
}

function describeOperator({ guard, consumes, produces }: ResourceOperator, symbol: number): string {
  const sum = (tokens: readonly number[]): string =>
    tokens.flatMap((count, place) => (count > 0 ? `${count} P${place}` : [])).join(' + ') || 'nothing';
  const condition = sum(guard) === sum(consumes) ? '' : `, given ${sum(guard)}`;
  return `${symbol}: ${sum(consumes)} -> ${sum(produces)}${condition}`;
}

export function createResource(options: ResourceOptions): Resource {
  const laws = checkLaws(options);
  const markings = defineDigits(
    'the marking',
    laws.capacities.map((capacity) => capacity + 1),
  );
  return new World({
    kind: 'resource',
    laws,
    describe: () => [
      `capacities ${laws.capacities.join(' ')}, policy ${laws.policy}`,
      ...laws.operators.map(describeOperator),
    ],
    states: defineListStates('marking', markings),
    operations: {
      size: laws.operators.length,
      at: (symbol) => symbol,
      indexOf: (symbol) => symbol,
      check: (value) => checkInteger('a resource operation', value, 0, laws.operators.length - 1),
      parse: parseInteger,
      format: String,
    },
    queries: defineQueryKinds(laws),
    transition: (state, symbol) => fire(laws, state, symbol),
    draw: (state, previous) => drawPlaces(state.marking, previous?.marking),
  });
}

/** The five registered operators, on places P0 to P3. */
export const RESOURCE_OPERATORS: readonly ResourceOperator[] = deepFreeze([
  { guard: [1, 0, 0, 0], consumes: [1, 0, 0, 0], produces: [0, 1, 0, 0] },
  { guard: [0, 1, 1, 0], consumes: [0, 1, 1, 0], produces: [0, 0, 0, 2] },
  { guard: [0, 0, 0, 2], consumes: [0, 0, 0, 2], produces: [1, 0, 1, 0] },
  { guard: [1, 0, 0, 1], consumes: [0, 0, 0, 1], produces: [0, 0, 1, 0] },
  { guard: [0, 2, 0, 0], consumes: [0, 2, 0, 0], produces: [0, 0, 1, 0] },
]);

/** The 60 registered theories, each three indices into `RESOURCE_OPERATORS`. */
export const RESOURCE_THEORIES: Theories = arrangements(RESOURCE_OPERATORS.length, 3);

const registered = RESOURCE_POLICIES.map((policy) =>
  byTheory(RESOURCE_THEORIES, RESOURCE_OPERATORS, (operators) =>
    createResource({ capacities: [3, 3, 3, 3], operators, policy }),
  ),
);

/** A registered net: four places of up to three tokens, and three operators. */
export function resource(theory: number, policy: ResourcePolicy = 'atomic_deadlock'): Resource {
  return registered[RESOURCE_POLICIES.indexOf(checkChoice('the policy', policy, RESOURCE_POLICIES))]!(theory);
}
