/** The torus Z_m × Z_m × {-1, +1} and its eight operations. REP-005 registers m = 31. */
import { checkChoice, checkFields, checkInteger, deepFreeze, refuse } from './core/checks.ts';
import { applied } from './core/outcomes.ts';
import type { SpaceDefinition } from './core/space.ts';
import { parseInteger, splitItems, unwrap } from './core/text.ts';
import { World } from './core/world.ts';
import { drawTorus } from './draw/torus.ts';
import type { TorusLaws, TorusOperation, TorusState } from './plain.ts';
import { noncommuting, type Relation, relation } from './relations.ts';

export type { TorusLaws, TorusOperation, TorusState };
export type Torus = World<TorusState, TorusOperation, number, TorusLaws>;

/** Keeps every state index below 2^53. */
const LARGEST_MODULUS = 2 ** 25;
const OPERATIONS: readonly TorusOperation[] = ['X', 'Y', 'Xinv', 'R', 'Rinv', 'S', 'H', 'P'];
const STATE_FIELDS = ['x', 'y', 'h'];
const CONTEXTS = [-1, 1] as const;

const operations: SpaceDefinition<TorusOperation> = {
  size: OPERATIONS.length,
  at: (index) => OPERATIONS[index]!,
  indexOf: (operation) => OPERATIONS.indexOf(operation),
  check: (value) => checkChoice('a torus operation', value, OPERATIONS),
  parse: (text) => text,
  format: (operation) => operation,
};

function defineStates(modulus: number): SpaceDefinition<TorusState> {
  return {
    size: 2 * modulus * modulus,
    at: (index) => ({
      x: Math.floor(index / (2 * modulus)),
      y: Math.floor(index / 2) % modulus,
      h: CONTEXTS[index % 2]!,
    }),
    indexOf: ({ x, y, h }) => (x * modulus + y) * 2 + (h > 0 ? 1 : 0),
    check(value) {
      const { x, y, h } = checkFields('a torus state', value, STATE_FIELDS);
      return {
        x: checkInteger('x', x, 0, modulus - 1),
        y: checkInteger('y', y, 0, modulus - 1),
        h: checkChoice('h', h, CONTEXTS),
      };
    },
    parse(text) {
      const items = splitItems(unwrap(text)).map(parseInteger);
      if (items.length !== 3) refuse('a torus state', 'written like (0, 1, +1)', text);
      return { x: items[0], y: items[1], h: items[2] };
    },
    format: ({ x, y, h }) => `(${x}, ${y}, ${h > 0 ? '+1' : '-1'})`,
  };
}

function move(modulus: number, { x, y, h }: TorusState, operation: TorusOperation): TorusState {
  switch (operation) {
    case 'X':
      return { x: (x + 1) % modulus, y, h };
    case 'Y':
      return { x, y: (y + 1) % modulus, h };
    case 'Xinv':
      return { x: (x + modulus - 1) % modulus, y, h };
    case 'R':
      return { x: (modulus - y) % modulus, y: x, h };
    case 'Rinv':
      return { x: y, y: (modulus - x) % modulus, h };
    case 'S':
      return { x: (x + modulus + h) % modulus, y, h };
    case 'H':
      return { x, y, h: h > 0 ? -1 : 1 };
    case 'P':
      return { x, y: 0, h };
  }
}

export function createTorus(laws: TorusLaws): Torus {
  const fields = checkFields('the laws of a torus', laws, ['modulus']);
  const modulus = checkInteger('the modulus', fields.modulus, 2, LARGEST_MODULUS);
  const states = defineStates(modulus);
  return new World({
    kind: 'torus',
    laws: { modulus },
    describe: () => [`(x, y, h) modulo ${modulus}, under ${OPERATIONS.join(' ')}`],
    states,
    operations,
    queries: {
      x: { parameters: [], answer: ({ terminal }) => terminal.x },
      y: { parameters: [], answer: ({ terminal }) => terminal.y },
      h: { parameters: [], answer: ({ terminal }): number => terminal.h },
    },
    transition: (state, operation) => applied(move(modulus, state, operation)),
    draw: (state, previous) => drawTorus(modulus, states.format(state), state, previous),
  });
}

/** The registered torus: 1,922 states. */
export const torus: Torus = createTorus({ modulus: 31 });

/** The reference controls of REP-005: inverses, periods, idempotence, conjugacy and noncommuting pairs. */
export function torusRelations(world: Torus = torus): readonly Relation[] {
  const { modulus } = world.laws;
  const equalities = [
    'X Xinv = identity',
    'Xinv X = identity',
    'R Rinv = identity',
    'Rinv R = identity',
    `X^${modulus} = identity`,
    `Y^${modulus} = identity`,
    `S^${modulus} = identity`,
    'R R R R = identity',
    'H H = identity',
    'H S H S = identity',
    'P P = P',
    'Rinv X R = Y',
    'Rinv Y R = Xinv',
  ];
  const pairs = [noncommuting('X', 'R'), noncommuting('Y', 'P'), noncommuting('R', 'P')];
  // Modulo 2 a step forward is a step back, so H and S commute.
  if (modulus > 2) pairs.push(noncommuting('H', 'S'));
  return deepFreeze([...equalities.map(relation), ...pairs]);
}
