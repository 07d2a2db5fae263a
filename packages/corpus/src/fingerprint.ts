/** Quick 53-bit hashes for finding repeats among millions of items. A collision can only add a false repeat. */
import type { Execution, Packet, Statement } from './plain.ts';

export class Fingerprint {
  #high = 0x6a09e667;
  #low = 0x3c6ef372;

  /** Takes a whole number of up to 53 bits, such as another fingerprint. */
  wide(value: number): this {
    return this.number(value % 2 ** 32).number(Math.floor(value / 2 ** 32));
  }

  number(value: number): this {
    const high = Math.imul(this.#high ^ value, 0x85ebca6b);
    const low = Math.imul(this.#low + value, 0xc2b2ae35);
    this.#high = ((high ^ (high >>> 15)) + low) | 0;
    this.#low = low ^ (low >>> 13);
    return this;
  }

  numbers(values: readonly number[]): this {
    for (let position = 0; position < values.length; position++) this.number(values[position]!);
    return this.number(~values.length);
  }

  text(text: string): this {
    for (let position = 0; position < text.length; position++) this.number(text.charCodeAt(position));
    return this.number(~text.length);
  }

  statements(statements: readonly Statement[]): this {
    for (const { kind, args } of statements) this.text(kind).numbers(args);
    return this;
  }

  packet({ cells, edges, root, committed, halted }: Packet): this {
    return this.numbers(cells)
      .numbers(edges)
      .numbers([root, Number(committed), Number(halted)]);
  }

  get value(): number {
    this.number(0).number(0);
    return (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
  }
}

export function combine(...fingerprints: number[]): number {
  return fingerprints.reduce((hash, part) => hash.wide(part), new Fingerprint()).value;
}

/** Covers every step of every execution, so equal receipts mean that two executors agree at each of them. */
export function receiptOf(executions: readonly Execution[]): string {
  const hash = new Fingerprint();
  for (const { steps, disposition, cursor, answers } of executions) {
    for (const { outcome, dependent, state } of steps)
      hash.text(outcome).number(Number(dependent)).numbers(state);
    hash.text(disposition).number(cursor).numbers(answers);
  }
  return hash.value.toString(16);
}
