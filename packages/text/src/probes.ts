/**
 * Shortcut probes: can a linear model tell a Boolean answer from features that should say nothing about it?
 * The fit is ridge regression on +1 and -1 with both classes weighted alike. It has no rate to tune and no noise.
 */

/** Bags of small whole numbers. A number that occurs twice, in one bag or in two, counts twice. */
export type Features = readonly ArrayLike<number>[];

export interface Example {
  readonly features: Features;
  readonly label: boolean;
}

/** A group's cases, such as the rows of one episode, which are not independent of each other. */
export interface Confusion {
  truePositives: number;
  falseNegatives: number;
  trueNegatives: number;
  falsePositives: number;
}

export interface Estimate {
  readonly value: number;
  /** A 95% interval. */
  readonly low: number;
  readonly high: number;
}

const RIDGE = 10;
const ITERATIONS = 40;
const NORMAL_95 = 1.96;

/** Examples often share a bag, such as one text under several questions. Each is then summed once. */
function indexBags(examples: readonly Example[]): { bags: ArrayLike<number>[]; rows: number[][] } {
  const indices = new Map<ArrayLike<number>, number>();
  const indexOf = (bag: ArrayLike<number>): number =>
    indices.get(bag) ?? indices.set(bag, indices.size).size - 1;
  const rows = examples.map(({ features }) => features.map(indexOf));
  return { bags: [...indices.keys()], rows };
}

function sumAt(values: Float64Array, indices: ArrayLike<number>): number {
  let total = 0;
  for (let position = 0; position < indices.length; position++) total += values[indices[position]!] ?? 0;
  return total;
}

function addAt(values: Float64Array, indices: ArrayLike<number>, amount: number): void {
  for (let position = 0; position < indices.length; position++) values[indices[position]!]! += amount;
}

const dot = (first: Float64Array, second: Float64Array): number =>
  first.reduce((total, value, index) => total + value * second[index]!, 0);

/** Conjugate gradients, with each unknown scaled by its entry of `scale`. */
function solve(
  multiply: (vector: Float64Array) => Float64Array,
  target: Float64Array,
  scale: Float64Array,
): Float64Array {
  const solution = new Float64Array(target.length);
  const residual = target.slice();
  let direction = new Float64Array(target.length);
  let previous = Infinity;
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const scaled = residual.map((value, index) => value / scale[index]!);
    const size = dot(residual, scaled);
    if (size < 1e-9) break;
    direction = direction.map((value, index) => scaled[index]! + (value * size) / previous);
    const product = multiply(direction);
    const step = size / dot(direction, product);
    for (let index = 0; index < solution.length; index++) {
      solution[index]! += step * direction[index]!;
      residual[index]! -= step * product[index]!;
    }
    previous = size;
  }
  return solution;
}

/** Every feature of the examples is below `dimensions`. Later, one that is not counts for nothing. */
export function fitProbe(examples: readonly Example[], dimensions: number): (features: Features) => boolean {
  const { bags, rows } = indexBags(examples);
  const positives = examples.filter(({ label }) => label).length;
  const weights = Float64Array.from(
    examples,
    ({ label }) => examples.length / 2 / (label ? positives : examples.length - positives),
  );

  /** The weighted sum of the examples' features, each times its amount. The last entry is the intercept's. */
  function accumulate(amountOf: (row: number) => number): Float64Array {
    const [byBag, total] = [new Float64Array(bags.length), new Float64Array(dimensions + 1)];
    for (let row = 0; row < rows.length; row++) {
      const amount = weights[row]! * amountOf(row);
      addAt(byBag, rows[row]!, amount);
      total[dimensions]! += amount;
    }
    bags.forEach((bag, index) => addAt(total, bag, byBag[index]!));
    return total;
  }

  function multiply(vector: Float64Array): Float64Array {
    const byBag = new Float64Array(bags.length).map((_, index) => sumAt(vector, bags[index]!));
    const product = accumulate((row) => sumAt(byBag, rows[row]!) + vector[dimensions]!);
    return product.map((value, index) => value + RIDGE * vector[index]!);
  }

  const frequencies = accumulate(() => 1).map((frequency) => frequency + RIDGE);
  const fitted = solve(
    multiply,
    accumulate((row) => (examples[row]!.label ? 1 : -1)),
    frequencies,
  );
  const coefficients = fitted.subarray(0, dimensions);
  return (features) =>
    features.reduce<number>((total, bag) => total + sumAt(coefficients, bag), fitted[dimensions]!) > 0;
}

export function confusionOf(predict: (features: Features) => boolean, group: readonly Example[]): Confusion {
  const counts = { truePositives: 0, falseNegatives: 0, trueNegatives: 0, falsePositives: 0 };
  for (const { features, label } of group) {
    if (predict(features)) counts[label ? 'truePositives' : 'falsePositives']++;
    else counts[label ? 'falseNegatives' : 'trueNegatives']++;
  }
  return counts;
}

/** The mean of the two classes' recalls. The interval takes groups, not cases, as independent. */
export function balancedAccuracy(groups: readonly Confusion[]): Estimate {
  const total = (count: (group: Confusion) => number): number =>
    groups.reduce((sum, group) => sum + count(group), 0);
  const positives = total((group) => group.truePositives + group.falseNegatives);
  const negatives = total((group) => group.trueNegatives + group.falsePositives);
  const sensitivity = total((group) => group.truePositives) / positives;
  const specificity = total((group) => group.trueNegatives) / negatives;
  const influence = ({ truePositives, falseNegatives, trueNegatives, falsePositives }: Confusion): number =>
    (truePositives - sensitivity * (truePositives + falseNegatives)) / (2 * positives) +
    (trueNegatives - specificity * (trueNegatives + falsePositives)) / (2 * negatives);
  const margin = NORMAL_95 * Math.sqrt(total((group) => influence(group) ** 2));
  const value = (sensitivity + specificity) / 2;
  return { value, low: value - margin, high: value + margin };
}
