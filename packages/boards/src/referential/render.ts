/** Writes a two-operation problem as text, and notes where each role stands. */
import { KINDS, type Operation, type Problem, type Role, ROLES, type Row, type Span } from './row.ts';
import type { Rendering } from './wording.ts';

/** What the rows of a quartet say that has no bearing on their answers. */
export interface Aside {
  readonly name: string;
  readonly amount: number;
  readonly anchor: string;
}

export type Identity = Pick<Row, 'id' | 'split' | 'group' | 'surface_type'>;

/** The distractor names whoever starts just after the queried position, and repeats the first amount. */
export function asideOf({ initial_order, program, query }: Problem, anchor: string): Aside {
  return { name: initial_order[(query.position + 1) % 3]!, amount: program[0]!.amount, anchor };
}

/** A slot's text and, where it is a pointer's target, its role. */
type Slots = Readonly<Record<string, readonly [text: string, role?: Role]>>;

/** Fixed text at even indices and slots at odd ones. There are a few hundred distinct lines. */
const partsByLine = new Map<string, string[]>();

function operationSlots({ kind, entity, amount }: Operation, step: number, rendering: Rendering): Slots {
  const roles = 3 + 3 * step;
  return {
    kind: [rendering.directions[KINDS.indexOf(kind)]!, ROLES[roles]!],
    name: [entity, ROLES[roles + 1]!],
    amount: [String(amount), ROLES[roles + 2]!],
  };
}

export function renderRow(identity: Identity, problem: Problem, aside: Aside, rendering: Rendering): Row {
  const pieces: string[] = [];
  const spans = {} as Record<Role, Span>;
  let length = 0;

  function write(line: string, slots: Slots): void {
    let parts = partsByLine.get(line);
    if (!parts) partsByLine.set(line, (parts = `${line}\n`.split(/\{(\w+)\}/)));
    for (let index = 0; index < parts.length; index++) {
      const slot = index % 2 === 1 ? slots[parts[index]!]! : undefined;
      const text = slot ? slot[0] : parts[index]!;
      if (slot?.[1]) spans[slot[1]] = { start: length, end: length + text.length, text };
      pieces.push(text);
      length += text.length;
    }
  }

  function writeWithFiller(line: string, slots: Slots): void {
    write(line, slots);
    if (rendering.filler) write(rendering.filler, { anchor: [aside.anchor] });
  }

  const [first, second, third] = problem.initial_order as [string, string, string];
  writeWithFiller(rendering.intro, { 0: [first, ROLES[0]], 1: [second, ROLES[1]], 2: [third, ROLES[2]] });
  for (let step = 0; step <= 2; step++) {
    if (step === rendering.distractorLocation) {
      writeWithFiller(rendering.distractor, { name: [aside.name], amount: [String(aside.amount)] });
    }
    if (step < 2) {
      writeWithFiller(rendering.operations[step]!, operationSlots(problem.program[step]!, step, rendering));
    }
  }
  write(rendering.query, { position: [String(problem.query.position + 1), 'query.position'] });

  return {
    id: identity.id,
    split: identity.split,
    group: identity.group,
    surface_type: identity.surface_type,
    renderer: rendering.renderer,
    question: pieces.join('').slice(0, -1),
    initial_order: problem.initial_order,
    program: problem.program,
    query: problem.query,
    terminal_order: problem.terminal_order,
    answer: problem.answer,
    spans,
    factors: rendering.factors,
    neutral_anchor: rendering.filler ? aside.anchor : undefined,
  };
}
