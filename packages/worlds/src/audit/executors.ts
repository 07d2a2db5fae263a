/** A world's two executors behind one interface. Neither checks its input. */
import type { WorldKind } from '../core/definition.ts';
import { World } from '../core/world.ts';
import type { Executor } from '../plain.ts';
import { hornTwin } from '../twins/horn.ts';
import { listTwin } from '../twins/list.ts';
import { permutationTwin } from '../twins/permutation.ts';
import { resourceTwin } from '../twins/resource.ts';
import { rewriteTwin } from '../twins/rewrite.ts';
import { torusTwin } from '../twins/torus.ts';

const TWINS: Record<WorldKind, (laws: never) => unknown> = {
  torus: torusTwin,
  horn: hornTwin,
  rewrite: rewriteTwin,
  resource: resourceTwin,
  permutation: permutationTwin,
  list: listTwin,
};

/** Makes the executor to compare with. The default is the world's own twin. */
export type SecondExecutor<State, Operation, Method extends 'step' | 'run'> = (
  world: World<State, Operation>,
) => Pick<Executor<State, Operation>, Method>;

const twins = new WeakMap<object, unknown>();

/** The executor behind `world.step` and `world.run`. */
export function firstExecutor<State, Operation>(world: World<State, Operation>): Executor<State, Operation> {
  return {
    step: World.definitionOf(world).transition,
    run(initial, word, queries) {
      const trace = world.run(initial, word);
      const { steps, terminal, cursor, disposition } = trace;
      const answers = disposition === 'answer' ? [...queries].map((query) => trace.ask(query)) : [];
      return { steps, dependent: trace.dependent(), terminal, cursor, disposition, answers };
    },
  };
}

/** The twin, which is given the world's laws and shares none of its logic. */
export function secondExecutor<State, Operation>(world: World<State, Operation>): Executor<State, Operation> {
  if (!twins.has(world)) twins.set(world, Object.freeze(TWINS[world.kind](world.laws as never)));
  return twins.get(world) as Executor<State, Operation>;
}
