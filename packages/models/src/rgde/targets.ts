/** What an executor should make of a program, by the list machine. Loads no tensor library. */
import { floats, type FloatTensor, type FloatTensors } from '@r12/compute/host';
import { listMachine } from '@r12/worlds/list';
import { AMOUNTS } from './layout.ts';
import { type DIRECTIONS, NAMES } from './packet.ts';

/** Names are counted by their place in the initial order. */
export interface IndexedOperation {
  readonly direction: (typeof DIRECTIONS)[number];
  readonly entity: number;
  readonly amount: number;
}

export interface IndexedProgram {
  readonly operations: readonly IndexedOperation[];
  /** The position asked for. */
  readonly query: number;
}

/** An executor's argmaxes on one row, or their true values. */
export interface Execution {
  /** For each step, the position that each position takes its name from. */
  readonly transitions: readonly (readonly number[])[];
  /** For each step, the entity's position before it. */
  readonly matches: readonly number[];
  readonly amounts: readonly number[];
  /** The name at each position, at the end. */
  readonly assignment: readonly number[];
  readonly query: number;
  readonly answer: number;
}

export function trueExecution({ operations, query }: IndexedProgram): Execution {
  const { names } = listMachine.laws;
  const orders = [names];
  for (const operation of operations) {
    const named = { ...operation, entity: names[operation.entity]! };
    orders.push(listMachine.step({ order: orders.at(-1)! }, named).state.order);
  }
  const assignment = orders.at(-1)!.map((name) => names.indexOf(name));
  return {
    transitions: operations.map((_, step) => orders[step + 1]!.map((name) => orders[step]!.indexOf(name))),
    matches: operations.map(({ entity }, step) => orders[step]!.indexOf(names[entity]!)),
    amounts: operations.map(({ amount }) => amount),
    assignment,
    query,
    answer: assignment[query]!,
  };
}

/** `atomic` applies each operation alone to the initial order; `composed` applies them in turn. */
export type Supervision = 'atomic' | 'composed';
export type TargetField = 'transitions' | 'matches' | 'amounts' | 'position' | 'answers';

/**
 * One-hot targets, with a row for each program. Atomic targets come from programs of one operation, so no composed
 * transition, state or answer is ever computed for them.
 */
export function targetsOf(
  supervision: Supervision,
  programs: readonly IndexedProgram[],
): FloatTensors<TargetField> {
  const executions = programs.flatMap(({ operations, query }) =>
    (supervision === 'atomic' ? operations.map((operation) => [operation]) : [operations]).map((part) =>
      trueExecution({ operations: part, query }),
    ),
  );
  const oneHot = (labels: readonly number[], classes: number): FloatTensor => {
    const tensor = floats([programs.length, labels.length / programs.length, classes]);
    labels.forEach((label, index) => (tensor.data[index * classes + label] = 1));
    return tensor;
  };
  return {
    transitions: oneHot(
      executions.flatMap(({ transitions }) => transitions.flat()),
      NAMES,
    ),
    matches: oneHot(
      executions.flatMap(({ matches }) => matches),
      NAMES,
    ),
    amounts: oneHot(
      executions.flatMap(({ amounts }) => amounts.map((amount) => amount - 1)),
      AMOUNTS,
    ),
    position: oneHot(
      programs.map(({ query }) => query),
      NAMES,
    ),
    answers: oneHot(
      executions.map(({ answer }) => answer),
      NAMES,
    ),
  };
}
