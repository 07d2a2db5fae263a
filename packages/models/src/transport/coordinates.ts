/** The supplied coordinates of the torus: Fourier features, and one-hot observations. Loads no tensor library. */

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly h: number;
}

/** `[1, h, cx, sx, cy, sy, h·cx, h·sx, h·cy, h·sy]` */
export const CODE_SIZE = 10;
export const CODE_AXES = { context: 1, x: 2, y: 4 } as const;

/** The unscaled squares sum to 6, so this gives every code a mean square of 1. */
const SCALE = Math.sqrt(CODE_SIZE / 6);

export function circlePoint(modulus: number, position: number): [cosine: number, sine: number] {
  const angle = (2 * Math.PI * position) / modulus;
  return [Math.cos(angle), Math.sin(angle)];
}

/** In float64. */
export function fourierCode(modulus: number, { x, y, h }: Point): number[] {
  const circles = [...circlePoint(modulus, x), ...circlePoint(modulus, y)];
  return [1, h, ...circles, ...circles.map((value) => h * value)].map((value) => value * SCALE);
}

/** The widths of the observation's one-hot groups: x, y, then h = -1, +1. */
export function observationGroups(modulus: number): number[] {
  return [modulus, modulus, 2];
}

export function observation(modulus: number, { x, y, h }: Point): number[] {
  const hot = [x, modulus + y, 2 * modulus + (h > 0 ? 1 : 0)];
  return Array.from({ length: 2 * modulus + 2 }, (_, index) => Number(hot.includes(index)));
}
