/** The two-renderer corpus, the factorized corpus and the depth board, from a seed and a tokenizer. */
import type { OffsetTokenizer } from '@r12/text';
import { createRandom, type Random, type Seed } from '@r12/worlds/random';
import type { DepthConfig, FactorizedConfig, Naming, SplitConfig, TwoRendererConfig } from './config.ts';
import { freeProgram, programOf, quartetPrograms, quartetWords, solve } from './machine.ts';
import { NamePool } from './names.ts';
import { asideOf, renderRow } from './render.ts';
import { factorizedRenderings, fixedRenderings, type Renderings } from './renderings.ts';
import { type Problem, type Row, SURFACES } from './row.ts';
import { boardWords } from './wording.ts';

const TWO_RENDERER_SPLITS = ['train', 'development', 'confirmation'] as const;
const FACTORIZED_SPLITS = [
  'train',
  'development_compositional',
  'development_lexical_ood',
  'confirmation',
] as const;
export type TwoRendererSplit = (typeof TWO_RENDERER_SPLITS)[number];
export type FactorizedSplit = (typeof FACTORIZED_SPLITS)[number];

/** Exactly that share of `count` places, chosen at random. */
function chosenShare(random: Random, count: number, share: number): boolean[] {
  return random.shuffle(Array.from({ length: count }, (_, place) => place < Math.round(share * count)));
}

const idOf = (split: string, group: number, suffix: string): string =>
  `${split}-${String(group).padStart(6, '0')}-${suffix}`;

interface SplitPlan {
  readonly split: string;
  readonly groups: number;
  readonly nearShare: number;
  readonly freeShare: number;
  readonly pool: NamePool;
  readonly renderings: Renderings;
}

function buildSplit(random: Random, plan: SplitPlan): Row[] {
  const { split, groups, pool, renderings } = plan;
  const words = quartetWords();
  // Equal thirds: left to chance, the middle position takes half the rows and queries cannot be deranged.
  const positions = random.shuffle(Array.from({ length: groups }, (_, group) => group % 3));
  const near = chosenShare(random, groups, plan.nearShare);
  const free = chosenShare(random, groups, plan.freeShare);

  return positions.flatMap((position, group) => {
    const { names, anchor } = pool.draw(random, near[group]!);
    const [primary, paraphrase] = renderings();
    if (free[group]) {
      return [primary, paraphrase, primary, paraphrase].map((rendering, member) => {
        const problem = solve(names, freeProgram(random, names, 2), position);
        const identity = {
          id: idOf(split, group, `free${member}`),
          split,
          group,
          surface_type: 'free',
        } as const;
        return renderRow(identity, problem, asideOf(problem, anchor), rendering);
      });
    }
    const programs = quartetPrograms(programOf(names, random.pick(words[position]!)));
    const canonical = solve(names, programs.canonical, position);
    const aside = asideOf(canonical, anchor);
    return SURFACES.map((surface) =>
      renderRow(
        { id: idOf(split, group, surface), split, group, surface_type: surface },
        programs[surface] === canonical.program ? canonical : solve(names, programs[surface], position),
        aside,
        surface === 'paraphrase' ? paraphrase : primary,
      ),
    );
  });
}

function buildCorpus<Split extends string>(
  randomFor: (purpose: string) => Random,
  splits: readonly Split[],
  config: Record<Split, SplitConfig> & { naming: Naming; freeShare: number },
  tokenizer: OffsetTokenizer,
  reserved: Iterable<string>,
  renderingsOf: (random: Random, split: Split) => Renderings,
): Record<Split, Row[]> {
  const taken = new Set([...boardWords(), ...reserved]);
  const corpus = {} as Record<Split, Row[]>;
  for (const split of splits) {
    corpus[split] = buildSplit(randomFor(`${split} rows`), {
      split,
      groups: config[split].rows / SURFACES.length,
      nearShare: config.naming.nearShare,
      freeShare: split === 'train' ? config.freeShare : 0,
      pool: new NamePool(randomFor(`${split} names`), config[split].names, config.naming, tokenizer, taken),
      renderings: renderingsOf(randomFor(`${split} renderings`), split),
    });
  }
  return corpus;
}

/** No name of `reserved` is drawn: pass those of a user's board that will stand beside this one. */
export function buildTwoRenderer(
  seed: Seed,
  config: TwoRendererConfig,
  tokenizer: OffsetTokenizer,
  reserved: Iterable<string> = [],
): Record<TwoRendererSplit, Row[]> {
  const randomFor = (purpose: string): Random => createRandom(seed, `two-renderer ${purpose}`);
  return buildCorpus(randomFor, TWO_RENDERER_SPLITS, config, tokenizer, reserved, fixedRenderings);
}

/** `reserved` is as in `buildTwoRenderer`. */
export function buildFactorized(
  seed: Seed,
  config: FactorizedConfig,
  tokenizer: OffsetTokenizer,
  reserved: Iterable<string> = [],
): Record<FactorizedSplit, Row[]> {
  const randomFor = (purpose: string): Random => createRandom(seed, `factorized ${purpose}`);
  return buildCorpus(randomFor, FACTORIZED_SPLITS, config, tokenizer, reserved, factorizedRenderings);
}

/** A long program, told two operations at a time. */
export interface DepthRow extends Problem {
  readonly id: string;
  /** The host's step count. When it is odd, the last chunk's second operation is not to be run. */
  readonly depth: number;
  /** Each repeats the initial order and the query, and is a valid two-operation row on its own. */
  readonly chunks: readonly Row[];
}

/** The naming, lengthened if need be until every name has more tokens than any of `seen`. */
function longerThan(seen: ReadonlySet<string>, naming: Naming, tokenizer: OffsetTokenizer): Naming {
  const longest = [...seen].reduce((most, name) => Math.max(most, tokenizer.wordIds(name).length), 0);
  const extra = Math.max(0, longest + 1 - naming.tokens.min);
  const lengthen = ({ min, max }: Naming['tokens']): Naming['tokens'] => ({
    min: min + extra,
    max: max + extra,
  });
  return { ...naming, syllables: lengthen(naming.syllables), tokens: lengthen(naming.tokens) };
}

/** Free programs in the factorized corpus's confirmation renderings. `seen` holds the names trained on. */
export function buildDepthBoard(
  seed: Seed,
  config: DepthConfig,
  tokenizer: OffsetTokenizer,
  seen: ReadonlySet<string>,
): DepthRow[] {
  const random = createRandom(seed, 'depth board');
  const naming = longerThan(seen, config.naming, tokenizer);
  const pool = new NamePool(random, config.names, naming, tokenizer, new Set([...boardWords(), ...seen]));
  const renderings = factorizedRenderings(random, 'confirmation');
  const { min, max } = config.operations;

  return chosenShare(random, config.rows, naming.nearShare).map((near, group) => {
    const [position, depth] = [group % 3, min + (Math.floor(group / 3) % (max - min + 1))];
    const { names, anchor } = pool.draw(random, near);
    const told = freeProgram(random, names, depth + (depth % 2));
    const chunks = Array.from({ length: told.length / 2 }, (_, chunk) => {
      const problem = solve(names, told.slice(2 * chunk, 2 * chunk + 2), position);
      const id = idOf('depth', group, `chunk${chunk}`);
      const identity = { id, split: 'depth', group, surface_type: 'free' } as const;
      return renderRow(identity, problem, asideOf(problem, anchor), renderings()[0]);
    });
    return {
      id: idOf('depth', group, 'program'),
      depth,
      ...solve(names, told.slice(0, depth), position),
      chunks,
    };
  });
}
