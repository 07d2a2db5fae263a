/** Rebuilds a run's two packet targets: the initial packet, and the transactions that follow it. */
import { InputError } from '@r12/custody';
import type { Execution, Packet, Statement, Trace } from '../plain.ts';
import type { Laws } from './laws.ts';
import { OPCODE, SLOT, TYPE, VALUE, type Edge } from './layout.ts';

type State = readonly number[];

const MAX_OPERATIONS = SLOT.cursor - SLOT.command;
const USED_LAW_RELATION = 13;

export function packetOf(laws: Laws, initial: State): Packet {
  const cells = laws.theory.cells.slice();
  laws.values(initial, initial).forEach((value, index) => cells.push(SLOT.state + index, TYPE.state, value));
  const edges = laws.theory.edges.slice();
  if (laws.edges) for (const atom of initial) edges.push(...laws.edges[atom]!);
  return { cells, edges, root: laws.theory.root, committed: false, halted: false };
}

function onSlot(trace: number[], opcode: number, slot: number, type = 0, value = 0): void {
  trace.push(opcode, slot, 0, 0, type, value);
}

function onEdge(trace: number[], opcode: number, edge: Edge): void {
  trace.push(opcode, edge[1], edge[2], edge[0], 0, 0);
}

function addChanges(trace: number[], laws: Laws, initial: State, before: State, after: State): void {
  if (laws.edges) {
    for (const atom of before) if (!after.includes(atom)) onEdge(trace, OPCODE.unlink, laws.edges[atom]!);
    for (const atom of after) if (!before.includes(atom)) onEdge(trace, OPCODE.link, laws.edges[atom]!);
    return;
  }
  const held = laws.values(before, initial);
  laws.values(after, initial).forEach((value, index) => {
    if (value !== held[index]) onSlot(trace, OPCODE.write, SLOT.state + index, 0, value);
  });
}

function endingOf(laws: Laws, { disposition, steps }: Execution): { outcome: number; opcode: number } {
  if (disposition === 'inadmissible') throw new Error('An inadmissible run has no trace.');
  if (disposition === 'abstain') return { outcome: VALUE.abstain, opcode: OPCODE.halt };
  if (disposition === 'reject') return { outcome: VALUE.reject, opcode: OPCODE.reject };
  const deadlocked = steps.at(-1)?.outcome === 'deadlock';
  return { outcome: deadlocked ? VALUE.deadlock : laws.finished, opcode: OPCODE.commit };
}

export function traceOf(
  laws: Laws,
  initial: State,
  command: readonly Statement[],
  execution: Execution,
): Trace {
  if (command.length > MAX_OPERATIONS) {
    throw new InputError(
      `A packet holds at most ${MAX_OPERATIONS} operations, and this command has ${command.length}.`,
    );
  }
  const trace: number[] = [];
  let state = initial;
  for (let index = 0; index < command.length; index++) {
    const operation = command[index]!;
    const value = VALUE.operation + laws.codeOf(operation);
    onSlot(trace, OPCODE.alloc, SLOT.command + index, TYPE.command, value);
    const step = execution.steps[index];
    if (step === undefined) continue;

    onSlot(trace, OPCODE.alloc, SLOT.scratch, TYPE.scratch, value);
    if (step.outcome === 'applied') {
      addChanges(trace, laws, initial, state, step.state);
      state = step.state;
      onEdge(trace, OPCODE.link, [USED_LAW_RELATION, SLOT.command + index, laws.slotOf(operation.args[0]!)]);
    }
    // The cursor counts every step but one that ends the run.
    const advances = index < execution.cursor;
    const cursor = VALUE.integer + (advances ? index + 1 : index);
    if (index === 0) onSlot(trace, OPCODE.alloc, SLOT.cursor, TYPE.control, cursor);
    else if (advances) onSlot(trace, OPCODE.write, SLOT.cursor, 0, cursor);
    onSlot(trace, OPCODE.clear, SLOT.scratch);
  }

  const { outcome, opcode } = endingOf(laws, execution);
  onSlot(trace, OPCODE.alloc, SLOT.outcome, TYPE.control, outcome);
  onSlot(trace, OPCODE.setRoot, SLOT.outcome);
  onSlot(trace, opcode, 0);
  return trace;
}
