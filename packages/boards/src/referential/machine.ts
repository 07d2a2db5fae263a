/** The list machine over a row's own names, and the programs from which a quartet can be made. */
import { secondExecutor } from '@r12/worlds/audit';
import { type ListOperation, listMachine, type ListState } from '@r12/worlds/list';
import type { Random } from '@r12/worlds/random';
import type { Operation, Problem, Surface } from './row.ts';

const PLACEHOLDERS: readonly string[] = listMachine.laws.names;
const POSITIONS: readonly number[] = [0, 1, 2];

/** The program with each name replaced by the placeholder of its initial position. */
function wordOf(names: readonly string[], program: readonly Operation[]): ListOperation[] {
  return program.map(({ kind, entity, amount }) => ({
    direction: kind,
    entity: PLACEHOLDERS[names.indexOf(entity)]!,
    amount,
  }));
}

export function programOf(names: readonly string[], word: readonly ListOperation[]): Operation[] {
  return word.map(({ direction, entity, amount }) => ({
    kind: direction,
    entity: names[PLACEHOLDERS.indexOf(entity)]!,
    amount,
  }));
}

const START = listMachine.states.from([...PLACEHOLDERS]);

function named(names: readonly string[], { order }: ListState): string[] {
  return order.map((placeholder) => names[PLACEHOLDERS.indexOf(placeholder)]!);
}

/** The order after the whole program, whose entities must be among the three names. */
export function execute(names: readonly string[], program: readonly Operation[]): string[] {
  return named(names, listMachine.run(START, wordOf(names, program)).terminal);
}

/** The same by the machine's twin, which swaps neighbours. */
export function executeBySwaps(names: readonly string[], program: readonly Operation[]): string[] {
  return named(names, secondExecutor(listMachine).run(START, wordOf(names, program), []).terminal);
}

export function solve(names: readonly string[], program: readonly Operation[], position: number): Problem {
  const terminal = execute(names, program);
  return {
    initial_order: names,
    program,
    query: { kind: 'read_position', position },
    terminal_order: terminal,
    answer: terminal[position]!,
  };
}

/** The program of each surface, given the canonical one. */
export function quartetPrograms(program: readonly Operation[]): Record<Surface, readonly Operation[]> {
  const [first, second] = program as [Operation, Operation];
  return {
    canonical: program,
    paraphrase: program,
    order_twin: [second, first],
    binding_twin: [
      { ...second, kind: first.kind },
      { ...first, kind: second.kind },
    ],
  };
}

/** The same for two rows whose programs do the same to their own names. */
export function programKey({ initial_order, program }: Pick<Problem, 'initial_order' | 'program'>): string {
  return program
    .map(({ kind, entity, amount }) => `${kind} ${initial_order.indexOf(entity)} ${amount}`)
    .join();
}

function makesQuartet(word: readonly ListOperation[], position: number): boolean {
  const { canonical, order_twin, binding_twin } = quartetPrograms(programOf(PLACEHOLDERS, word));
  const problems = [canonical, order_twin, binding_twin].map((program) =>
    solve(PLACEHOLDERS, program, position),
  );
  const [own, ...twins] = problems.map(({ answer }) => answer);
  return new Set(problems.map(programKey)).size === 3 && !twins.includes(own!);
}

/** For each query position: the words whose three programs differ, and whose twins both change the answer. */
export function quartetWords(): ListOperation[][][] {
  const operations = [...listMachine.operations];
  const words = operations.flatMap((first) => operations.map((second) => [first, second]));
  return POSITIONS.map((position) => words.filter((word) => makesQuartet(word, position)));
}

export function freeProgram(random: Random, names: readonly string[], length: number): Operation[] {
  return programOf(
    names,
    Array.from({ length }, () => random.pick(listMachine.operations)),
  );
}
