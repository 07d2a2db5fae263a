/** Words: operations in the order that they run, left to right. */
import { refuse } from './checks.ts';
import type { Space } from './space.ts';
import { splitItems } from './text.ts';

/** A list of operations, or text such as `R R X`, `R^4` or `identity`. */
export type WordInput<Operation> = string | readonly (Operation | string)[];

export interface Words<Operation> {
  /** Checks a word, or parses its text, and returns it immutable. */
  from(word: WordInput<Operation>): readonly Operation[];
  parse(text: string): readonly Operation[];
  format(word: WordInput<Operation>): string;
}

const EMPTY_WORD = 'identity';
const LONGEST_PARSED_WORD = 10_000_000;

export function createWords<Operation>(operations: Space<Operation>): Words<Operation> {
  function parse(text: string): readonly Operation[] {
    if (typeof text !== 'string') refuse('a word', 'a list of operations or their text', text);
    const word: Operation[] = [];
    if (text.trim() === EMPTY_WORD) return Object.freeze(word);
    for (const item of splitItems(text)) {
      const [, base = item, power = 1] = (item.includes('^') && /^([^^]+)\^(\d+)$/.exec(item)) || [];
      const operation = operations.parse(base);
      const length = word.length + Number(power);
      if (length > LONGEST_PARSED_WORD) refuse('a word', `at most ${LONGEST_PARSED_WORD} operations`, text);
      while (word.length < length) word.push(operation);
    }
    return Object.freeze(word);
  }

  function from(input: WordInput<Operation>): readonly Operation[] {
    if (!Array.isArray(input)) return parse(input as string);
    const word: Operation[] = [];
    for (let position = 0; position < input.length; position++) word.push(operations.from(input[position]));
    return Object.freeze(word);
  }

  function format(word: WordInput<Operation>): string {
    return from(word).map(operations.format).join(' ') || EMPTY_WORD;
  }

  return Object.freeze({ from, parse, format });
}
