/** The list machine: a row of names, and operations that move one of them left or right. */
import {
  checkChoice,
  checkDistinct,
  checkFields,
  checkInteger,
  checkList,
  checkName,
} from './core/checks.ts';
import { applied } from './core/outcomes.ts';
import { parameter } from './core/queries.ts';
import { defineListStates, defineOrderings, LONGEST_ORDERING } from './core/sequences.ts';
import type { SpaceDefinition } from './core/space.ts';
import { formatCall, parseCall, parseInteger, splitItems, unwrap } from './core/text.ts';
import { World } from './core/world.ts';
import { drawTiles } from './draw/tiles.ts';
import type { ListLaws, ListOperation, ListState } from './plain.ts';

export type { ListLaws, ListOperation, ListState };
export type List = World<ListState, ListOperation, string, ListLaws>;

/** By default `maxAmount` is enough to cross the whole list. */
export interface ListOptions extends Partial<ListLaws> {
  readonly names: readonly string[];
}

const LARGEST_AMOUNT = 4096;
const DIRECTIONS = ['left', 'right'] as const;
const OPERATION_FIELDS = ['direction', 'entity', 'amount'];

function defineOrders(names: readonly string[]): SpaceDefinition<readonly string[]> {
  const orderings = defineOrderings('the order', names.length);
  return {
    size: orderings.size,
    at: (index) => orderings.at(index).map((role) => names[role]!),
    indexOf: (order) => orderings.indexOf(order.map((name) => names.indexOf(name))),
    check(value) {
      const given = checkList('the order', value, names.length, names.length);
      return checkDistinct(
        'the order',
        names.map((_, position) => checkChoice('a name', given[position], names)),
      );
    },
    parse: (text) => splitItems(unwrap(text)),
    format: (order) => `[${order.join(', ')}]`,
  };
}

function defineOperations(names: readonly string[], maxAmount: number): SpaceDefinition<ListOperation> {
  return {
    size: DIRECTIONS.length * names.length * maxAmount,
    at: (index) => ({
      direction: DIRECTIONS[Math.floor(index / (names.length * maxAmount))]!,
      entity: names[Math.floor(index / maxAmount) % names.length]!,
      amount: (index % maxAmount) + 1,
    }),
    indexOf: ({ direction, entity, amount }) =>
      (DIRECTIONS.indexOf(direction) * names.length + names.indexOf(entity)) * maxAmount + amount - 1,
    check(value) {
      const { direction, entity, amount } = checkFields('a list operation', value, OPERATION_FIELDS);
      return {
        direction: checkChoice('the direction', direction, DIRECTIONS),
        entity: checkChoice('the entity', entity, names),
        amount: checkInteger('the amount', amount, 1, maxAmount),
      };
    },
    parse(text) {
      const { name, args } = parseCall('a list operation', `left(${names[0]},1)`, text, 2);
      return { direction: name, entity: args[0], amount: parseInteger(args[1]!) };
    },
    format: ({ direction, entity, amount }) => formatCall(direction, [entity, amount]),
  };
}

function move(order: readonly string[], { direction, entity, amount }: ListOperation): string[] {
  const others = [...order];
  const from = others.indexOf(entity);
  others.splice(from, 1);
  // `splice` clamps at the right end by itself.
  others.splice(direction === 'left' ? Math.max(0, from - amount) : from + amount, 0, entity);
  return others;
}

export function createList(options: ListOptions): List {
  const given = checkFields('the laws of a list machine', options, ['names', 'maxAmount']);
  const names = Array.from(checkList('the names', given.names, 2, LONGEST_ORDERING), (name) =>
    checkName('each of the names', name),
  );
  checkDistinct('the names', names);
  const maxAmount = checkInteger('maxAmount', given.maxAmount ?? names.length - 1, 1, LARGEST_AMOUNT);
  return new World({
    kind: 'list',
    laws: { names: [...names], maxAmount },
    describe: () => [
      `one of ${names.join(', ')} moves left or right by up to ${maxAmount}, stopping at the ends`,
    ],
    states: defineListStates('order', defineOrders(names)),
    operations: defineOperations(names, maxAmount),
    queries: {
      name_at: {
        parameters: [parameter('position', 0, names.length - 1)],
        answer: ({ terminal }, position) => terminal.order[position]!,
      },
    },
    transition: (state, operation) => applied({ order: move(state.order, operation) }),
    draw: (state, previous) => drawTiles(state.order, previous?.order, (name) => names.indexOf(name)),
  });
}

/** The registered machine, with three placeholder names. `createList` gives it a board's own. */
export const listMachine: List = createList({ names: ['A', 'B', 'C'] });
