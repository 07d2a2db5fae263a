/** The registered theories of a family: choices of a few laws from a table, in lexicographic order. */
import { checkInteger, deepFreeze } from './checks.ts';

export type Theories = readonly (readonly number[])[];

/** Every ordered choice of `length` distinct numbers below `count`. */
export function arrangements(count: number, length: number): Theories {
  if (length === 0) return [[]];
  const numbers = Array.from({ length: count }, (_, number) => number);
  return deepFreeze(
    arrangements(count, length - 1).flatMap((start) =>
      numbers.filter((number) => !start.includes(number)).map((number) => [...start, number]),
    ),
  );
}

/** Those in ascending order. */
export function combinations(count: number, length: number): Theories {
  const ascends = (choice: readonly number[]): boolean =>
    choice.every((number, position) => position === 0 || choice[position - 1]! < number);
  return Object.freeze(arrangements(count, length).filter(ascends));
}

/** Builds each theory's world on first use and keeps it, so that asking again is free. */
export function byTheory<Law, Built>(
  theories: Theories,
  table: readonly Law[],
  build: (laws: Law[]) => Built,
): (theory: number) => Built {
  const built: Built[] = [];
  return (theory) => {
    checkInteger('the theory', theory, 0, theories.length - 1);
    return (built[theory] ??= build(theories[theory]!.map((law) => table[law]!)));
  };
}
