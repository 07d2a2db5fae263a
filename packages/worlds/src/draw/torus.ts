import type { TorusState } from '../plain.ts';
import { COLOURS, label, type Picture, shape, textWidth } from './svg.ts';

const SIDE = 124;
const MOST_RULED_CELLS = 40;

/** The torus cut open, with y upward. The marker points the way that S moves; a ring marks the state before. */
export function drawTorus(
  modulus: number,
  caption: string,
  state: TorusState,
  previous?: TorusState,
): Picture {
  const width = Math.max(SIDE, textWidth(caption));
  const left = (width - SIDE) / 2;
  const cell = SIDE / modulus;
  const centreOf = ({ x, y }: TorusState): { cx: number; cy: number } => ({
    cx: left + (x + 0.5) * cell,
    cy: SIDE - (y + 0.5) * cell,
  });
  const rules = Array.from({ length: modulus <= MOST_RULED_CELLS ? modulus - 1 : 0 }, (_, line) => {
    const offset = (line + 1) * cell;
    return `M${(left + offset).toFixed(1)} 0v${SIDE}M${left} ${offset.toFixed(1)}h${SIDE}`;
  });
  const { cx, cy } = centreOf(state);
  const marker = `M${cx.toFixed(1)} ${cy.toFixed(1)}m${6 * state.h} 0l${-10 * state.h} -5v10z`;
  return {
    width,
    height: SIDE + 20,
    shapes: [
      shape('rect', { x: left, width: SIDE, height: SIDE, fill: COLOURS.empty, stroke: COLOURS.line }),
      shape('path', { d: rules.join(''), stroke: COLOURS.line, 'stroke-width': 0.4 }),
      previous ? shape('circle', { ...centreOf(previous), r: 4, fill: 'none', stroke: COLOURS.muted }) : '',
      shape('path', { d: marker, fill: state.h > 0 ? COLOURS.filled : COLOURS.changed }),
      label(width / 2, SIDE + 12, caption),
    ],
  };
}
