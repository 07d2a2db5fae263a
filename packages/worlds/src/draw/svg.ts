/** The few SVG shapes that the worlds are drawn with. Every text and attribute is escaped here. */

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly string[];
}

type Attributes = Record<string, string | number>;

export const COLOURS = {
  paper: '#ffffff',
  ink: '#1f2937',
  muted: '#6b7280',
  line: '#cbd5e1',
  empty: '#f1f5f9',
  filled: '#2563eb',
  changed: '#ea580c',
  stopped: '#b91c1c',
};

const TINTS = ['#dbeafe', '#fde68a', '#bbf7d0', '#fbcfe8', '#ddd6fe', '#fed7aa', '#a5f3fc', '#e5e7eb'];
const CHARACTER_WIDTH = 7.3;
const MARGIN = 8;

export function tint(index: number): string {
  return TINTS[index % TINTS.length]!;
}

export function textWidth(text: string): number {
  return Math.ceil(text.length * CHARACTER_WIDTH);
}

export function largest(values: readonly number[]): number {
  return values.reduce((most, value) => Math.max(most, value), 0);
}

function escape(value: string | number): string {
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  return value.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function shape(name: string, attributes: Attributes, markup = ''): string {
  const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${escape(value)}"`);
  return `<${name}${pairs.join('')}${markup ? `>${markup}</${name}>` : '/>'}`;
}

/** Text centred on a point. */
export function label(x: number, y: number, text: string | number, attributes: Attributes = {}): string {
  return shape('text', { x, y: y + 4, ...attributes }, escape(text));
}

export function place(picture: Picture, x: number, y: number): string {
  return shape('g', { transform: `translate(${escape(x)} ${escape(y)})` }, picture.shapes.join(''));
}

/** The picture on its own white page, so that it reads in dark notebooks too. */
export function toSvg(picture: Picture, title: string): string {
  const width = picture.width + 2 * MARGIN;
  const height = picture.height + 2 * MARGIN;
  const page = shape('rect', { width, height, rx: 6, fill: COLOURS.paper });
  return shape(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      role: 'img',
      width,
      height,
      viewBox: `0 0 ${escape(width)} ${escape(height)}`,
      fill: COLOURS.ink,
      'font-family': 'ui-monospace, Menlo, Consolas, monospace',
      'font-size': 12,
      'text-anchor': 'middle',
    },
    shape('title', {}, escape(title)) + page + place(picture, MARGIN, MARGIN),
  );
}
