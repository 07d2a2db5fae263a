/** The design: the world's table, the partition and the words. It is frozen as `design.json` before the run. */
import { sha256 } from '@r12/custody';
import { sum } from '@r12/evaluation';
import { type Edge, fourierCode, observation, type TrainingSet } from '@r12/models/host';
import type { Run } from '@r12/study';
import { pythonRandom } from '@r12/worlds/random';
import { createTorus, type Torus } from '@r12/worlds/torus';
import { alphabetOf, type Config, H, OPERATIONS, wordCount } from './configuration.ts';

export interface Design {
  readonly format: 'r12-rep-005-design';
  readonly version: 1;
  readonly operations: readonly string[];
  /** [operation][state] */
  readonly transitions: readonly (readonly number[])[];
  readonly heldStates: readonly number[];
  /** Training edges by operation. */
  readonly edges: Readonly<Record<string, number>>;
  readonly r: number;
  readonly families: Readonly<Record<string, readonly string[]>>;
  /** Each is the SHA-256 of a list with one item to a line. */
  readonly hashes: {
    readonly transitions: string;
    readonly partition: string;
    readonly families: Readonly<Record<string, string>>;
    /** A line for each word: the word, a space, and its true end state from every state. */
    readonly cases: string;
  };
}

export const worldOf = ({ world }: Config): Torus => createTorus({ modulus: world.modulus });
export const lettersOf = (word: string): number[] => Array.from(word, Number);
export const readDesign = (run: Run<Config>): Design => run.readJson<Design>('design.json');

/** Every word with its family, in the order of the evidence's rows. */
export function wordsOf(
  { words }: Config,
  { families }: Pick<Design, 'families'>,
): { family: string; word: string }[] {
  return words.families.flatMap(({ name }) => families[name]!.map((word) => ({ family: name, word })));
}

function drawFamilies({ words }: Config): Design['families'] {
  const random = pythonRandom(words.seed);
  const entries = words.families.map((family) => {
    const { name, length, count } = family;
    const alphabet = alphabetOf(family);
    const found = new Set<string>();
    while (found.size < wordCount(family)) {
      const next = count === 'all' ? found.size.toString(alphabet).padStart(length, '0') : undefined;
      found.add(next ?? Array.from({ length }, () => random.randrange(alphabet)).join(''));
    }
    return [name, [...found]];
  });
  return Object.fromEntries(entries) as Design['families'];
}

function trainingEdges({ transitions, heldStates }: Pick<Design, 'transitions' | 'heldStates'>): Edge[][] {
  const held = new Set(heldStates);
  return transitions.map((targets) =>
    targets
      .map((target, source): Edge => [source, target])
      .filter((edge) => !edge.some((state) => held.has(state))),
  );
}

const hashLines = (lines: readonly (string | number)[]): string =>
  sha256(lines.map((line) => `${line}\n`).join(''));

export function buildDesign(config: Config): Design {
  const world = worldOf(config);
  const { modulus, holdout } = config.world;
  const transitions = world.batch.table().map((targets) => [...targets]);
  const heldStates = [...world.states].flatMap(({ x, y }, index) =>
    holdout.residues.includes((x + holdout.yCoefficient * y) % modulus) ? [index] : [],
  );
  const counts = trainingEdges({ transitions, heldStates }).map(({ length }) => length);
  const families = drawFamilies(config);
  const cases = wordsOf(config, { families }).map(
    ({ word }) => `${word} ${world.batch.run(lettersOf(word)).join()}`,
  );
  return {
    format: 'r12-rep-005-design',
    version: 1,
    operations: OPERATIONS,
    transitions,
    heldStates,
    edges: Object.fromEntries(OPERATIONS.map((name, operation) => [name, counts[operation]!])),
    r: counts[H]! / sum(counts),
    families,
    hashes: {
      transitions: hashLines(transitions.map((targets) => targets.join())),
      partition: hashLines(heldStates),
      families: Object.fromEntries(Object.entries(families).map(([name, words]) => [name, hashLines(words)])),
      cases: hashLines(cases),
    },
  };
}

export function trainingSet(config: Config, design: Design): TrainingSet {
  const states = [...worldOf(config).states];
  const held = new Set(design.heldStates);
  return {
    codes: states.map((state) => fourierCode(config.world.modulus, state)),
    observations: states.map((state) => observation(config.world.modulus, state)),
    states: [...states.keys()].filter((state) => !held.has(state)),
    edges: trainingEdges(design),
  };
}
