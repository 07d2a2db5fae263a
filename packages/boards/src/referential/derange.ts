/** Shuffles that change a field in every row. A rotation within a batch mostly swaps one quartet's equal values. */
import { InputError } from '@r12/custody/errors';
import type { Random } from '@r12/worlds/random';
import { groupBy } from './group.ts';
import { programKey } from './machine.ts';
import type { Problem } from './row.ts';

/**
 * For each row, the row whose value it takes. Each row gives once, and as many as can give to a row of another key:
 * all of them, unless one key has over half the rows.
 */
export function bestDonors(keys: readonly (string | number)[]): number[] {
  const byKey = groupBy(keys.keys(), (row) => String(keys[row]));
  const groups = [...byKey.keys()].toSorted().map((key) => byKey.get(key)!);
  const largest = groups.reduce((most, group) => Math.max(most, group.length), 0);
  const sorted = groups.flat();
  const donors = Array<number>(keys.length);
  sorted.forEach((row, place) => (donors[row] = sorted[(place + largest) % sorted.length]!));
  return donors;
}

const SWAPS_PER_ROW = 20;

/**
 * `bestDonors`, mixed by random swaps that change no fewer keys. Sorted donors are near their rows in the order of
 * the keys, so a donor's program shares much with the one that it replaces, and a control's score drifts from chance.
 */
export function mixedDonors(keys: readonly (string | number)[], random: Random): number[] {
  const donors = bestDonors(keys);
  const changes = (row: number, donor: number): number => Number(keys[row] !== keys[donor]);
  for (let swap = 0; swap < SWAPS_PER_ROW * keys.length; swap++) {
    const [one, other] = [random.integer(keys.length), random.integer(keys.length)];
    const [first, second] = [donors[one]!, donors[other]!];
    if (changes(one, second) + changes(other, first) >= changes(one, first) + changes(other, second)) {
      [donors[one], donors[other]] = [second, first];
    }
  }
  return donors;
}

/** Donors that change the key of every row. `field` names the key in the error. */
export function derange(keys: readonly (string | number)[], field = 'key'): number[] {
  const donors = bestDonors(keys);
  const kept = keys.find((key, row) => key === keys[donors[row]!]);
  if (kept === undefined) return donors;
  throw new InputError(
    `${keys.filter((key) => key === kept).length} of ${keys.length} rows have the ${field} "${kept}". ` +
      `No shuffle can change every row when over half share one. Add rows with another ${field}.`,
  );
}

/** Keyed by initial positions and not by names, so that a donor's program differs in more than its spelling. */
export function operationDonors(rows: readonly Problem[]): number[] {
  return derange(rows.map(programKey), 'program');
}

export function queryDonors(rows: readonly Problem[]): number[] {
  return derange(
    rows.map(({ query }) => query.position),
    'query position',
  );
}
