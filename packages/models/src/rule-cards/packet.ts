/** All that passes from the compiler to the executor. Loads no tensor library. */
import { DEGREE, PERMUTATIONS, RULES } from './layout.ts';

export interface Categories {
  readonly initial: number;
  readonly cards: readonly number[];
  /** Null in a slot that halts. */
  readonly references: readonly (number | null)[];
  readonly halts: readonly number[];
  readonly query: number;
}

function category(field: string, value: unknown, classes: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < classes) return value;
  throw new RangeError(`A packet's ${field} must be a whole number below ${classes}, not ${String(value)}.`);
}

/**
 * A frozen copy of a few small whole numbers, with no room for text, logits or hidden states. Its private field
 * makes the type nominal: no other object passes for one, whatever fields it has.
 */
export class SealedPacket {
  readonly #categories: Categories;

  constructor({ initial, cards, references, halts, query }: Categories) {
    if (cards.length !== RULES || references.length !== halts.length) {
      throw new RangeError(`A packet has ${RULES} cards, and as many references as HALT flags.`);
    }
    this.#categories = Object.freeze({
      initial: category('initial state', initial, PERMUTATIONS.length),
      cards: Object.freeze(cards.map((card) => category('card', card, PERMUTATIONS.length))),
      // A halting slot names no opcode, so its reference would be noise that changes with the names.
      references: Object.freeze(
        references.map((slot, event) => (halts[event] ? null : category('reference', slot, RULES))),
      ),
      halts: Object.freeze(halts.map((flag) => category('HALT flag', flag, 2))),
      query: category('query', query, DEGREE),
    });
    Object.freeze(this);
  }

  /** Throws a TypeError for anything but a sealed packet. */
  static categoriesOf(packet: SealedPacket): Categories {
    return packet.#categories;
  }
}
