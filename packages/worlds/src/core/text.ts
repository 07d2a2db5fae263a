/** The small grammar that all worlds share: items apart by spaces or commas, and calls such as `p3(0,4)`. */
import { refuse } from './checks.ts';

const SEPARATOR = /[\s,]/;

/**
 * Splits at spaces and commas outside parentheses. A stray parenthesis stays in its item, to be refused there.
 * One pattern for this would overflow the stack on a long text.
 */
export function splitItems(text: string): string[] {
  if (!text.includes('(')) return text.match(/[^\s,]+/g) ?? [];
  const items: string[] = [];
  for (let [start, end, depth] = [0, 0, 0]; start < text.length; end++) {
    const character = text[end];
    if (character === '(') depth++;
    else if (character === ')' && depth > 0) depth--;
    else if (character === undefined || (depth === 0 && SEPARATOR.test(character))) {
      if (end > start) items.push(text.slice(start, end));
      start = end + 1;
    }
  }
  return items;
}

/** `name(a, b)`, or a bare `name` for no arguments. */
export function parseCall(
  subject: string,
  example: string,
  text: string,
  arity?: number,
): { name: string; args: string[] } {
  const match = /^([^\s(),]+)(?:\((.*)\))?$/s.exec(text.trim());
  const args = splitItems(match?.[2] ?? '');
  if (!match || args.length !== (arity ?? args.length)) refuse(subject, `written like ${example}`, text);
  return { name: match[1]!, args };
}

export function formatCall(name: string, args: readonly (string | number)[]): string {
  return args.length > 0 ? `${name}(${args.join(',')})` : name;
}

/** Text that is no integer is returned as it is, for the check that follows to quote. */
export function parseInteger(text: string): number | string {
  return /^[+-]?\d+$/.test(text) ? Number(text) : text;
}

/** Removes one pair of enclosing brackets of any kind. */
export function unwrap(text: string): string {
  const trimmed = text.trim();
  return /^(\(.*\)|\[.*\]|\{.*\})$/s.test(trimmed) ? trimmed.slice(1, -1) : trimmed;
}
