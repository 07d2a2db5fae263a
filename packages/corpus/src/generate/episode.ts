/** The generated episode of a core: a world of the right owner, and a command that ends as planned. */
import { firstExecutor } from '@r12/worlds/audit';
import type { Random } from '@r12/worlds/random';
import { Run } from '../execute.ts';
import { type Command, FAMILIES, machineOf, type Setting, type State } from '../families/index.ts';
import type { Stage } from '../rules.ts';

/** What one candidate is to be. Drawing this first keeps rare theories and outcomes from being crowded out. */
export interface Plan {
  readonly setting: Setting;
  readonly stage: Stage;
  readonly depth: number;
  readonly outcome: string;
  readonly designated: boolean;
  owns(state: State): boolean;
}

const MOST_STATE_DRAWS = 200;
/** How many dependent Horn operations a step looks at, in search of one that combines with earlier ones. */
const MOST_LOOKS = 6;

/** The items in random order. Only those that are taken cost a draw. */
export function* shuffled<Item>(items: readonly Item[], random: Random): Generator<Item, void> {
  const left = [...items];
  for (let size = left.length; size > 0; size--) {
    const chosen = random.integer(size);
    yield left[chosen]!;
    left[chosen] = left[size - 1]!;
  }
}

export function mustDepend(stage: Stage, { family }: Setting): boolean {
  return stage === 'composition' || stage === 'closed_loop' || (stage === 'query' && family === 'rewrite');
}

/** A command whose every step applies and, where the stage asks for it, depends on the steps before. */
function walk({ setting, stage, depth }: Plan, initial: State, random: Random): Command | undefined {
  const { validOperations, combines } = FAMILIES[setting.family];
  const { world, operations } = machineOf(setting);
  const { step } = firstExecutor(world);
  const start = world.states.from(initial);
  const command: number[] = [];
  let state = start;
  while (command.length < depth) {
    const mustDiffer = command.length > 0 && mustDepend(stage, setting);
    let best: { code: number; after: unknown } | undefined;
    let looks = 0;
    for (const code of shuffled(validOperations, random)) {
      const operation = operations[code];
      const { outcome, state: after } = step(state, operation);
      if (outcome !== 'applied') continue;
      const alone = mustDiffer ? step(start, operation) : undefined;
      if (setting.family === 'rewrite' && alone?.outcome === 'applied') continue;
      const settled = !alone || !combines || combines(state, alone.state, after);
      if (settled || !best) best = { code, after };
      if (settled || ++looks === MOST_LOOKS) break;
    }
    if (!best) return undefined;
    command.push(best.code);
    state = best.after;
  }
  return command;
}

function operationsFor({ setting, outcome }: Plan): Command {
  const { validOperations, invalidOperations, withheldOperations } = FAMILIES[setting.family];
  if (outcome === 'rejected' && invalidOperations.length > 0) return invalidOperations;
  return outcome === 'abstained' && withheldOperations.length > 0 ? withheldOperations : validOperations;
}

function drawOwnedState(plan: Plan, random: Random): State | undefined {
  for (let draw = 0; draw < MOST_STATE_DRAWS; draw++) {
    const state = FAMILIES[plan.setting.family].drawState(random);
    if (plan.owns(state)) return state;
  }
  return undefined;
}

/** One attempt. For an outcome other than `applied`, one operation of a command that applies is redrawn. */
export function drawEpisode(plan: Plan, random: Random): Run | undefined {
  const initial = drawOwnedState(plan, random);
  let command = initial && walk(plan, initial, random);
  if (!initial || !command) return undefined;
  if (plan.outcome !== 'applied')
    command = command.with(random.integer(plan.depth), random.pick(operationsFor(plan)));
  const run = new Run(plan.setting, initial, command);
  if (run.outcome !== plan.outcome) return undefined;
  return !mustDepend(plan.stage, plan.setting) || run.steps.every(({ dependent }) => dependent)
    ? run
    : undefined;
}
