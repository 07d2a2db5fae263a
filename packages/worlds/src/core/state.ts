/** States as users hold them: their plain fields, frozen, with the means to print and draw themselves. */
import { type Picture, toSvg } from '../draw/svg.ts';
import { Drawable } from './display.ts';
import type { Sealer } from './space.ts';

interface View<Fields> {
  format(state: Fields): string;
  draw(state: Fields): Picture;
}

const EMPTY = Object.freeze([]);

/** Freezing is a third of a step's time, so it is skipped where it can be. */
function freezeField(field: unknown): unknown {
  if (!Array.isArray(field)) return field;
  return field.length === 0 ? EMPTY : Object.freeze(field);
}

class State extends Drawable {
  readonly #view: View<unknown>;

  constructor(view: View<unknown>, fields: Record<string, unknown>) {
    super();
    this.#view = view;
    for (const name in fields) (this as Record<string, unknown>)[name] = freezeField(fields[name]);
    Object.freeze(this);
  }

  static isShownBy(view: View<unknown>, value: unknown): boolean {
    return value instanceof State && #view in value && value.#view === view;
  }

  override toString(): string {
    return this.#view.format(this);
  }

  override toSvg(): string {
    return toSvg(this.#view.draw(this), this.toString());
  }
}

export function createStateSealer<Fields>(view: View<Fields>): Sealer<Fields> {
  return {
    seal: (fields) => new State(view, fields as Record<string, unknown>) as Fields,
    isSealed: (value): value is Fields => State.isShownBy(view, value),
  };
}

export function sameItems(first: readonly unknown[], second: readonly unknown[]): boolean {
  if (first.length !== second.length) return false;
  for (let position = 0; position < first.length; position++) {
    if (first[position] !== second[position]) return false;
  }
  return true;
}

/** Compares primitives and flat lists, which is all that a state's fields hold. */
export function sameField(first: unknown, second: unknown): boolean {
  return first === second || (Array.isArray(first) && Array.isArray(second) && sameItems(first, second));
}

/** Whether `other` has the fields of `state`. */
export function sameState<Fields>(state: Fields, other: Fields): boolean {
  if (state === other) return true;
  for (const name in state) if (!sameField(state[name], other?.[name])) return false;
  return true;
}
