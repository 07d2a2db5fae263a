/** A split's pool of names, measured in the tokens of the run's tokenizer. */
import { InputError } from '@r12/custody/errors';
import { type OffsetTokenizer, SYLLABLES } from '@r12/text';
import type { Random } from '@r12/worlds/random';
import type { Naming } from './config.ts';

interface Name {
  readonly text: string;
  readonly ids: readonly number[];
}

const MOST_REDRAWS = 5000;
const TRIES_FOR_A_NEIGHBOUR = 40;

export function oneTokenApart(first: readonly number[], second: readonly number[]): boolean {
  return first.length === second.length && first.filter((id, place) => id !== second[place]).length === 1;
}

/** Such names have the same mean embedding, whatever the embeddings are. */
export function proportionalBags(first: readonly number[], second: readonly number[]): boolean {
  const count = (ids: readonly number[], id: number): number => ids.filter((other) => other === id).length;
  return first.every((id) => count(first, id) * second.length === count(second, id) * first.length);
}

export class NamePool {
  readonly #names: Name[] = [];
  readonly #neighbours: (readonly [Name, Name])[] = [];

  /** Draws `size` names that are not in `taken`, and adds them to it. */
  constructor(random: Random, size: number, naming: Naming, tokenizer: OffsetTokenizer, taken: Set<string>) {
    const { syllables, tokens, nearShare } = naming;

    function fresh(parts: readonly string[]): Name | undefined {
      const text = parts.join('');
      if (taken.has(text)) return undefined;
      const ids = tokenizer.wordIds(text);
      return ids.length >= tokens.min && ids.length <= tokens.max ? { text, ids } : undefined;
    }

    function neighbourOf(name: Name, parts: readonly string[]): Name | undefined {
      for (let tries = 0; tries < TRIES_FOR_A_NEIGHBOUR; tries++) {
        const other = fresh(parts.with(random.integer(parts.length), random.pick(SYLLABLES)));
        if (other && oneTokenApart(name.ids, other.ids)) return other;
      }
      return undefined;
    }

    for (let redraws = 0; this.#names.length < size; redraws++) {
      if (redraws === MOST_REDRAWS) {
        throw new InputError(
          `Found only ${this.#names.length} of ${size} unused names of ${syllables.min} to ${syllables.max} ` +
            `syllables and ${tokens.min} to ${tokens.max} tokens. Ask for fewer names or widen those ranges.`,
        );
      }
      const length = syllables.min + random.integer(syllables.max - syllables.min + 1);
      const parts = Array.from({ length }, () => random.pick(SYLLABLES));
      const name = fresh(parts);
      if (!name) continue;
      const paired = nearShare > 0 && this.#names.length + 2 <= size;
      const neighbour = paired ? neighbourOf(name, parts) : undefined;
      if (paired && !neighbour) continue;
      if (neighbour) this.#neighbours.push([name, neighbour]);
      for (const drawn of neighbour ? [name, neighbour] : [name]) {
        this.#names.push(drawn);
        taken.add(drawn.text);
      }
      redraws = 0;
    }
  }

  /** Three names for the list and one for the filler lines. Any two have token bags that are not proportional. */
  draw(random: Random, near: boolean): { names: string[]; anchor: string } {
    for (let redraws = 0; redraws < MOST_REDRAWS; redraws++) {
      const pair = near
        ? random.pick(this.#neighbours)
        : [random.pick(this.#names), random.pick(this.#names)];
      const listed = random.shuffle([...pair, random.pick(this.#names)]);
      const all = [...listed, random.pick(this.#names)];
      const collide = all.some((name, place) =>
        all.some((other, earlier) => earlier < place && proportionalBags(name.ids, other.ids)),
      );
      if (!collide) return { names: listed.map(({ text }) => text), anchor: all[3]!.text };
    }
    throw new InputError('The pool has no four names whose tokens tell them apart. Ask for more names.');
  }
}
