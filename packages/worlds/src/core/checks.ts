/** Checks at the door. Each returns the value it accepted, or says what was expected and what was found. */

/** A value or text that is not what a world expects. */
export class WorldError extends Error {
  override name = 'WorldError';
}

const LONGEST_QUOTATION = 120;

function describe(value: unknown): string {
  if (typeof value !== 'string' && typeof value !== 'object') return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    // It holds a bigint, or itself.
    return Object.prototype.toString.call(value);
  }
}

export function quote(value: unknown): string {
  const text = describe(value);
  return text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text;
}

export function refuse(subject: string, expectation: string, found: unknown): never {
  const description = found === undefined ? 'nothing' : quote(found);
  throw new WorldError(`Expected ${subject} to be ${expectation}, found ${description}`);
}

export function isIntegerIn(value: unknown, min: number, max: number): value is number {
  return Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function checkInteger(subject: string, value: unknown, min: number, max: number): number {
  // Adding zero turns -0 into 0, so equal states stay deeply equal.
  return isIntegerIn(value, min, max)
    ? value + 0
    : refuse(subject, `an integer from ${min} to ${max}`, value);
}

export function checkChoice<Choice>(subject: string, value: unknown, choices: readonly Choice[]): Choice {
  return choices.includes(value as Choice)
    ? (value as Choice)
    : refuse(subject, `one of ${choices.join(', ')}`, value);
}

export function checkList(subject: string, value: unknown, min = 0, max = Infinity): readonly unknown[] {
  if (Array.isArray(value) && value.length >= min && value.length <= max) return value;
  if (min === max) return refuse(subject, `a list of ${min}`, value);
  if (max < Infinity) return refuse(subject, `a list of ${min} to ${max}`, value);
  return refuse(subject, min > 0 ? `a list of at least ${min}` : 'a list', value);
}

export function checkDistinct<Item>(subject: string, items: readonly Item[]): readonly Item[] {
  return new Set(items).size === items.length ? items : refuse(subject, 'free of repeats', items);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Refuses unknown fields, so that a mistyped option never falls back to its default. */
export function checkFields(
  subject: string,
  value: unknown,
  fields: readonly string[],
): Record<string, unknown> {
  if (!isRecord(value)) return refuse(subject, `an object with ${fields.join(', ')}`, value);
  for (const field in value) {
    if (!fields.includes(field)) refuse(`each field of ${subject}`, `one of ${fields.join(', ')}`, field);
  }
  return value;
}

/** Names hold nothing that separates the parts of a state's or a word's text. */
export function checkName(subject: string, value: unknown): string {
  return typeof value === 'string' && /^[^\s,()[\]{}|^=≠!]+$/.test(value)
    ? value
    : refuse(subject, 'a name without spaces, commas, brackets or any of | ^ = !', value);
}

/** Freezes a value and all that it holds. */
export function deepFreeze<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
