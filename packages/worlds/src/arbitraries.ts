/**
 * fast-check arbitraries for worlds, states, words, queries and episodes.
 *
 * Nothing here uses `chain`, which shrinks badly. Values are drawn as fractions that know no world and are then
 * scaled to one, so that a world and the episode in it shrink together, each toward its first index.
 */
import fc, { type Arbitrary } from 'fast-check';
import { checkChoice, checkFields } from './core/checks.ts';
import { endsRun } from './core/outcomes.ts';
import type { Space } from './core/space.ts';
import { World } from './core/world.ts';
import { horn, HORN_POLICIES, HORN_THEORIES } from './horn.ts';
import type { AnyWorld, WorldOfKind } from './kinds.ts';
import type {
  Answer,
  ListLaws,
  PermutationLaws,
  Query,
  ResourceLaws,
  RewriteLaws,
  TorusLaws,
} from './plain.ts';
import { resource, RESOURCE_POLICIES, RESOURCE_THEORIES } from './resource.ts';
import { rewrite, REWRITE_THEORIES } from './rewrite.ts';

export { arbitraryWorld } from './arbitraries/worlds.ts';

export interface Episode<State, Operation, Reply extends Answer = Answer, Laws = unknown> {
  readonly world: World<State, Operation, Reply, Laws>;
  readonly initial: State;
  readonly word: readonly Operation[];
  readonly queries: readonly Query[];
}

/** By default 0 to 12 operations. */
export interface WordLengths {
  readonly minLength?: number;
  readonly maxLength?: number;
}

const RESOLUTION = 2 ** 26;
const MOST_INITIAL_ATOMS = 4;
const MOST_QUERIES = 3;
/** How many fractions a state gets when its world is not yet known. A longer state reuses them. */
const DEFAULT_COORDINATES = 8;
/** How far an episode looks for an operation that applies. */
const SEARCH_WIDTH = 64;

const fraction = fc.nat(RESOLUTION - 1).map((drawn) => drawn / RESOLUTION);

function choose<Value>(space: Space<Value, never>, position: number): Value {
  return space.at(Math.floor(position * space.size));
}

function lengthsOf(lengths: WordLengths): fc.ArrayConstraints {
  checkFields('the lengths', lengths, ['minLength', 'maxLength']);
  const { minLength = 0, maxLength = Math.max(minLength, 12) } = lengths;
  return { minLength, maxLength, size: 'max' };
}

/** How many values each independent coordinate of a state takes. A Horn state is a set instead. */
function radicesOf({ kind, laws }: AnyWorld): number[] {
  const countdown = (length: number): number[] => Array.from({ length }, (_, position) => length - position);
  switch (kind) {
    case 'torus':
      return [(laws as TorusLaws).modulus, (laws as TorusLaws).modulus, 2];
    case 'rewrite':
      return Array<number>((laws as RewriteLaws).registers).fill((laws as RewriteLaws).symbols);
    case 'resource':
      return (laws as ResourceLaws).capacities.map((capacity) => capacity + 1);
    case 'permutation':
      return countdown((laws as PermutationLaws).degree);
    case 'list':
      return countdown((laws as ListLaws).names.length);
    case 'horn':
      return [];
  }
}

interface StateDraw {
  readonly coordinates: number[];
  readonly atoms: number[];
}

function stateDraw(coordinates: number): Arbitrary<StateDraw> {
  return fc.record({
    coordinates: fc.array(fraction, { minLength: coordinates, maxLength: coordinates }),
    atoms: fc.array(fraction, { minLength: 1, maxLength: MOST_INITIAL_ATOMS }),
  });
}

function stateFrom(world: AnyWorld, { coordinates, atoms }: StateDraw): unknown {
  if (world.kind === 'horn') {
    return world.states.from([...new Set(atoms.map((position) => choose(world.operations, position)))]);
  }
  const radices = radicesOf(world);
  const digits = radices.map((radix, position) =>
    Math.floor(coordinates[position % coordinates.length]! * radix),
  );
  // These two may have more states than there are indices.
  if (world.kind === 'rewrite' || world.kind === 'resource') return world.states.from(digits);
  return world.states.at(digits.reduce((index, digit, position) => index * radices[position]! + digit, 0));
}

/** Any state, each coordinate shrinking by itself. For Horn, an initial state of one to four atoms. */
export function arbitraryState<State, Operation>(world: World<State, Operation>): Arbitrary<State> {
  const anyWorld = world as AnyWorld;
  return stateDraw(radicesOf(anyWorld).length).map((draw) => stateFrom(anyWorld, draw) as State);
}

export function arbitraryOperation<State, Operation>(world: World<State, Operation>): Arbitrary<Operation> {
  return fc.integer({ min: 0, max: world.operations.size - 1 }).map(world.operations.at);
}

export function arbitraryWord<State, Operation>(
  world: World<State, Operation>,
  lengths: WordLengths = {},
): Arbitrary<readonly Operation[]> {
  return fc.array(arbitraryOperation(world), lengthsOf(lengths)).map(world.words.from);
}

export function arbitraryQuery<State, Operation>(world: World<State, Operation>): Arbitrary<Query> {
  return fc.nat(world.queries.size - 1).map(world.queries.at);
}

const THEORIES = {
  horn: fc
    .tuple(fc.nat(HORN_THEORIES.length - 1), fc.constantFrom(...HORN_POLICIES))
    .map((choice) => horn(...choice)),
  rewrite: fc.nat(REWRITE_THEORIES.length - 1).map(rewrite),
  resource: fc
    .tuple(fc.nat(RESOURCE_THEORIES.length - 1), fc.constantFrom(...RESOURCE_POLICIES))
    .map((choice) => resource(...choice)),
};

/** A registered theory of a family, under either policy. */
export function arbitraryTheory<Family extends keyof typeof THEORIES>(
  family: Family,
): Arbitrary<WorldOfKind<Family>> {
  checkChoice('the family', family, Object.keys(THEORIES));
  return THEORIES[family] as Arbitrary<WorldOfKind<Family>>;
}

/** The first operation from `position` on that applies to `state`, if one is near. */
function findApplicable(world: AnyWorld, state: unknown, position: number): unknown {
  const { size, at } = world.operations;
  for (let offset = 0; offset < Math.min(size, SEARCH_WIDTH); offset++) {
    const operation = at((Math.floor(position * size) + offset) % size);
    if (world.step(state, operation).outcome === 'applied') return operation;
  }
  return undefined;
}

/**
 * A world, an initial state, a word and queries. Most operations are steered toward ones that apply, since a
 * uniform word is soon rejected or stuck; the rest are uniform, so every outcome still occurs.
 */
export function arbitraryEpisode<State, Operation, Reply extends Answer, Laws>(
  worlds: World<State, Operation, Reply, Laws> | Arbitrary<World<State, Operation, Reply, Laws>>,
  lengths: WordLengths = {},
): Arbitrary<Episode<State, Operation, Reply, Laws>> {
  const isFixed = worlds instanceof World;
  const letter = fc.record({ position: fraction, steering: fc.nat(3) });
  const draws = fc.tuple(
    fc.array(letter, lengthsOf(lengths)),
    fc.array(fraction, { maxLength: MOST_QUERIES }),
    stateDraw(isFixed ? radicesOf(worlds as AnyWorld).length : DEFAULT_COORDINATES),
    (isFixed ? fc.constant(worlds) : worlds) as Arbitrary<AnyWorld>,
  );
  return draws.map(([letters, questions, start, world]) => {
    const initial = stateFrom(world, start);
    let state = initial;
    let hasEnded = false;
    const word = letters.map(({ position, steering }) => {
      const steered = steering > 0 && !hasEnded ? findApplicable(world, state, position) : undefined;
      const step = world.step(state, steered ?? choose(world.operations, position));
      hasEnded ||= endsRun(step.outcome);
      state = step.state;
      return step.operation;
    });
    const queries = Object.freeze(questions.map((position) => choose(world.queries, position)));
    return Object.freeze({ world, initial, word: Object.freeze(word), queries });
  }) as Arbitrary<Episode<State, Operation, Reply, Laws>>;
}
