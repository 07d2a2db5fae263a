/** Rows as tensors, and the order in which a fit meets them. Loads no tensor library. */
import { floats, type FloatTensor, type FloatTensors } from '@r12/compute/host';
import { createRandom, type Seed } from '@r12/worlds/random';
import { KIND_COUNT, KIND_ROLES, ROLE_COUNT } from './layout.ts';

export type Tokens = ArrayLike<number>;

export interface Labels {
  /** For each role, the positions of its gold tokens. */
  readonly spans: readonly (readonly number[])[];
  /** For each operation: 0 for left, 1 for right. */
  readonly kinds: readonly number[];
}

export interface Example extends Labels {
  readonly tokens: Tokens;
}

/** All that a compiler asks of a trunk: [row, length, width] from token ids. */
export interface StateSource {
  states(rows: readonly Tokens[], length: number): Promise<FloatTensor>;
}

export type SourceTensors = FloatTensors<'states' | 'valid'>;

/** A device builds one program for each shape, so lengths are rounded up to a multiple of this. */
const LENGTH_STEP = 8;

/** What a compiler is given at inference. Copies of the first row fill the batch to `size`. */
export async function encodeSources(
  trunk: StateSource,
  rows: readonly Tokens[],
  size = rows.length,
): Promise<SourceTensors> {
  const length = LENGTH_STEP * Math.ceil(Math.max(...rows.map((row) => row.length)) / LENGTH_STEP);
  const filled = Array.from({ length: size }, (_, row) => rows[row] ?? rows[0]!);
  const valid = floats([size, length]);
  filled.forEach((tokens, row) => valid.data.fill(1, row * length, row * length + tokens.length));
  return { states: await trunk.states(filled, length), valid };
}

/** The objective's data. Rows that only fill the batch have no weight. */
export function withLabels(sources: SourceTensors, labels: readonly Labels[]): FloatTensors {
  const [size, length] = sources.valid.shape as [number, number];
  const spans = floats([size, ROLE_COUNT, length]);
  const kinds = floats([size, KIND_ROLES.length, KIND_COUNT]);
  for (let row = 0; row < size; row++) {
    const own = labels[row] ?? labels[0]!;
    own.spans.forEach((positions, role) => {
      for (const position of positions) spans.data[(row * ROLE_COUNT + role) * length + position] = 1;
    });
    own.kinds.forEach((kind, operation) => {
      kinds.data[(row * KIND_ROLES.length + operation) * KIND_COUNT + kind] = 1;
    });
  }
  const weights = floats([size]);
  weights.data.fill(1 / labels.length, 0, labels.length);
  return { ...sources, spans, kinds, weights };
}

export function runsOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, run) =>
    items.slice(run * size, (run + 1) * size),
  );
}

/** The rows' indices, shuffled within each token length. */
function byLength(examples: readonly Example[], seed: Seed, purpose: string, epoch = 0): number[][] {
  const groups: number[][] = [];
  for (const index of createRandom(seed, purpose, epoch).shuffle(examples.keys())) {
    (groups[examples[index]!.tokens.length] ??= []).push(index);
  }
  return Object.values(groups);
}

/** The rows of each update, all of one token length: one epoch, or as much of several as makes `updates`. */
export function batchOrder(
  examples: readonly Example[],
  size: number,
  seed: Seed,
  updates?: number,
): number[][] {
  if (examples.length === 0) throw new RangeError('A fit needs at least one row.');
  let order: number[][] = [];
  for (let epoch = 0; order.length < (updates ?? 1); epoch++) {
    const batches = byLength(examples, seed, 'rows of a batch', epoch).flatMap((group) =>
      runsOf(group, size),
    );
    order = order.concat(createRandom(seed, 'batch order', epoch).shuffle(batches));
  }
  return order.slice(0, updates);
}

/** Each row takes the labels of another row of its length, unless it is the only one. */
export function shuffledLabels(examples: readonly Example[], seed: Seed): Labels[] {
  const labels: Labels[] = [...examples];
  for (const group of byLength(examples, seed, 'shuffled labels')) {
    group.forEach((index, place) => (labels[index] = examples[group[(place + 1) % group.length]!]!));
  }
  return labels;
}

/** Batches of `size` rows of like length, for inference. `indices` says which rows a batch starts with. */
export async function* sourceBatches(
  trunk: StateSource,
  rows: readonly Tokens[],
  size: number,
): AsyncGenerator<{ indices: number[]; sources: SourceTensors }> {
  const shortestFirst = [...rows.keys()].toSorted(
    (first, second) => rows[first]!.length - rows[second]!.length,
  );
  for (const indices of runsOf(shortestFirst, size)) {
    const tokens = indices.map((index) => rows[index]!);
    yield { indices, sources: await encodeSources(trunk, tokens, size) };
  }
}
