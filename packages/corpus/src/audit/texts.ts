/** A stored core's 48 texts, read back by the separate parser. */
import { collectGrams, type WordCodec } from '@r12/text';
import type { Core } from '../core.ts';
import { commandStatements, questionsOf, worldStatements } from '../families/index.ts';
import { INDIRECT } from '../grammar.ts';
import { ANSWERS, ROWS_PER_VIEW } from '../layout.ts';
import { range, sameNumbers } from '../lists.ts';
import type { Statement } from '../plain.ts';
import { mapView, type Rows } from '../records.ts';
import { parseCommand, parseQuery, parseWorld } from '../second/parser.ts';
import { textsOfRow, type View, VIEW_NAMES } from '../views.ts';

export const GRAM_WORDS = 13;

export interface ReadView {
  readonly words: View<string[]>;
  readonly meanings: View<readonly Statement[]>;
  readonly names: readonly string[];
}

export function sameStatements(first: readonly Statement[], second: readonly Statement[]): boolean {
  return (
    first.length === second.length &&
    first.every(({ kind, args }, at) => kind === second[at]!.kind && sameNumbers(args, second[at]!.args))
  );
}

/** The statements of the core's two worlds, two commands and two queries. */
export function latentMeanings({ setting, worlds, commands, queries }: Core): View<readonly Statement[]> {
  return {
    world: worlds.map((world) => worldStatements(setting, world)),
    command: commands.map((command) => commandStatements(setting, command)),
    query: queries.map((query) => [questionsOf(setting.family)[query]!.statement]),
  };
}

/** Each command and query is read under the names of a world that it shares a row with. */
export function readView(tokens: View<readonly number[]>, codec: WordCodec): ReadView {
  const words = mapView(tokens, (ids) => codec.decode(ids));
  const worlds = words.world.map((text) => parseWorld(text));
  const command = range(worlds.length).map((text) =>
    parseCommand(words.command[text]!, worlds[textsOfRow(text).command]!),
  );
  return {
    words,
    meanings: {
      world: worlds.map(({ statements }) => statements),
      command,
      query: words.query.map((text, position) => [parseQuery(text, worlds[position]!)]),
    },
    names: worlds.flatMap(({ names }) => [...names.keys()]),
  };
}

export function formOf(views: readonly ReadView[]): 'reified' | 'aliased' {
  return views[VIEW_NAMES.indexOf('indirect')]!.words.world[0]!.includes(INDIRECT.node)
    ? 'reified'
    : 'aliased';
}

const MARK = /^[^\p{L}\p{N}]$/u;
const withoutMarks = (words: readonly string[]): string[] =>
  words.filter((word) => word.length > 1 || !MARK.test(word));

/** Adds the 13-grams of the view's joined rows that hold none of the owner's names. Only those could be shared. */
export function collectUnnamedGrams(
  { words }: ReadView,
  answers: Rows['answers'],
  names: ReadonlySet<string>,
  grams: Set<string>,
): void {
  const plain = mapView(words, withoutMarks);
  for (const world of plain.world) collectGrams(world, GRAM_WORDS, names, grams);
  const endings = plain.world.map((world) => world.slice(1 - GRAM_WORDS));
  for (let row = 0; row < ROWS_PER_VIEW; row++) {
    const { world, command, query, corner, asked } = textsOfRow(row);
    const rest = endings[world]!.concat(
      plain.command[command]!,
      plain.query[query]!,
      ANSWERS[answers[corner]![asked]!]!,
    );
    collectGrams(rest, GRAM_WORDS, names, grams);
  }
}
