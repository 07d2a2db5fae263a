import { checkInteger, refuse, WorldError } from './checks.ts';

/** A finite set in a fixed order: a world's states, its operations or its queries. */
export interface Space<Value, Input = Value | string> extends Iterable<Value> {
  /** Exact up to 2^53. A larger space runs like any other, but `indexOf` refuses its later members. */
  readonly size: number;
  at(index: number): Value;
  indexOf(value: Input): number;
  /** Checks a value, or parses its text, and returns it immutable. */
  from(value: Input): Value;
  parse(text: string): Value;
  format(value: Input): string;
}

/** What a world says about one of its spaces. Only `check` and `parse` meet unchecked input. */
export interface SpaceDefinition<Value> {
  readonly size: number;
  at(index: number): Value;
  indexOf(value: Value): number;
  /** Returns a copy that shares nothing with the caller's value. */
  check(value: unknown): Value;
  /** Returns something for `check` to judge. */
  parse(text: string): unknown;
  format(value: Value): string;
}

/** Makes values immutable, and recognizes those it has made so that they are not checked again. */
export interface Sealer<Value> {
  seal(value: Value): Value;
  isSealed(value: unknown): value is Value;
}

const MOST_REMEMBERED_TEXTS = 1024;

export function createSpace<Value, Input>(
  noun: string,
  definition: SpaceDefinition<Value>,
  sealer?: Sealer<Value>,
): Space<Value, Input> {
  const { size } = definition;
  const seal = sealer?.seal ?? (Object.freeze as (value: Value) => Value);
  const indexSubject = `the ${noun} index`;
  const lastIndex = Math.min(size - 1, Number.MAX_SAFE_INTEGER);

  // Words repeat a few texts endlessly, and values are immutable, so they can be shared.
  const parsed = new Map<string, Value>();

  function parse(text: string): Value {
    const remembered = parsed.get(text);
    if (remembered !== undefined) return remembered;
    if (typeof text !== 'string') refuse(`the ${noun}`, 'text', text);
    const value = seal(definition.check(definition.parse(text.trim())));
    if (parsed.size < MOST_REMEMBERED_TEXTS) parsed.set(text, value);
    return value;
  }

  function from(value: unknown): Value {
    if (sealer?.isSealed(value)) return value;
    return typeof value === 'string' ? parse(value) : seal(definition.check(value));
  }

  function indexOf(value: Input): number {
    const index = definition.indexOf(from(value));
    if (index <= lastIndex) return index;
    throw new WorldError(`This ${noun} has no index: it comes after the first 2^53 of ${size}`);
  }

  function at(index: number): Value {
    return seal(definition.at(checkInteger(indexSubject, index, 0, lastIndex)));
  }

  return Object.freeze({
    size,
    at,
    indexOf,
    from,
    parse,
    format: (value: Input) => definition.format(from(value)),
    *[Symbol.iterator]() {
      for (let index = 0; index < size; index++) yield at(index);
    },
  });
}
