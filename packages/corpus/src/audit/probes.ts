/**
 * The shortcut probes of one family: fitted on train, scored on development. Each name is replaced by its sort
 * and number, since the owners' disjoint names would otherwise hide every route that passes through one.
 */
import { type Confusion, confusionOf, type Example, fitProbe, type WordCodec } from '@r12/text';
import { isBoolean } from '../execute.ts';
import { ROWS_PER_VIEW, VIEWS, WIDTHS } from '../layout.ts';
import { range } from '../lists.ts';
import { mapView, type Rows } from '../records.ts';
import { type Stage, STAGES } from '../rules.ts';
import { parseWorld } from '../second/parser.ts';
import { textsOfRow, type View } from '../views.ts';

export const SHORTCUT_PROBES = ['world', 'command', 'query', 'length', 'bag', 'metadata'] as const;
/** The parts of `metadata`, each on its own. */
export const METADATA_ROUTES = ['position', 'key', 'shard'] as const;
export type ProbeName = (typeof SHORTCUT_PROBES)[number] | (typeof METADATA_ROUTES)[number];

export const CHANCE = 0.5;

/** For each probe, the outcome of each development core. */
export type ProbeOutcomes = Record<ProbeName, Confusion[]>;

export interface ProbedShard {
  readonly path: string;
  readonly stage: Stage;
  read(): Rows[];
}

type Bag = ArrayLike<number>;

interface Text {
  readonly words: Bag;
  /** The text as one feature, so that a probe can look it up. */
  readonly whole: Bag;
  readonly length: Bag;
}

interface Row extends Record<keyof typeof WIDTHS, Text>, Record<(typeof METADATA_ROUTES)[number], Bag> {
  readonly label: boolean;
}

const FEATURES: Record<ProbeName, (row: Row) => Bag[]> = {
  world: ({ world }) => [world.words],
  command: ({ command }) => [command.words, command.whole],
  query: ({ query }) => [query.words, query.whole],
  length: ({ world, command, query }) => [world.length, command.length, query.length],
  bag: ({ world, command, query }) => [world.words, command.words, query.words],
  metadata: ({ position, key, shard }) => [position, key, shard],
  position: ({ position }) => [position],
  key: ({ key }) => [key],
  shard: ({ shard }) => [shard],
};

const KEY_DIGITS = 8;

class FeatureTable {
  readonly #indices = new Map<string, number>();
  readonly #singles: Bag[] = [];

  constructor(private readonly codec: WordCodec) {}

  get size(): number {
    return this.#indices.size;
  }

  index(name: string): number {
    return this.#indices.get(name) ?? this.#indices.set(name, this.size).size - 1;
  }

  single(name: string): Bag {
    const index = this.index(name);
    return (this.#singles[index] ??= [index]);
  }

  texts(tokens: View<readonly number[]>): View<Text> {
    const words = mapView(tokens, (ids) => this.codec.decode(ids));
    const roles = new Map(
      [0, 2]
        .flatMap((text) => [...parseWorld(words.world[text]!).names])
        .map(([name, { sort, number }]) => [name, this.index(`${sort} ${number}`)]),
    );
    const describe = (segment: keyof typeof WIDTHS): Text[] =>
      words[segment].map((text, position) => {
        const bag = text.map((word) => roles.get(word) ?? this.index(word));
        const whole = segment === 'world' ? [] : this.single(`whole ${bag.join()}`);
        return {
          words: bag,
          whole,
          length: this.single(`${segment} length ${tokens[segment][position]!.length}`),
        };
      });
    return { world: describe('world'), command: describe('command'), query: describe('query') };
  }

  /** The Boolean rows of each core of a shard, in the views that `viewsOf` names. */
  cores({ path, stage, read }: ProbedShard, viewsOf: (line: number) => number[]): Row[][] {
    const digits = (prefix: string, text: string): number[] =>
      Array.from(text.slice(0, KEY_DIGITS), (digit, at) => this.index(`${prefix} ${at} ${digit}`));
    const shardFeatures = [
      ...digits('path', path.split('/').at(-1)!),
      this.index(`stage ${STAGES.indexOf(stage)}`),
    ];
    return read().map((core, line) => {
      const [key, shard] = [digits('key', core.key), [...shardFeatures, this.index(`line ${line}`)]];
      return viewsOf(line).flatMap((view) => {
        const texts = this.texts(core.views[view]!);
        return range(ROWS_PER_VIEW).flatMap((row): Row[] => {
          const { world, command, query, corner, asked } = textsOfRow(row);
          const answer = core.answers[corner]![asked]!;
          if (!isBoolean(answer)) return [];
          const position = this.single(`row ${view * ROWS_PER_VIEW + row}`);
          return [
            {
              world: texts.world[world]!,
              command: texts.command[command]!,
              query: texts.query[query]!,
              position,
              key,
              shard,
              label: answer === 1,
            },
          ];
        });
      });
    });
  }
}

/** The views of a core share its answers, so each training core gives one view, in turn. All views are scored. */
export function runProbes(
  train: readonly ProbedShard[],
  development: readonly ProbedShard[],
  codec: WordCodec,
): ProbeOutcomes {
  const table = new FeatureTable(codec);
  const fitted = train.flatMap((shard) => table.cores(shard, (line) => [line % VIEWS]).flat());
  const dimensions = table.size;
  const scored = development.flatMap((shard) => table.cores(shard, () => range(VIEWS)));
  const outcomes = Object.entries(FEATURES).map(([name, featuresOf]) => {
    const examples = (rows: readonly Row[]): Example[] =>
      rows.map((row) => ({ features: featuresOf(row), label: row.label }));
    const predict = fitProbe(examples(fitted), dimensions);
    return [name, scored.map((rows) => confusionOf(predict, examples(rows)))];
  });
  return Object.fromEntries(outcomes) as ProbeOutcomes;
}
