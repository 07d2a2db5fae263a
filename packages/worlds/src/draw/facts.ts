import type { HornState } from '../plain.ts';
import { COLOURS, label, largest, type Picture, shape, textWidth, tint } from './svg.ts';

const CHIP_HEIGHT = 20;
const GAP = 4;
const MOST_CHIPS = 60;

interface Naming {
  format(atom: number): string;
  predicateOf(atom: number): number;
}

/** One chip a fact, tinted by predicate. New facts are outlined, and hidden ones are dashed and grey. */
export function drawFacts(atoms: Naming, state: HornState, previous: HornState | undefined): Picture {
  const facts = [...state.visible, ...state.hidden];
  const drawn = facts.slice(0, MOST_CHIPS);
  const known = new Set(previous ? [...previous.visible, ...previous.hidden] : facts);
  const chipWidth = largest(drawn.map((atom) => textWidth(atoms.format(atom)))) + 10;
  const columns = Math.min(drawn.length, drawn.length > 12 ? 3 : 2);
  const shapes = drawn.flatMap((atom, position) => {
    const x = (position % columns) * (chipWidth + GAP);
    const y = Math.floor(position / columns) * (CHIP_HEIGHT + GAP);
    const isHidden = position >= state.visible.length;
    const style = {
      fill: isHidden ? 'none' : tint(atoms.predicateOf(atom)),
      stroke: known.has(atom) ? COLOURS.line : COLOURS.changed,
      'stroke-width': known.has(atom) ? 1 : 2,
      'stroke-dasharray': isHidden ? '3 2' : 'none',
    };
    const ink = { fill: isHidden ? COLOURS.muted : COLOURS.ink };
    return [
      shape('rect', { x, y, width: chipWidth, height: CHIP_HEIGHT, rx: 4, ...style }),
      label(x + chipWidth / 2, y + CHIP_HEIGHT / 2, atoms.format(atom), ink),
    ];
  });
  const width = columns * (chipWidth + GAP) - GAP;
  const height = drawn.length > 0 ? Math.ceil(drawn.length / columns) * (CHIP_HEIGHT + GAP) - GAP : 0;
  if (facts.length > 0 && facts.length === drawn.length) return { width, height, shapes };

  const note = facts.length === 0 ? 'no facts' : `${facts.length - drawn.length} more`;
  const fullWidth = Math.max(width, textWidth(note));
  shapes.push(label(fullWidth / 2, height + CHIP_HEIGHT / 2, note, { fill: COLOURS.muted }));
  return { width: fullWidth, height: height + CHIP_HEIGHT, shapes };
}
