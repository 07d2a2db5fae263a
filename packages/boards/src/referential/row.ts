/** The published row format. Its field names are kept, so a row in memory is a row in a file. */

export const ROLES = [
  'intro.entity0',
  'intro.entity1',
  'intro.entity2',
  'op0.kind',
  'op0.entity',
  'op0.literal',
  'op1.kind',
  'op1.entity',
  'op1.literal',
  'query.position',
] as const;
export type Role = (typeof ROLES)[number];

/** A kind's class is its index here. */
export const KINDS = ['left', 'right'] as const;
export type Kind = (typeof KINDS)[number];

/** The four rows of a quartet. */
export const SURFACES = ['canonical', 'paraphrase', 'order_twin', 'binding_twin'] as const;
export type Surface = (typeof SURFACES)[number];

export interface Operation {
  readonly kind: Kind;
  readonly entity: string;
  readonly amount: number;
}

/** Characters of the question, `end` exclusive. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  readonly token_positions?: readonly number[] | undefined;
  readonly token_ids?: readonly number[] | undefined;
}

/** What a text asks, and what the list machine makes of it. */
export interface Problem {
  readonly initial_order: readonly string[];
  readonly program: readonly Operation[];
  /** `kind` is a constant. `position` counts from 0; the text shows it from 1. */
  readonly query: { readonly kind: string; readonly position: number };
  readonly terminal_order: readonly string[];
  readonly answer: string;
}

export type Factors = Readonly<Record<string, number | string>>;

/** The token fields describe whichever tokenizer wrote the file. Only an audit reads them. */
export interface Row extends Problem {
  readonly id: string;
  readonly split: string;
  readonly group: number;
  /** A `free` row belongs to no quartet. */
  readonly surface_type: Surface | 'free';
  readonly renderer: string;
  readonly question: string;
  readonly spans: Readonly<Record<Role, Span>>;
  readonly factors?: Factors | undefined;
  /** The fourth name, in the filler lines. */
  readonly neutral_anchor?: string | undefined;
  readonly token_count?: number | undefined;
  readonly token_ids_sha256?: string | undefined;
  readonly token_bag?: readonly (readonly [id: number, count: number])[] | undefined;
}

/** Every name that the rows hold. */
export function namesOf(rows: readonly Row[]): Set<string> {
  const names = new Set<string>();
  for (const { initial_order, neutral_anchor } of rows) {
    for (const name of initial_order) names.add(name);
    if (neutral_anchor !== undefined) names.add(neutral_anchor);
  }
  return names;
}

/** A word, as the host widens a token to one. Inner hyphens join. */
export const WORD = /\w+(?:-\w+)*/g;
