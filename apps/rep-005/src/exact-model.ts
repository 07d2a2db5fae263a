/** The code moved by exact linear maps in float64, and the two crippled codes that the controls must reject. */
import { circlePoint, CODE_AXES, fourierCode } from '@r12/models/host';
import type { Model } from '@r12/worlds';
import type { TorusOperation, TorusState } from '@r12/worlds/torus';

export type TorusModel = Model<TorusState, TorusOperation, number[]>;
type Code = [number, number, number, number, number, number, number, number, number, number];

function stepCode(modulus: number, code: number[], operation: TorusOperation): number[] {
  const [one, h, cx, sx, cy, sy, hcx, hsx, hcy, hsy] = code as Code;
  const [cos, sin] = circlePoint(modulus, 1);
  const turn = (c: number, s: number, sign = 1): number[] => [
    cos * c - sign * sin * s,
    cos * s + sign * sin * c,
  ];
  switch (operation) {
    case 'X':
      return [one, h, ...turn(cx, sx), cy, sy, ...turn(hcx, hsx), hcy, hsy];
    case 'Y':
      return [one, h, cx, sx, ...turn(cy, sy), hcx, hsx, ...turn(hcy, hsy)];
    case 'Xinv':
      return [one, h, ...turn(cx, sx, -1), cy, sy, ...turn(hcx, hsx, -1), hcy, hsy];
    case 'R':
      return [one, h, cy, -sy, cx, sx, hcy, -hsy, hcx, hsx];
    case 'Rinv':
      return [one, h, cy, sy, cx, -sx, hcy, hsy, hcx, -hsx];
    case 'S': {
      // A turn by h steps is linear only because the code holds the products with h.
      const [plain, signed] = [
        [cos * cx - sin * hsx, cos * sx + sin * hcx],
        [cos * hcx - sin * sx, cos * hsx + sin * cx],
      ];
      return [one, h, ...plain, cy, sy, ...signed, hcy, hsy];
    }
    case 'H':
      return [one, -h, cx, sx, cy, sy, -hcx, -hsx, -hcy, -hsy];
    case 'P':
      return [one, h, cx, sx, one, 0, hcx, hsx, h, 0];
  }
}

export function exactModel(modulus: number): TorusModel {
  const position = (code: number[], axis: number): number =>
    (Math.round((Math.atan2(code[axis + 1]!, code[axis]!) * modulus) / (2 * Math.PI)) + modulus) % modulus;
  return {
    encode: (state) => fourierCode(modulus, state),
    step: (code, operation) => stepCode(modulus, code, operation),
    decode: (code) => ({
      x: position(code, CODE_AXES.x),
      y: position(code, CODE_AXES.y),
      h: code[CODE_AXES.context]! > 0 ? 1 : -1,
    }),
  };
}

/** Every feature that holds h is zero. */
export function withoutContext(modulus: number): TorusModel {
  return { ...exactModel(modulus), encode: ({ x, y }) => fourierCode(modulus, { x, y, h: 0 }) };
}

/** All branches of all relations agree, and nothing is known. */
export function constantCode(modulus: number): TorusModel {
  const code = fourierCode(modulus, { x: 0, y: 0, h: 1 });
  return { ...exactModel(modulus), encode: () => code, step: () => code };
}
