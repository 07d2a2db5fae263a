/** Selection of one family's quotas and reserves. It reads tags, keys and fingerprints, and never an answer. */
import { compile } from './compile.ts';
import { type Candidate, type Core, cornersOf } from './core.ts';
import { familyTargets, type Marginals, splitTag, stageTargets } from './coverage.ts';
import { type FamilyName, settingKey } from './families/index.ts';
import { combine, Fingerprint } from './fingerprint.ts';
import { type Cell, type Quota, quotasOf } from './quotas.ts';
import { type Owner, ownerOf, type Rules, type Split } from './rules.ts';

export interface Selected<Item> extends Quota {
  /** Fewer than the quota if the cell ran out. */
  readonly items: Item[];
}

/** The small splits choose first, since train has the most candidates to spare when contexts collide. */
const ORDER: readonly Split[] = [
  'development',
  'confirmation',
  'development_reserve',
  'confirmation_reserve',
  'train',
  'train_reserve',
];

interface Counter {
  readonly share: number;
  /** Shared by all values of a dimension. */
  readonly dimension: { tags: number; cores: number };
  count: number;
}

/** Finds the counter of each tag that has a target. A value that the targets leave out has a share of 0. */
function countersFor(targets: Marginals): (tag: string) => Counter | undefined {
  const dimensions = new Map(Object.keys(targets).map((name) => [name, { tags: 0, cores: 0 }]));
  const counters = new Map<string, Counter | undefined>();
  return (tag) => {
    if (!counters.has(tag)) {
      const [name, value] = splitTag(tag);
      const dimension = dimensions.get(name);
      counters.set(tag, dimension && { share: targets[name]![value] ?? 0, dimension, count: 0 });
    }
    return counters.get(tag);
  };
}

/** How far the candidate's tags are below their targets, in cores. Squaring lets the widest gaps decide. */
function coverageGain(counters: readonly Counter[]): number {
  let gain = 0;
  for (const { share, dimension, count } of counters) {
    const coresPerTag = dimension.tags === 0 ? 1 : dimension.cores / dimension.tags;
    const gap = (share * dimension.tags - count) * coresPerTag;
    gain += gap * Math.abs(gap) * coresPerTag;
  }
  return gain;
}

/** What has been selected so far: no row may be selected twice, and no context by two owners. */
class Claims {
  readonly #rows = new Set<number>();
  readonly #contexts = new Map<number, Owner>();

  /** Claims nothing, and gives false, if any part is taken. */
  claim(core: Core, owner: Owner): boolean {
    const perQuery = (fingerprint: number): number[] =>
      core.queries.map((query) => combine(fingerprint, query));
    const key = settingKey(core.setting);
    const rows = core.worlds.flatMap((world) =>
      core.commands.flatMap((command) =>
        perQuery(new Fingerprint().text(key).numbers(world).numbers(command).value),
      ),
    );
    if (rows.some((row) => this.#rows.has(row))) return false;
    const contexts = cornersOf(core).flatMap((run) =>
      perQuery(new Fingerprint().packet(compile(run).terminal).value),
    );
    if (contexts.some((context) => (this.#contexts.get(context) ?? owner) !== owner)) return false;
    for (const row of rows) this.#rows.add(row);
    for (const context of contexts) this.#contexts.set(context, owner);
    return true;
  }
}

interface Ranked<Item> {
  readonly item: Item;
  readonly counters: readonly Counter[];
}

/** A cell's candidates in key order. Each pick ranks only the next `window`, so selection takes linear time. */
class Pool<Item> {
  #next = 0;

  constructor(
    private readonly ranked: Ranked<Item>[],
    private readonly window: number,
  ) {}

  takeBest(): Ranked<Item> | undefined {
    const { ranked } = this;
    let [best, most] = [0, -Infinity];
    for (let seen = Math.min(this.window, ranked.length); seen > 0; seen--) {
      const position = this.#next++ % ranked.length;
      const gain = coverageGain(ranked[position]!.counters);
      if (gain > most) [best, most] = [position, gain];
    }
    const taken = ranked[best];
    const last = ranked.pop();
    if (best < ranked.length) ranked[best] = last!;
    return taken;
  }
}

function selectSplit<Item extends Candidate>(
  rules: Rules,
  cells: Selected<Item>[],
  candidatesOf: (cell: Cell) => readonly Item[],
  claims: Claims,
): void {
  const inFamily = countersFor(familyTargets(rules, cells[0]!.family));
  const open = cells.map((cell) => {
    const inStage = countersFor(stageTargets(rules, cell.family, cell.stage));
    const ranked = candidatesOf(cell)
      .toSorted((first, second) => (first.key < second.key ? -1 : 1))
      .map((item) => ({
        item,
        counters: [...item.coverage.map(inFamily), ...item.coverage.map(inStage)].filter(
          (counter) => counter !== undefined,
        ),
      }));
    return { cell, pool: new Pool(ranked, rules.selection.window) };
  });
  const progress = ({ cell }: (typeof open)[number]): number => (cell.items.length + 0.5) / cell.quota;
  // The stages take turns, so each can make up for what the others cannot supply.
  while (open.length > 0) {
    const behind = open.reduce((least, other) => (progress(other) < progress(least) ? other : least));
    const { cell, pool } = behind;
    const best = cell.items.length < cell.quota ? pool.takeBest() : undefined;
    if (!best) open.splice(open.indexOf(behind), 1);
    if (!best || !claims.claim(best.item.core, ownerOf(cell.split))) continue;
    cell.items.push(best.item);
    for (const counter of best.counters) {
      counter.count++;
      counter.dimension.tags++;
    }
    for (const dimension of new Set(best.counters.map((counter) => counter.dimension))) dimension.cores++;
  }
}

export function selectFamily<Item extends Candidate>(
  rules: Rules,
  family: FamilyName,
  candidatesOf: (cell: Cell) => readonly Item[],
): Selected<Item>[] {
  const cells = quotasOf(rules)
    .filter((cell) => cell.family === family)
    .map((cell): Selected<Item> => ({ ...cell, items: [] }));
  const claims = new Claims();
  for (const split of ORDER)
    selectSplit(
      rules,
      cells.filter((cell) => cell.split === split),
      candidatesOf,
      claims,
    );
  return cells;
}
