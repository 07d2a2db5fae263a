import { COLOURS, label, type Picture, shape } from './svg.ts';

const RADIUS = 16;
const GAP = 5;
const MOST_DRAWN_TOKENS = 5;

function drawTokens(centre: number, count: number): string[] {
  if (count > MOST_DRAWN_TOKENS) return [label(centre, RADIUS, count)];
  const orbit = count === 1 ? 0 : RADIUS * 0.45;
  return Array.from({ length: count }, (_, token) => {
    const angle = (2 * Math.PI * token) / count;
    const position = { cx: centre + orbit * Math.sin(angle), cy: RADIUS - orbit * Math.cos(angle) };
    return shape('circle', { ...position, r: 3.5, fill: COLOURS.filled });
  });
}

/** A net's places with their tokens. Those that differ from `previous` are outlined. */
export function drawPlaces(marking: readonly number[], previous: readonly number[] | undefined): Picture {
  const shapes = marking.flatMap((count, place) => {
    const centre = RADIUS + place * (2 * RADIUS + GAP);
    const changed = previous !== undefined && previous[place] !== count;
    const outline = { stroke: changed ? COLOURS.changed : COLOURS.muted, 'stroke-width': changed ? 2 : 1 };
    return [
      shape('circle', { cx: centre, cy: RADIUS, r: RADIUS, fill: COLOURS.empty, ...outline }),
      ...drawTokens(centre, count),
      label(centre, 2 * RADIUS + 9, `P${place}`, { fill: COLOURS.muted, 'font-size': 10 }),
    ];
  });
  return { width: marking.length * (2 * RADIUS + GAP) - GAP, height: 2 * RADIUS + 16, shapes };
}
