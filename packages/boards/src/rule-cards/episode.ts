/** An episode, its wording and its rows. A family is one episode in four views, each with its own line order. */
import { HALT, s3 } from '@r12/worlds/permutation';
import type { Card } from '@r12/worlds/permutation';
import type { Oracle, Row, Span } from './format.ts';

export const RULES = 3;
/** Depth 8 and its HALT need nine slots. */
export const EVENTS = 9;
export const RECORDS = 1 + RULES + EVENTS;
export const DEPTHS = EVENTS - 1;
export const DEGREE = s3.laws.degree;

/** States and cards share these numbers. */
export const PERMUTATIONS: readonly Card[] = Array.from(s3.states, ({ roles }) => roles);

export interface Rule {
  readonly opcode: string;
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly card: number;
}

export interface Episode {
  readonly family: string;
  /** By role. */
  readonly entities: readonly string[];
  readonly initial: number;
  readonly rules: readonly Rule[];
  /** A rule slot for each event; null halts. */
  readonly events: readonly (number | null)[];
  readonly query: number;
}

/** Each kind of line in its two forms. */
const WORDING = {
  declaration: [
    { roles: 'P', order: 'A' },
    { roles: 'C', order: 'B' },
  ],
  rule: [
    { tag: 'K', arrow: '>' },
    { tag: 'M', arrow: '=>' },
  ],
  event: [
    { tag: 'T', halt: 'stop' },
    { tag: 'G', halt: 'end' },
  ],
  query: ['who', 'place'],
} as const;

export function permuted<Item>(permutation: number, items: readonly Item[]): Item[] {
  return PERMUTATIONS[permutation]!.map((position) => items[position]!);
}

export function oracleOf({ initial, rules, events, query }: Episode): Oracle {
  const word = events.map((slot) => (slot === null ? HALT : PERMUTATIONS[rules[slot]!.card]!));
  const { cursor, steps, terminal } = s3.run(s3.states.at(initial), word);
  const trajectory = [initial, ...steps.slice(0, cursor).map(({ state }) => s3.states.indexOf(state))];
  return { depth: cursor, trajectory, state: trajectory.at(-1)!, answer: terminal.roles[query]! };
}

/** The words of each record, by role. */
function recordsOf({ entities, initial, rules, events }: Episode, view: string): string[][] {
  const { roles, order } = WORDING.declaration[Number(view[0])]!;
  const rule = WORDING.rule[Number(view[1])]!;
  const event = WORDING.event[Number(view[2])]!;
  return [
    [roles, ...entities, '/', order, ...permuted(initial, entities)],
    ...rules.map(({ opcode, before, after }, slot) => [
      `${rule.tag}${slot + 1}`,
      opcode,
      ...before,
      rule.arrow,
      ...after,
    ]),
    ...events.map((used, slot) => [
      `${event.tag}${slot + 1}`,
      used === null ? event.halt : rules[used]!.opcode,
    ]),
  ];
}

/** A row with no oracle. `lineOrder` gives the role of each line. */
export function renderRow(episode: Episode, view: string, lineOrder: readonly number[]): Row {
  const { family, initial, rules, events } = episode;
  const records = recordsOf(episode, view);
  const words: Span[][] = [];
  let position = 0;
  for (const role of lineOrder) {
    // A space or a newline follows each word.
    words[role] = records[role]!.map(({ length }): Span => {
      position += length + 1;
      return [position - length - 1, position - 1];
    });
  }
  const query = `${WORDING.query[Number(view[3])]} ${episode.query + 1}`;
  const [declaration, ruleWords] = [words[0]!, words.slice(1, 1 + RULES)];
  return {
    id: `${family}-${view}`,
    family,
    view,
    program: lineOrder.map((role) => records[role]!.join(' ')).join('\n'),
    query,
    labels: {
      initial,
      cards: rules.map(({ card }) => card),
      references: events,
      halts: events.map((used) => Number(used === null)),
      query: episode.query,
    },
    spans: {
      lines: words.map((line) => [line[0]![0], line.at(-1)![1]]),
      bindings: declaration.slice(1, 1 + DEGREE),
      initialOrder: declaration.slice(-DEGREE),
      witnesses: ruleWords.flatMap((line) => [...line.slice(2, 2 + DEGREE), ...line.slice(-DEGREE)]),
      opcodes: words.slice(1).map((line, index) => (events[index - RULES] === null ? null : line[1]!)),
      query: [[query.length - 1, query.length]],
    },
  };
}

/** The same row, in the same view and line order, of an edited episode. It has an oracle if the row had one. */
export function editRow(row: Row, edit: (episode: Episode) => Episode): Row {
  const { family, program, labels, spans } = row;
  const name = (span: Span | null | undefined): string => program.slice(...span!);
  const symbols = spans.witnesses.map(name);
  const episode = edit({
    family,
    entities: spans.bindings.map(name),
    initial: labels.initial,
    rules: labels.cards.map((card, slot) => ({
      opcode: name(spans.opcodes[slot]),
      before: symbols.slice(2 * slot * DEGREE, (2 * slot + 1) * DEGREE),
      after: symbols.slice((2 * slot + 1) * DEGREE, (2 * slot + 2) * DEGREE),
      card,
    })),
    events: labels.references,
    query: labels.query,
  });
  const lineOrder = [...spans.lines.keys()].toSorted((a, b) => spans.lines[a]![0] - spans.lines[b]![0]);
  const edited = renderRow(episode, row.view, lineOrder);
  return row.oracle ? { ...edited, oracle: oracleOf(episode) } : edited;
}
