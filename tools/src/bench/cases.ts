import { createRandom } from '@r12/worlds/random';

/** Six-step cases for the resource world's oracle. */
export function resourceCases(count: number): object[] {
  const random = createRandom(0, 'oracle benchmark');
  const draws = (length: number, bound: number): number[] =>
    Array.from({ length }, () => random.integer(bound));
  return Array.from({ length: count }, () => ({
    theory: random.integer(60),
    policy: 'skip_blocked',
    initial: draws(4, 4),
    command: draws(6, 3),
    queries: draws(3, 4).map((place) => ({ kind: 'place_ge', args: [place, 2] })),
  }));
}
