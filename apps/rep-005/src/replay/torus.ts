// The replay's own torus. It repeats the world's arithmetic on purpose: a mistake in code shared with
// the model under test would appear on both sides and cancel.

export const OPERATION_COUNT = 8;
export const LATENT_SIZE = 10;

export interface State {
  x: number;
  y: number;
  h: number;
}

export function stateIndex(modulus: number, { x, y, h }: State): number {
  return (x * modulus + y) * 2 + (h > 0 ? 1 : 0);
}

export function stateAt(modulus: number, index: number): State {
  const cell = Math.floor(index / 2);
  return { x: Math.floor(cell / modulus), y: cell % modulus, h: index % 2 === 1 ? 1 : -1 };
}

/** The exact state after a word's operations, applied from left to right. */
export function walk(modulus: number, start: State, operations: readonly number[]): State {
  const wrap = (value: number): number => (value + modulus) % modulus;
  let { x, y, h } = start;
  for (const operation of operations) {
    switch (operation) {
      case 0: // X
        x = wrap(x + 1);
        break;
      case 1: // Y
        y = wrap(y + 1);
        break;
      case 2: // Xinv
        x = wrap(x - 1);
        break;
      case 3: // R
        [x, y] = [wrap(-y), x];
        break;
      case 4: // Rinv
        [x, y] = [y, wrap(-x)];
        break;
      case 5: // S
        x = wrap(x + h);
        break;
      case 6: // H
        h = -h;
        break;
      case 7: // P
        y = 0;
        break;
    }
  }
  return { x, y, h };
}

function circlePoint(modulus: number, position: number): [number, number] {
  const angle = (2 * Math.PI * position) / modulus;
  return [Math.cos(angle), Math.sin(angle)];
}

/** The reference decoder's table, [modulus, 2]: cosine and sine, rounded to FP32. */
export function circleTable(modulus: number): Float32Array {
  const points = Array.from({ length: modulus }, (_, position) => circlePoint(modulus, position));
  return Float32Array.from(points.flat());
}

/** The supplied code `[1, h, cx, sx, cy, sy, hcx, hsx, hcy, hsy] * sqrt(10/6)`, rounded to FP32. */
export function encode(modulus: number, { x, y, h }: State): number[] {
  const spatial = [...circlePoint(modulus, x), ...circlePoint(modulus, y)];
  const features = [1, h, ...spatial, ...spatial.map((value) => h * value)];
  return features.map((value) => Math.fround(value * Math.sqrt(10 / 6)));
}
