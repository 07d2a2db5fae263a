/** Writes statements as words, in the four views. Each view has two styles of every statement. */
import type { Random } from '@r12/worlds/random';
import type { Core } from './core.ts';
import { commandStatements, FAMILIES, lawStatements, questionsOf } from './families/index.ts';
import { INDIRECT, KINDS, MARKS, NUMBERS, type Segment, type Sort } from './grammar.ts';
import { ANSWERS } from './layout.ts';
import { range } from './lists.ts';
import { NAMES } from './names.ts';
import type { Statement } from './plain.ts';

export const VIEW_NAMES = ['canonical', 'renamed', 'indirect', 'prose'] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

/** Four texts of each segment. Text 2 · i + style is world, command or query i in that style. */
export type View<Text> = Readonly<Record<Segment, readonly Text[]>>;

/** Each world is written in the style of its corner's command, and each command in that of its world. */
export function textsOfRow(row: number): Record<Segment, number> & { corner: number; asked: number } {
  const [asked, paraphrase, world, command] = [(row >> 3) & 1, (row >> 2) & 1, (row >> 1) & 1, row & 1];
  return {
    world: 2 * world + command,
    command: 2 * command + world,
    query: 2 * asked + paraphrase,
    corner: row & 3,
    asked,
  };
}

const ENTITIES: Record<Sort, number> = {
  world: 1,
  type: 2,
  object: 6,
  predicate: 5,
  symbol: 4,
  register: 6,
  law: 4,
  place: 4,
};
const SORTS = Object.keys(ENTITIES) as Sort[];
/** Entities are numbered sort by sort. The names after theirs go to aliases or nodes. */
const firstEntity = (sort: Sort): number =>
  SORTS.slice(0, SORTS.indexOf(sort)).reduce((total, before) => total + ENTITIES[before], 0);
const SPARE_NAMES = firstEntity('place') + ENTITIES.place;
const ALIASED: readonly Sort[] = ['object', 'register', 'place'];

/** A fixed word, or an argument: a number word if `entity` is -1, and otherwise the name of `entity + value`. */
type Piece = string | { readonly argument: number; readonly entity: number };

/** For each kind: prefix, postfix and the two sentences. */
const FORMS = new Map(
  Object.entries(KINDS).map(([kind, { segment, args, declares, sentences }]): [string, Piece[][]] => {
    const fields = [
      ...(declares && args[0] !== 'world' ? ['#'] : []),
      ...args.map((_, position) => `$${position}`),
    ];
    const [structured, sentence] =
      segment === 'query' ? [MARKS.query, MARKS.query] : [MARKS.structured, MARKS.sentence];
    const forms = [
      [kind, ...fields, structured],
      [...fields, kind, structured],
      ...sentences.map((text) => [...text.split(' '), sentence]),
    ];
    const pieceOf = (word: string): Piece => {
      if (word === '#') return { argument: 0, entity: -1 };
      if (!word.startsWith('$')) return word;
      const argument = Number(word.slice(1));
      const sort = args[argument]!;
      return { argument, entity: sort === 'number' ? -1 : firstEntity(sort) };
    };
    return [kind, forms.map((form) => form.map(pieceOf))];
  }),
);

/** Every word that a row can hold. */
export const VOCABULARY: readonly string[] = [
  ...new Set([
    ...ANSWERS,
    ...NUMBERS,
    ...Object.values(INDIRECT),
    ...[...FORMS.values()].flat(2).filter((piece) => typeof piece === 'string'),
    ...Object.values(NAMES).flat(),
  ]),
];

function wordOf(piece: Piece, args: readonly number[], nameOf: (entity: number) => string): string {
  if (typeof piece === 'string') return piece;
  return piece.entity < 0 ? NUMBERS[args[piece.argument]!]! : nameOf(piece.entity + args[piece.argument]!);
}

function write({ kind, args }: Statement, form: number, nameOf: (entity: number) => string): string[] {
  return FORMS.get(kind)![form]!.map((piece) => wordOf(piece, args, nameOf));
}

/** A node that stands for the statement, and one role for each argument. */
function reify({ kind, args }: Statement, node: string, nameOf: (entity: number) => string): string[][] {
  const fields = FORMS.get(kind)![0]!.slice(1, -1);
  return [
    [INDIRECT.node, node, kind, MARKS.structured],
    ...fields.map((piece, position) => [
      INDIRECT.role,
      node,
      NUMBERS[position]!,
      wordOf(piece, args, nameOf),
      MARKS.structured,
    ]),
  ];
}

function joined(sentences: readonly (readonly string[])[]): string[] {
  const words: string[] = [];
  for (const sentence of sentences)
    for (let position = 0; position < sentence.length; position++) words.push(sentence[position]!);
  return words;
}

export type Rendered = Pick<Core, 'setting' | 'worlds' | 'commands' | 'queries' | 'form'>;

export function renderView(
  core: Rendered,
  view: ViewName,
  vocabulary: readonly string[],
  random: Random,
): View<string[]> {
  const { setting } = core;
  const laws = lawStatements(setting);
  const names = view === 'canonical' ? vocabulary : random.shuffle(vocabulary);
  const form = view === 'indirect' ? core.form : undefined;
  const split = form === 'aliased' ? laws.filter(({ kind }) => ALIASED.includes(kind as Sort)) : [];
  const aliases = new Map(
    split.map(({ kind, args }, position) => [
      firstEntity(kind as Sort) + args[0]!,
      names[SPARE_NAMES + position]!,
    ]),
  );
  const declaredName = (entity: number): string => names[entity]!;
  const anyName =
    form === 'aliased'
      ? (entity: number) => (aliases.has(entity) && random.integer(2) ? aliases.get(entity)! : names[entity]!)
      : declaredName;
  const inBothStyles = <Item>(
    items: readonly Item[],
    text: (item: Item, form: number) => string[],
  ): string[][] =>
    items.flatMap((item) => range(2).map((style) => text(item, view === 'prose' ? 2 + style : style)));

  function writeWorld(state: readonly number[], style: number): string[] {
    const sentences = laws.map((law) =>
      write(law, style, KINDS[law.kind]!.declares ? declaredName : anyName),
    );
    for (const [entity, alias] of aliases)
      sentences.push([INDIRECT.alias, alias, names[entity]!, MARKS.structured]);
    FAMILIES[setting.family].stateStatements(state).forEach((fact, position) => {
      if (form === 'reified') sentences.push(...reify(fact, names[SPARE_NAMES + position]!, anyName));
      else sentences.push(write(fact, style, anyName));
    });
    return joined(view === 'renamed' ? random.shuffle(sentences) : sentences);
  }

  return {
    world: inBothStyles(core.worlds, writeWorld),
    command: inBothStyles(core.commands, (command, style) =>
      joined(commandStatements(setting, command).map((operation) => write(operation, style, anyName))),
    ),
    query: inBothStyles(core.queries, (query, style) =>
      write(questionsOf(setting.family)[query]!.statement, style, anyName),
    ),
  };
}
