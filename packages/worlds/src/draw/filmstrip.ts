/** A run as a strip of frames: each state under the operation that led to it. */
import type { WorldDefinition } from '../core/definition.ts';
import { describeOutcome, endsRun } from '../core/outcomes.ts';
import type { Transition } from '../plain.ts';
import { COLOURS, label, largest, type Picture, place, textWidth } from './svg.ts';

interface Run<State, Operation> {
  readonly initial: State;
  readonly word: readonly Operation[];
  readonly steps: readonly Transition<State>[];
}

interface Frame {
  readonly heading: string;
  readonly picture: Picture;
  readonly notes: readonly string[];
  readonly noteColour: string;
}

const MOST_STEPS = 63;
const PAGE_WIDTH = 900;
const GAP = 26;
const LINE = 22;
const NOTE_LINE = 16;

function framesOf<State, Operation>(
  { draw, operations }: WorldDefinition<State, Operation, unknown, unknown>,
  { initial, word, steps }: Run<State, Operation>,
): Frame[] {
  const later = steps.slice(0, MOST_STEPS).map((step, position) => ({
    heading: `step ${position + 1}: ${operations.format(word[position]!)}`,
    picture: draw(step.state, steps[position - 1]?.state ?? initial),
    notes: step.outcome === 'applied' ? [] : describeOutcome(step).split(' '),
    noteColour: endsRun(step.outcome) ? COLOURS.stopped : COLOURS.muted,
  }));
  return [{ heading: 'start', picture: draw(initial), notes: [], noteColour: COLOURS.muted }, ...later];
}

export function drawFilmstrip<State, Operation>(
  definition: WorldDefinition<State, Operation, unknown, unknown>,
  run: Run<State, Operation>,
): Picture {
  const frames = framesOf(definition, run);
  const frameWidth = largest(
    frames.flatMap(({ heading, picture, notes }) => [picture.width, ...[heading, ...notes].map(textWidth)]),
  );
  const pictureHeight = largest(frames.map(({ picture }) => picture.height));
  const rowHeight =
    LINE + pictureHeight + NOTE_LINE * largest(frames.map(({ notes }) => notes.length)) + GAP / 2;
  const columns = Math.min(frames.length, Math.max(1, Math.floor((PAGE_WIDTH + GAP) / (frameWidth + GAP))));

  const shapes = frames.flatMap(({ heading, picture, notes, noteColour }, position) => {
    const left = (position % columns) * (frameWidth + GAP);
    const top = Math.floor(position / columns) * rowHeight;
    const middle = left + frameWidth / 2;
    return [
      label(middle, top + 8, heading, { 'font-weight': 'bold' }),
      place(picture, middle - picture.width / 2, top + LINE),
      ...notes.map((note, line) =>
        label(middle, top + LINE + picture.height + 10 + line * NOTE_LINE, note, { fill: noteColour }),
      ),
      left > 0 ? label(left - GAP / 2, top + LINE + pictureHeight / 2, '→', { fill: COLOURS.muted }) : '',
    ];
  });

  const width = columns * (frameWidth + GAP) - GAP;
  const height = Math.ceil(frames.length / columns) * rowHeight - GAP / 2;
  const omitted = run.steps.length - MOST_STEPS;
  if (omitted <= 0) return { width, height, shapes };
  const footer = label(width / 2, height + LINE / 2, `${omitted} more not drawn`, { fill: COLOURS.muted });
  return { width, height: height + LINE, shapes: [...shapes, footer] };
}
