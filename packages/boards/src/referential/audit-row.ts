/** What can be wrong with one row, taken alone. */
import type { OffsetTokenizer } from '@r12/text';
import { execute, executeBySwaps } from './machine.ts';
import { type Role, ROLES, type Row } from './row.ts';
import { withTokens } from './write.ts';

function* executionFaults({ initial_order: names, program, query, ...row }: Row): Generator<string> {
  const stranger = program.find(({ entity }) => !names.includes(entity));
  if (new Set(names).size !== 3) return yield 'initial_order repeats a name';
  if (stranger) return yield `the program moves "${stranger.entity}", which is not in initial_order`;
  const [moved, swapped] = [execute(names, program), executeBySwaps(names, program)];
  if (moved.join() !== swapped.join()) yield `the executors disagree: ${moved} and ${swapped}`;
  if (moved.join() !== row.terminal_order.join()) {
    yield `terminal_order is ${row.terminal_order}, but the program gives ${moved}`;
  }
  if (moved[query.position] !== row.answer) {
    yield `answer is "${row.answer}", but the program gives "${moved[query.position]}"`;
  }
}

/** In the order of `ROLES`. Any word may name a direction. */
function expectedTexts({ initial_order, program, query }: Row): (string | undefined)[] {
  const operations = program.flatMap(({ entity, amount }) => [undefined, entity, String(amount)]);
  return [...initial_order, ...operations, String(query.position + 1)];
}

export function rolesInTextOrder({ spans }: Row): Role[] {
  return ROLES.toSorted((first, second) => spans[first].start - spans[second].start);
}

const ENDS_IN_A_WORD = /\w-?$/;
const STARTS_IN_A_WORD = /^-?\w/;

function* spanFaults(row: Row): Generator<string> {
  const { question, spans } = row;
  const expected = expectedTexts(row);
  for (const [index, role] of ROLES.entries()) {
    const { start, end, text } = spans[role];
    if (end - start !== text.length || !question.startsWith(text, start)) {
      yield `span ${role} says "${text}", but ${start} to ${end} holds "${question.slice(start, end)}"`;
    } else if (text !== (expected[index] ?? text)) {
      yield `span ${role} holds "${text}", but the row's fields give "${expected[index]}"`;
    } else if (
      ENDS_IN_A_WORD.test(question.slice(Math.max(0, start - 2), start)) ||
      STARTS_IN_A_WORD.test(question.slice(end, end + 2)) ||
      text !== text.trim()
    ) {
      yield `span ${role} does not start and end with a whole word`;
    }
  }
}

/** A span can hold the right word and still mark the wrong mention of it. */
function* mentionFaults(row: Row): Generator<string> {
  const { question, spans } = row;
  const ordered = rolesInTextOrder(row);
  for (let index = 1; index < ordered.length; index++) {
    const [before, role] = [ordered[index - 1]!, ordered[index]!];
    if (spans[role].start < spans[before].end) yield `spans ${before} and ${role} overlap`;
  }
  const lineOf = (role: Role): number => question.lastIndexOf('\n', spans[role].start);
  for (const first of [3, 6]) {
    const [kind, entity, literal] = ROLES.slice(first, first + 3) as [Role, Role, Role];
    if (lineOf(entity) !== lineOf(kind) || lineOf(literal) !== lineOf(kind)) {
      yield `spans ${kind}, ${entity} and ${literal} are not on one line`;
    }
  }
}

/** Without the tokenizer, the token fields can only be held against each other. */
function* recordedTokenFaults({ spans, token_count: count, token_bag: bag }: Row): Generator<string> {
  if (bag && count !== undefined && bag.reduce((total, [, times]) => total + times, 0) !== count) {
    yield `token_bag does not add up to token_count, ${count}`;
  }
  const inBag = bag && new Set(bag.map(([id]) => id));
  for (const role of ROLES) {
    const { token_positions: positions, token_ids: ids } = spans[role];
    const inSequence = (position: number, index: number): boolean =>
      position === positions![0]! + index && position < (count ?? Infinity);
    if (positions && (positions.length === 0 || !positions.every(inSequence))) {
      yield `span ${role}: token_positions are not a run of the row's tokens`;
    }
    if (positions && ids && positions.length !== ids.length) {
      yield `span ${role}: token_positions and token_ids differ in length`;
    }
    if (inBag && ids?.some((id) => !inBag.has(id))) yield `span ${role}: a token id is not in token_bag`;
  }
}

function* tokenizerFaults(row: Row, tokenizer: OffsetTokenizer): Generator<string> {
  const fresh = withTokens(row, tokenizer);
  const differs = (recorded: unknown, own: unknown): boolean =>
    recorded !== undefined && String(recorded) !== String(own);
  const fields = (['token_count', 'token_ids_sha256', 'token_bag'] as const).filter((field) =>
    differs(row[field], fresh[field]),
  );
  const spans = ROLES.filter((role) =>
    (['token_positions', 'token_ids'] as const).some((field) =>
      differs(row.spans[role][field], fresh.spans[role][field]),
    ),
  );
  const all = [...fields, ...spans.map((role) => `span ${role}`)];
  if (all.length > 0) yield `the tokenizer gives other tokens than ${all.join(', ')}`;
}

/** With a tokenizer, the recorded token fields must be that tokenizer's. */
export function rowFaults(row: Row, tokenizer?: OffsetTokenizer): string[] {
  const inSpans = [...spanFaults(row)];
  return [
    ...executionFaults(row),
    ...(inSpans.length > 0 ? inSpans : mentionFaults(row)),
    ...recordedTokenFaults(row),
    ...(tokenizer ? tokenizerFaults(row, tokenizer) : []),
  ];
}
