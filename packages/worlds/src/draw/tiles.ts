import { COLOURS, label, largest, type Picture, shape, textWidth, tint } from './svg.ts';

const TILE = 24;
const GAP = 3;

/** A row of tiles, each tinted by its item's number. Those that differ from `previous` are outlined. */
export function drawTiles<Item extends string | number>(
  items: readonly Item[],
  previous: readonly Item[] | undefined,
  numberOf: (item: Item) => number = Number,
): Picture {
  const width = Math.max(TILE, largest(items.map((item) => textWidth(String(item)))) + 12);
  const shapes = items.flatMap((item, position) => {
    const x = position * (width + GAP);
    const changed = previous !== undefined && previous[position] !== item;
    const outline = { stroke: changed ? COLOURS.changed : COLOURS.line, 'stroke-width': changed ? 2 : 1 };
    return [
      shape('rect', { x, width, height: TILE, rx: 4, fill: tint(numberOf(item)), ...outline }),
      label(x + width / 2, TILE / 2, item),
      label(x + width / 2, TILE + 8, position, { fill: COLOURS.muted, 'font-size': 9 }),
    ];
  });
  return { width: items.length * (width + GAP) - GAP, height: TILE + 14, shapes };
}
