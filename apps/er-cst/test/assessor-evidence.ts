/** Evidence from a flawless compiler, for the assessor's tests to spoil. It uses nothing of the generator. */
import { readSource } from '@r12/boards/rule-cards/parser';

const ORDERS = ['012', '021', '102', '120', '201', '210'];
const reorder = (items, order) => [...ORDERS[order]].map((index) => items[index]);
export const names = (letter, first, count) =>
  Array.from({ length: count }, (_, index) => letter + (first + index).toString(16).padStart(8, '0'));
export const rightMotor = (state, card) => ORDERS.indexOf(reorder(ORDERS[state], card).join(''));
export const rightReader = (state, position) => Number(ORDERS[state][position]);
export const nextRule = (rule) => (rule === null ? null : (rule + 1) % 3);

/** One hidden unit for each cell, which fires on that cell alone. */
export function networkOf(cell, choices) {
  const units = Array.from({ length: 6 * choices }, (_, unit) => [
    Math.floor(unit / choices),
    unit % choices,
  ]);
  const oneHot = (hot, length) => Array.from({ length }, (_, index) => (index === hot ? 10 : 0));
  return {
    hiddenWeight: units.flatMap(([state, choice]) => [...oneHot(state, 6), ...oneHot(choice, choices)]),
    hiddenBias: units.map(() => -15),
    outputWeight: oneHot(-1, choices).flatMap((_, output) =>
      units.map((unit) => Number(cell(...unit) === output)),
    ),
    outputBias: oneHot(-1, choices),
  };
}

export function episodeOf(index) {
  return {
    ask: index % 2 === 0 ? 'who' : 'place',
    entities: names('n', 3 * index, 3),
    opcodes: names('o', 3 * index, 3),
    symbols: names('s', 9 * index, 9),
    initial: index % 6,
    cards: [1, 3, (index + 2) % 6],
    references: [0, 1, 2, 1, 0, 2, 2, 0, 1].with([2, 2, 0, 8][index % 4], null),
    query: index % 3,
  };
}

export function render({ ask, entities, opcodes, symbols, initial, cards, references, query }) {
  const rules = opcodes.map((opcode, slot) => {
    const before = symbols.slice(3 * slot, 3 * slot + 3);
    return [`K${slot + 1}`, opcode, ...before, '>', ...reorder(before, cards[slot])];
  });
  const events = references.map((rule, slot) => [`T${slot + 1}`, opcodes[rule] ?? 'stop']);
  const lines = [...events, ['P', ...entities, '/', 'A', ...reorder(entities, initial)], ...rules];
  return { program: lines.map((words) => words.join(' ')).join('\n'), query: `${ask} ${query + 1}` };
}

export const EDITS = {
  'witness-rename': (episode) => ({ ...episode, symbols: names('s', 0xf0000000, 9) }),
  'opcode-rename': (episode) => ({ ...episode, opcodes: names('o', 0xf0000000, 3) }),
  'storage-reindex': (episode) => ({
    ...episode,
    opcodes: reorder(episode.opcodes, 4),
    symbols: [...episode.symbols.slice(6), ...episode.symbols.slice(0, 6)],
    cards: reorder(episode.cards, 4),
    references: episode.references.map(nextRule),
  }),
  'post-halt-suffix': (episode) => ({
    ...episode,
    references: episode.references.map((rule, slot, all) =>
      slot > all.indexOf(null) ? nextRule(rule) : rule,
    ),
  }),
  'witness-corruption': (episode) => ({ ...episode, cards: episode.cards.with(1, 5) }),
};

/** A prediction of `packet`, or of the truth, whose claims are honest under right tables. */
export function predict(id, source, packet?) {
  const { labels } = readSource(source);
  const { initial, cards, references, halts, query } = packet ?? labels;
  const applied = references.slice(0, halts.includes(1) ? halts.indexOf(1) : 9);
  const state = applied.reduce((before, rule) => rightMotor(before, cards[rule]), initial);
  const joint = JSON.stringify(packet ?? labels) === JSON.stringify(labels);
  return { id, packet: packet ?? labels, state, answer: rightReader(state, query), joint };
}

export function predictEdited(id, episode) {
  const source = render(episode);
  return { ...predict(id, source), source };
}

/** Rows r0, r1, ... in families of two, which halt at 2, 2, 0, 8 and so on. */
export function flawlessEvidence(count = 4) {
  const rows = Array.from({ length: count }, (_, index) => {
    const source = render(episodeOf(index));
    const { view, labels, spans, oracle } = readSource(source);
    return { id: `r${index}`, family: `f${index >> 1}`, ...source, view, labels, spans, oracle };
  });
  const pointersOf = (spans) =>
    Object.fromEntries(
      Object.keys(spans).map((family) => [family, spans[family].map((span) => span?.[0] ?? 0)]),
    );
  const arm = () => rows.map((row) => ({ ...predict(row.id, row), pointers: pointersOf(row.spans) }));
  const control = (packetOf) => rows.map((row, index) => predict(row.id, row, packetOf(row.labels, index)));
  const edited = Object.entries(EDITS).map(([name, edit]) => [
    name,
    rows.map((row, index) => predictEdited(row.id, edit(episodeOf(index)))),
  ]);
  const zeros = Array(9).fill(0);
  return {
    rows,
    motor: networkOf(rightMotor, 6),
    reader: networkOf(rightReader, 3),
    arms: { treatment: arm(), 'family-deranged': arm(), 'equality-ablated': arm() },
    controls: {
      ...Object.fromEntries(edited),
      'opcode-deranged': control((labels) => ({ ...labels, references: labels.references.map(nextRule) })),
      'source-free': control((labels) => ({ ...labels, cards: [0, 0, 0] })),
      'uniform-packet': control(() => ({
        initial: 0,
        cards: [0, 0, 0],
        references: zeros,
        halts: zeros,
        query: 0,
      })),
      'shuffled-packet': control((_, index) => rows[(index + 2) % count].labels),
      'gold-packet': control((labels) => labels),
    },
  };
}
