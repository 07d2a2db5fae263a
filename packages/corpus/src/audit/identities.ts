/** The fingerprints by which repeats and leaks between owners are found. Each core has the same number. */
import { sum } from '@r12/evaluation';
import type { Core } from '../core.ts';
import { FAMILIES } from '../families/index.ts';
import { combine, Fingerprint } from '../fingerprint.ts';
import { CORNERS, ROWS_PER_CORE, ROWS_PER_VIEW } from '../layout.ts';
import { range } from '../lists.ts';
import { mapView, type Rows } from '../records.ts';
import { textsOfRow } from '../views.ts';
import type { ReadView } from './texts.ts';

/** A `tree` is a row's statements without names. A `context` is a terminal packet and a query's meaning. */
const COUNTS = {
  key: 1,
  row: ROWS_PER_CORE,
  tree: 8,
  world: 2,
  orbit: 2,
  boundCommand: CORNERS,
  context: 8,
  answeredContext: 8,
};
export type Identity = keyof typeof COUNTS;
const IDENTITIES = Object.keys(COUNTS) as Identity[];
const PER_CORE = sum(Object.values(COUNTS));

export function identitiesOf(rows: Rows, { setting, worlds }: Core, { meanings }: ReadView): number[] {
  const trees = mapView(meanings, (statements) => new Fingerprint().statements(statements).value);
  const corners = range(CORNERS);
  const boundCommands = corners.map((corner) =>
    combine(trees.world[corner]!, trees.command[textsOfRow(corner).command]!),
  );
  const underQueries = (fingerprint: number): number[] =>
    [0, 2].map((text) => combine(fingerprint, trees.query[text]!));
  const contexts = rows.terminal.flatMap((packet) => underQueries(new Fingerprint().packet(packet).value));
  const answers = rows.answers.flat();
  const found: Record<Identity, number[]> = {
    key: [new Fingerprint().text(rows.key).value],
    row: rows.views.flatMap((view) => {
      const texts = mapView(view, (ids) => new Fingerprint().numbers(ids).value);
      return range(ROWS_PER_VIEW)
        .map(textsOfRow)
        .map(({ world, command, query }) =>
          combine(texts.world[world]!, texts.command[command]!, texts.query[query]!),
        );
    }),
    tree: boundCommands.flatMap(underQueries),
    world: [trees.world[0]!, trees.world[2]!],
    orbit: worlds.map(
      (world) =>
        new Fingerprint().text(setting.family).text(FAMILIES[setting.family].orbit(setting.theory, world))
          .value,
    ),
    boundCommand: boundCommands,
    context: contexts,
    answeredContext: contexts.map((context, position) => combine(context, answers[position]!)),
  };
  return IDENTITIES.flatMap((identity) => found[identity]);
}

/** How many of one kind these shards' cores hold, and how many of them differ. */
export function countIdentities(
  tables: readonly Float64Array[],
  identity: Identity,
): { all: number; distinct: number } {
  const offset = sum(IDENTITIES.slice(0, IDENTITIES.indexOf(identity)).map((before) => COUNTS[before]));
  const values = new Float64Array((sum(tables.map(({ length }) => length)) / PER_CORE) * COUNTS[identity]);
  let filled = 0;
  for (const table of tables) {
    for (let start = offset; start < table.length; start += PER_CORE) {
      for (let position = 0; position < COUNTS[identity]; position++)
        values[filled++] = table[start + position]!;
    }
  }
  values.sort();
  let distinct = 0;
  for (let position = 0; position < values.length; position++)
    if (values[position] !== values[position - 1]) distinct++;
  return { all: values.length, distinct };
}
