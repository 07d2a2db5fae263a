export interface Tolerance {
  readonly relative: number;
  readonly absolute: number;
}

/**
 * The largest difference, as a multiple of what `absolute + relative · |expected|` allows: at most 1 when the two
 * agree. It is infinite if the lengths differ or a value is not finite.
 */
export function toleranceUsed(
  actual: ArrayLike<number>,
  expected: ArrayLike<number>,
  tolerance: Tolerance,
): number {
  if (actual.length !== expected.length) return Infinity;
  let worst = 0;
  for (let index = 0; index < actual.length; index++) {
    const difference = Math.abs(actual[index]! - expected[index]!);
    if (!Number.isFinite(difference)) return Infinity;
    if (difference > 0) {
      worst = Math.max(
        worst,
        difference / (tolerance.absolute + tolerance.relative * Math.abs(expected[index]!)),
      );
    }
  }
  return worst;
}
