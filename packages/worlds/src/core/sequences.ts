/** The two shapes of state that several worlds share: a row of bounded counts, and an ordering. */
import { checkDistinct, checkFields, checkList, isIntegerIn, refuse } from './checks.ts';
import type { SpaceDefinition } from './space.ts';
import { parseInteger, splitItems, unwrap } from './text.ts';

type Row = readonly number[];

/** 18! is the last factorial below 2^53. */
export const LONGEST_ORDERING = 18;

/** Entry i is below `radices[i]`, and the first is the most significant. Written `0213`, or `0:12:3` past 9. */
export function defineDigits(subject: string, radices: Row): SpaceDefinition<Row> {
  const separator = radices.every((radix) => radix <= 10) ? '' : ':';
  return {
    size: radices.reduce((product, radix) => product * radix, 1),
    at(index) {
      const digits = radices.slice();
      let rest = index;
      for (let position = radices.length - 1; position >= 0; position--) {
        digits[position] = rest % radices[position]!;
        rest = (rest - digits[position]!) / radices[position]!;
      }
      return digits;
    },
    indexOf(digits) {
      let index = 0;
      for (let position = 0; position < radices.length; position++) {
        index = index * radices[position]! + digits[position]!;
      }
      return index;
    },
    check(value) {
      const given = checkList(subject, value, radices.length, radices.length);
      return radices.map((radix, position) => {
        const digit = given[position];
        if (isIntegerIn(digit, 0, radix - 1)) return digit + 0;
        return refuse(`entry ${position} of ${subject}`, `an integer from 0 to ${radix - 1}`, digit);
      });
    },
    parse(text) {
      const items = splitItems(unwrap(text).replaceAll(':', ' '));
      return (separator === '' && items.length === 1 ? [...items[0]!] : items).map(parseInteger);
    },
    format: (digits) => digits.join(separator),
  };
}

/** The permutations of 0 to `length - 1`, in lexicographic order. */
export function defineOrderings(subject: string, length: number): SpaceDefinition<Row> {
  const identity = Array.from({ length }, (_, position) => position);
  const entries = defineDigits(subject, Array<number>(length).fill(length));
  // An entry's rank among those not yet used: these digits count up in lexicographic order.
  const ranks = defineDigits(
    subject,
    identity.map((position) => length - position),
  );
  return {
    ...entries,
    size: ranks.size,
    at(index) {
      const unused = identity.slice();
      return ranks.at(index).map((rank) => unused.splice(rank, 1)[0]!);
    },
    indexOf: (ordering) =>
      ranks.indexOf(
        ordering.map((entry, position) => ordering.slice(position).filter((later) => later < entry).length),
      ),
    check: (value) => checkDistinct(subject, entries.check(value)),
  };
}

/** States whose one field holds a list. The bare list is taken for the state. */
export function defineListStates<Field extends string, Item>(
  field: Field,
  lists: SpaceDefinition<readonly Item[]>,
): SpaceDefinition<Readonly<Record<Field, readonly Item[]>>> {
  type State = Record<Field, readonly Item[]>;
  const stateOf = (list: readonly Item[]): State => ({ [field]: list }) as State;
  return {
    size: lists.size,
    at: (index) => stateOf(lists.at(index)),
    indexOf: (state) => lists.indexOf(state[field]),
    check: (value) =>
      stateOf(lists.check(Array.isArray(value) ? value : checkFields('a state', value, [field])[field])),
    parse: lists.parse,
    format: (state) => lists.format(state[field]),
  };
}
