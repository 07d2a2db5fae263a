/** What the replay needs to know of a set of laws, whichever of the three worlds they belong to. */
import { InputError } from '@r12/custody';
import type { Query } from '@r12/worlds';
import type { secondExecutor } from '@r12/worlds/audit';
import type { Statement } from '../plain.ts';
import type { Edge, Theory } from './layout.ts';

/** A `state` given as a list is that of a `Step`. */
export interface Laws<State = unknown, Operation = unknown> {
  readonly executor: ReturnType<typeof secondExecutor<State, Operation>>;
  readonly theory: Theory;
  /** The value of the outcome slot after a run that answers and did not deadlock. */
  readonly finished: number;
  /** The number of the law that no operation may use. */
  readonly withheld: number | undefined;
  /** Whether a withheld rule would fire in this state. */
  triggers?(state: State): boolean;

  initialState(statements: readonly Statement[]): State;
  listOf(state: State): readonly number[];
  codeOf(operation: Statement): number;
  operationOf(code: number): Operation;
  queryOf(query: Statement): Query;

  /** The slot of the predicate, law or operator with this number. */
  slotOf(law: number): number;
  /** The values of the slots from 32 on. */
  values(state: readonly number[], initial: readonly number[]): readonly number[];
  /** For a world whose state lists edges: the edge of each entry. They sort as their entries do. */
  readonly edges?: readonly Edge[];
}

/** The arguments of each statement of these kinds. */
export function argsOf(statements: readonly Statement[], ...kinds: string[]): (readonly number[])[] {
  return statements.filter(({ kind }) => kinds.includes(kind)).map(({ args }) => args);
}

/** For a statement that parses, but means nothing in its world. */
export function misfit({ kind, args }: Statement, problem = 'this world has no such statement'): never {
  throw new InputError(`In ${kind}(${args.join(',')}): ${problem}.`);
}
