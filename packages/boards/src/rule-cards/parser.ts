/**
 * The auditing parser: reads a rule-card source from its text alone, and runs it.
 * It checks the generator, so it shares only types with it.
 */
import type { Oracle, Reading, Source, Span } from './format.ts';

/** A source outside the grammar. The message names the line and the cause. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
}

const RULES = 3;
const EVENTS = 9;
const LINES = 1 + RULES + EVENTS;
const NAME_BYTES = 9;
/** A name and the space after it. */
const NAME_STRIDE = NAME_BYTES + 1;
/** Where the opcode of a rule or an event starts, after its letter, its digit and a space. */
const OPCODE_COLUMN = 3;

const PERMUTATIONS: readonly (readonly [number, number, number])[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

/** In lexicographic order each first entry owns two numbers, and the higher one has a falling tail. */
function numberOf(first: number, second: number, third: number): number {
  return 2 * first + (second > third ? 1 : 0);
}

interface Syntax {
  readonly kind: 'declaration' | 'rule' | 'event';
  readonly form: number;
  /** The role of slot 0, as an index into the spans of the lines. */
  readonly firstRole: number;
  readonly pattern: RegExp;
  readonly expected: string;
}

function defineSyntax(kind: Syntax['kind'], form: number, ...templates: string[]): Syntax {
  const slots = kind === 'rule' ? RULES : EVENTS;
  const alternatives = templates
    .join('|')
    .replaceAll('k ', `[1-${slots}] `)
    .replace(/\b[nos]\b/g, '$&[0-9a-f]{8}');
  const quoted = templates.map((template) => `"${template}"`).join(' or ');
  const digit = kind === 'declaration' ? '' : `k is 1 to ${slots} and `;
  return {
    kind,
    form,
    firstRole: { declaration: 0, rule: 1, event: 1 + RULES }[kind],
    pattern: new RegExp(`^(?:${alternatives})$`),
    expected: `${quoted}, where ${digit}a name is its kind letter and 8 lower-case hex digits`,
  };
}

const SYNTAX_BY_LETTER: ReadonlyMap<string, Syntax> = new Map([
  ['P', defineSyntax('declaration', 0, 'P n n n / A n n n')],
  ['C', defineSyntax('declaration', 1, 'C n n n / B n n n')],
  ['K', defineSyntax('rule', 0, 'Kk o s s s > s s s')],
  ['M', defineSyntax('rule', 1, 'Mk o s s s => s s s')],
  ['T', defineSyntax('event', 0, 'Tk o', 'Tk stop')],
  ['G', defineSyntax('event', 1, 'Gk o', 'Gk end')],
]);

/** A line that fits its syntax, so that each of its words stands at a known column. */
interface Line {
  /** From 1, in the order of the text. */
  readonly number: number;
  readonly start: number;
  readonly text: string;
  readonly syntax: Syntax;
}

function quote(text: string): string {
  return JSON.stringify(text.length > 100 ? `${text.slice(0, 100)}...` : text);
}

function refuse(line: Pick<Line, 'number' | 'text'>, cause: string): never {
  throw new SourceError(`Line ${line.number} (${quote(line.text)}): ${cause}.`);
}

/** The declaration, the rules by slot and the events by slot. Thirteen lines without a repeat fill every role. */
function linesByRole(program: string): Line[] {
  const texts = program.split('\n', LINES + 1);
  if (texts.length > LINES) {
    refuse(
      { number: LINES + 1, text: texts[LINES]! },
      `a program has ${LINES} lines, and no newline after the last`,
    );
  }
  if (texts.length < LINES) {
    throw new SourceError(`Line ${texts.length + 1} is missing: a program has ${LINES} lines.`);
  }
  const lines = Array<Line>(LINES);
  let start = 0;
  let number = 1;
  for (const text of texts) {
    const syntax = SYNTAX_BY_LETTER.get(text.charAt(0));
    if (!syntax) refuse({ number, text }, 'a line starts with P, C, K, M, T or G');
    const line = { number, start, text, syntax };
    if (!syntax.pattern.test(text)) refuse(line, `expected ${syntax.expected}`);
    const role = syntax.kind === 'declaration' ? 0 : syntax.firstRole + Number(text[1]) - 1;
    const earlier = lines[role];
    if (earlier) refuse(line, `line ${earlier.number} already gives this ${syntax.kind}`);
    lines[role] = line;
    start += text.length + 1;
    number += 1;
  }
  return lines;
}

function sharedForm(lines: readonly Line[]): number {
  const first = lines[0]!;
  const other = lines.find((line) => line.syntax !== first.syntax);
  if (other) refuse(other, `all ${first.syntax.kind}s have one form, and line ${first.number} has the other`);
  return first.syntax.form;
}

function nameAt(line: Line, column: number): string {
  return line.text.slice(column, column + NAME_BYTES);
}

function spanAt(line: Line, column: number): Span {
  return [line.start + column, line.start + column + NAME_BYTES];
}

interface Reordering {
  /** In their first order. */
  readonly names: readonly string[];
  /** The p with after[j] = before[p[j]]. */
  readonly permutation: number;
  /** Three before, then three after. */
  readonly spans: readonly Span[];
}

/** Three distinct names from `column` on, and the same three at the end of the line. */
function readReordering(line: Line, column: number): Reordering {
  const afterColumn = line.text.length + 1 - 3 * NAME_STRIDE;
  const names: string[] = [];
  const order: number[] = [];
  const spans: Span[] = [];
  for (let position = 0; position < 3; position++) {
    const name = nameAt(line, column + position * NAME_STRIDE);
    if (names.includes(name)) refuse(line, `${name} is repeated among the first three names`);
    names.push(name);
    spans.push(spanAt(line, column + position * NAME_STRIDE));
  }
  for (let position = 0; position < 3; position++) {
    const name = nameAt(line, afterColumn + position * NAME_STRIDE);
    const origin = names.indexOf(name);
    if (origin < 0) refuse(line, `${name} is not one of ${names.join(', ')}`);
    if (order.includes(origin)) refuse(line, `${name} is repeated among the last three names`);
    order.push(origin);
    spans.push(spanAt(line, afterColumn + position * NAME_STRIDE));
  }
  return { names, permutation: numberOf(order[0]!, order[1]!, order[2]!), spans };
}

interface Rules {
  readonly opcodes: string[];
  readonly symbols: string[];
  readonly cards: number[];
  readonly witnesses: Span[];
}

function readRules(lines: readonly Line[]): Rules {
  const rules: Rules = { opcodes: [], symbols: [], cards: [], witnesses: [] };
  for (const line of lines) {
    const opcode = nameAt(line, OPCODE_COLUMN);
    const earlier = rules.opcodes.indexOf(opcode);
    if (earlier >= 0) refuse(line, `line ${lines[earlier]!.number} already defines ${opcode}`);
    const witness = readReordering(line, OPCODE_COLUMN + NAME_STRIDE);
    rules.opcodes.push(opcode);
    rules.symbols.push(...witness.names);
    rules.cards.push(witness.permutation);
    rules.witnesses.push(...witness.spans);
  }
  return rules;
}

/** Both halt words are shorter than a name. */
function isHalt(line: Line): boolean {
  return line.syntax.kind === 'event' && line.text.length < OPCODE_COLUMN + NAME_BYTES;
}

function readReferences(lines: readonly Line[], opcodes: readonly string[]): (number | null)[] {
  const [halt, secondHalt] = lines.filter(isHalt);
  if (!halt) refuse(lines[EVENTS - 1]!, 'this is the last event, and none halts');
  if (secondHalt) refuse(secondHalt, `only one event halts, and line ${halt.number} does already`);
  return lines.map((line) => {
    if (line === halt) return null;
    const reference = opcodes.indexOf(nameAt(line, OPCODE_COLUMN));
    if (reference < 0) refuse(line, 'no rule defines this opcode');
    return reference;
  });
}

function run(
  initial: number,
  cards: readonly number[],
  references: readonly (number | null)[],
  query: number,
): Oracle {
  const trajectory = [initial];
  let state = initial;
  for (const reference of references) {
    if (reference === null) break;
    const roles = PERMUTATIONS[state]!;
    const card = PERMUTATIONS[cards[reference]!]!;
    state = numberOf(roles[card[0]]!, roles[card[1]]!, roles[card[2]]!);
    trajectory.push(state);
  }
  return { depth: trajectory.length - 1, trajectory, state, answer: PERMUTATIONS[state]![query]! };
}

/** Parses and runs a source. Throws a `SourceError` for anything outside the grammar. */
export function readSource(source: Source): Reading {
  const lines = linesByRole(source.program);
  const declarationLine = lines[0]!;
  const ruleLines = lines.slice(1, 1 + RULES);
  const eventLines = lines.slice(1 + RULES);
  if (!/^(?:who|place) [1-3]$/.test(source.query)) {
    throw new SourceError(
      `The query (${quote(source.query)}): expected "who k" or "place k", where k is 1 to 3.`,
    );
  }
  const queryForm = source.query.startsWith('who') ? 0 : 1;
  const view = `${declarationLine.syntax.form}${sharedForm(ruleLines)}${sharedForm(eventLines)}${queryForm}`;

  const declaration = readReordering(declarationLine, 'P '.length);
  const { opcodes, symbols, cards, witnesses } = readRules(ruleLines);
  const references = readReferences(eventLines, opcodes);
  const halts = references.map((reference) => (reference === null ? 1 : 0));
  const query = Number(source.query.at(-1)) - 1;
  return {
    view,
    entities: declaration.names,
    opcodes,
    symbols,
    labels: { initial: declaration.permutation, cards, references, halts, query },
    spans: {
      lines: lines.map((line) => [line.start, line.start + line.text.length]),
      bindings: declaration.spans.slice(0, 3),
      initialOrder: declaration.spans.slice(3),
      witnesses,
      opcodes: lines.slice(1).map((line) => (isHalt(line) ? null : spanAt(line, OPCODE_COLUMN))),
      query: [[source.query.length - 1, source.query.length]],
    },
    oracle: run(declaration.permutation, cards, references, query),
  };
}
