/** Finds the truth of each row and prediction from its text, and holds every label and claim against it. */
import type { Packet, Reading, Row, Source } from '@r12/boards/rule-cards/format';
import { readSource, SourceError } from '@r12/boards/rule-cards/parser';
import type { Arm, Control, Prediction, Scores } from './contract.ts';
import type { Faults } from './faults.ts';
import { execute, malformedField, type Machine, type Output } from './machine.ts';
import { same } from './same.ts';

export interface ParsedRow {
  readonly id: string;
  readonly family: string;
  /** Absent if the row's text is unreadable. */
  readonly reading: Reading | undefined;
}

export type Marks = Readonly<Record<Exclude<keyof Scores, 'rows'>, boolean>>;

/** One row under one arm or control. Whatever is missing, unreadable or cannot be executed is absent. */
export interface Outcome {
  readonly row: ParsedRow;
  readonly prediction?: Prediction;
  /** Of the prediction's own source where it has one, and otherwise of the row. */
  readonly truth?: Reading;
  readonly output?: Output;
  readonly marks?: Marks;
}

const BOARD = 'the board';

function tryReading(source: Source, list: string, id: string, faults: Faults): Reading | undefined {
  try {
    return readSource(source);
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    faults.addAtRow(list, id, `the source is unreadable. ${error.message.replace(/\.$/, '')}`);
    return undefined;
  }
}

export function parseRows(rows: readonly Row[], faults: Faults): ParsedRow[] {
  const ids = new Set<string>();
  return rows.map((row) => {
    if (ids.has(row.id)) faults.addAtRow(BOARD, row.id, 'the id is repeated');
    ids.add(row.id);
    const reading = tryReading(row, BOARD, row.id, faults);
    const wrong = (['view', 'labels', 'spans', 'oracle'] as const).filter(
      (field) => reading && !same(row[field], reading[field]),
    );
    if (wrong.length > 0) faults.addAtRow(BOARD, row.id, `its text gives other ${wrong.join(', ')}`);
    return { id: row.id, family: row.family, reading };
  });
}

/** One for each row. A disordered list is one fault, and its predictions are then found by id. */
function align(
  list: string,
  predictions: readonly Prediction[],
  rows: readonly ParsedRow[],
  faults: Faults,
): readonly (Prediction | undefined)[] {
  const misplaced = rows.findIndex((row, index) => predictions[index]?.id !== row.id);
  if (misplaced >= 0) {
    const found = predictions[misplaced]?.id;
    const cause =
      found === undefined ? 'the predictions end before it' : `the prediction in its place is for ${found}`;
    faults.addAtRow(list, rows[misplaced]!.id, cause);
    const byId = new Map(predictions.map((prediction) => [prediction.id, prediction]));
    return rows.map((row) => byId.get(row.id));
  }
  const surplus = predictions[rows.length];
  if (surplus) faults.addAtRow(list, surplus.id, 'its prediction stands after that of the last row');
  return predictions;
}

function mark(predicted: Packet, output: Output | undefined, { labels, oracle }: Reading): Marks {
  const initial = predicted.initial === labels.initial;
  const cards = same(predicted.cards, labels.cards);
  const references =
    predicted.references.length === labels.references.length &&
    labels.references.every((rule, slot) => slot === oracle.depth || rule === predicted.references[slot]);
  const halts = same(predicted.halts, labels.halts);
  const query = predicted.query === labels.query;
  const packet = initial && cards && references && halts && query;
  const state = output?.state === oracle.state;
  const answer = output?.answer === oracle.answer;
  return {
    initial,
    cards,
    references,
    halts,
    query,
    packet,
    state,
    answer,
    joint: packet && state && answer,
  };
}

export function judge(
  list: Arm | Control,
  predictions: readonly Prediction[],
  rows: readonly ParsedRow[],
  machine: Machine,
  faults: Faults,
): Outcome[] {
  const aligned = align(list, predictions, rows, faults);
  return rows.map((row, index) => {
    const prediction = aligned[index];
    if (!prediction) return { row, truth: row.reading };
    const { source, packet } = prediction;
    const truth = source ? tryReading(source, list, row.id, faults) : row.reading;
    const malformed = malformedField(packet);
    if (malformed) faults.addAtRow(list, row.id, `the packet is not categorical in its ${malformed}`);
    const output = malformed ? undefined : execute(machine, packet);
    const marks = truth && mark(packet, output, truth);

    // A claim that cannot be recomputed has its cause counted already.
    const recomputed = { state: output?.state, answer: output?.answer, joint: output && marks?.joint };
    for (const claim of ['state', 'answer', 'joint'] as const) {
      if (recomputed[claim] !== undefined && recomputed[claim] !== prediction[claim]) {
        faults.addAtRow(
          list,
          row.id,
          `it claims ${claim} ${prediction[claim]}, which is ${recomputed[claim]}`,
        );
      }
    }
    return { row, prediction, truth, output, marks };
  });
}
