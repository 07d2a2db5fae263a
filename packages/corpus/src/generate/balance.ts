/**
 * Chooses a core's two queries so that, over a bucket, answers are balanced: for each query, and for each kind of
 * query under each feature of a world or a command. A ledger holds true answers minus false ones, and the query
 * taken is the one that leaves the smallest sum of squares. This comes before admission: selection sees no answer.
 */
import type { Random } from '@r12/worlds/random';
import type { Shares } from '../coverage.ts';
import { isBoolean, type Run } from '../execute.ts';
import { FAMILIES, type FamilyName, questionsOf } from '../families/index.ts';
import { memoize, range } from '../lists.ts';
import type { Rectangle } from './rectangle.ts';

/** How much the share of a kind counts against one line of the ledger. */
const KIND_WEIGHT = 8;
/** A kind's share may lag, but never so far that meeting it would outweigh the balance of the answers. */
const MOST_KIND_EXCESS = 12;

function featuresOf({ setting, initial, command }: Run): string[] {
  const { theories, operationClass } = FAMILIES[setting.family];
  const classOf = (operation: number): string => operationClass(setting, operation);
  const common = [
    ...theories[setting.theory]!.map((law) => `law ${law}`),
    setting.policy,
    `extension ${setting.forbidden.length} ${setting.withheld === null}`,
    ...command.map(classOf),
  ];
  // Horn's objects are interchangeable, and coarse features even out sooner in a small bucket.
  if (setting.family === 'horn')
    return [...common, `size ${initial.length}`, ...initial.map((atom) => `given ${classOf(atom)}`)];
  return [
    ...common,
    `command ${command.join()}`,
    ...initial.flatMap((value, position) => [`value ${value}`, `at ${position} ${value}`]),
    ...command.map((operation) => `operation ${operation}`),
  ];
}

/** Selection favours some of these over others, which would upset a balance that held only overall. */
function strataOf({ setting, outcome, state }: Run): string[] {
  return ['all', setting.policy, `theory ${setting.theory}`, outcome, `facts ${state.length}`];
}

const signOf = (answer: number): number => (isBoolean(answer) ? 2 * answer - 1 : 0);
const lines = (length: number): ((name: string) => Float64Array) =>
  memoize(
    (name: string) => name,
    () => new Float64Array(length),
  );

/** A rectangle's lines in the ledger. */
interface Entries {
  /** By corner, then query. */
  readonly answers: readonly (readonly number[])[];
  /** By corner, feature and kind. */
  readonly features: readonly Float64Array[][];
  /** By stratum, then query. */
  readonly strata: readonly Float64Array[];
}

export class AnswerLedger {
  readonly #kindOf: number[];
  readonly #shares: number[];
  /** How far each kind is above its share. */
  #kindExcess: number[];
  readonly #feature: (name: string) => Float64Array;
  readonly #stratum: (name: string) => Float64Array;

  constructor(family: FamilyName, shares: Shares) {
    const names = questionsOf(family).map(({ query }) => query.kind);
    const kinds = [...new Set(names)];
    this.#kindOf = names.map((name) => kinds.indexOf(name));
    this.#shares = kinds.map((kind) => shares[kind] ?? 0);
    this.#kindExcess = kinds.map(() => 0);
    this.#feature = lines(kinds.length);
    this.#stratum = lines(names.length);
  }

  /** A telling query, and then one whose answers differ from its at some corner. */
  choose({ corners, telling }: Rectangle, random: Random): [number, number] | undefined {
    const entries = {
      answers: corners.map(({ answers }) => answers),
      features: corners.map((corner) => featuresOf(corner).map(this.#feature)),
      strata: strataOf(corners[0]!).map(this.#stratum),
    };
    const first = this.#cheapest(telling, entries, random);
    const others = range(this.#kindOf.length).filter((query) =>
      entries.answers.some((answers) => answers[query] !== answers[first]),
    );
    if (others.length === 0) return undefined;
    this.#record(first, entries);
    const second = this.#cheapest(others, entries, random);
    this.#record(second, entries);
    return [first, second];
  }

  #cheapest(queries: readonly number[], { answers, features, strata }: Entries, random: Random): number {
    const excesses = this.#shares.map((_, kind) =>
      features.map((own) => own.reduce((total, line) => total + line[kind]!, 0)),
    );
    // The corners share most of their features, so the square term is close to that of sharing all.
    const shared = features[0]!.length + strata.length;
    const offset = random.integer(queries.length);
    let [best, least] = [0, Infinity];
    for (let position = 0; position < queries.length; position++) {
      const query = queries[(position + offset) % queries.length]!;
      const kind = this.#kindOf[query]!;
      let [net, cost] = [0, KIND_WEIGHT * this.#kindExcess[kind]!];
      for (let corner = 0; corner < answers.length; corner++) {
        const sign = signOf(answers[corner]![query]!);
        net += sign;
        cost += sign * excesses[kind]![corner]!;
      }
      for (const line of strata) cost += net * line[query]!;
      cost += (shared * net * net) / 2;
      if (cost < least) [best, least] = [query, cost];
    }
    return best;
  }

  #record(query: number, { answers, features, strata }: Entries): void {
    const kind = this.#kindOf[query]!;
    answers.forEach((own, corner) => {
      const sign = signOf(own[query]!);
      for (const line of strata) line[query]! += sign;
      for (const line of features[corner]!) line[kind]! += sign;
    });
    this.#kindExcess = this.#kindExcess.map((excess, other) => {
      const moved = excess + Number(other === kind) - this.#shares[other]!;
      return Math.max(-MOST_KIND_EXCESS, Math.min(MOST_KIND_EXCESS, moved));
    });
  }
}
