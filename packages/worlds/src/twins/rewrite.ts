/** The second executor of the local rewriting world. */
import type {
  Answer,
  Executor,
  Query,
  RewriteLaws,
  RewriteOperation,
  RewriteState,
  Transition,
} from '../plain.ts';
import { applied, twinOf, unknownQuery, type FinishedRun } from './run.ts';

export function rewriteTwin(laws: RewriteLaws): Executor<RewriteState, RewriteOperation> {
  const { registers: registerCount, types } = laws;
  // Copies, because V8 reads frozen arrays slowly and an audit calls `step` millions of times.
  const rules = Array.from(laws.rules, ({ left, right }) => ({ left: [...left], right: [...right] }));

  function step(state: RewriteState, operation: RewriteOperation): Transition<RewriteState> {
    const { slot, site } = operation;
    if (slot >= rules.length) return { outcome: 'rejected', reason: 'law_slot', state };
    const { left, right } = rules[slot]!;
    if (site + left.length > registerCount) return { outcome: 'rejected', reason: 'site', state };

    const forward = operation.direction === 'forward';
    const pattern = forward ? left : right;
    for (let offset = 0; offset < pattern.length; offset++) {
      if (state.registers[site + offset] !== pattern[offset])
        return { outcome: 'blocked', reason: undefined, state };
    }
    return applied(overwrite(state, site, forward ? right : left));
  }

  function answer(query: Query, { initial, terminal: { registers } }: FinishedRun<RewriteState>): Answer {
    const { args } = query;
    switch (query.kind) {
      case 'slot_is':
        return registers[args[0]!] === args[1];
      case 'type_count_ge': {
        const [type, symbol, least] = args;
        return registers.filter((held, index) => index % types === type && held === symbol).length >= least!;
      }
      case 'adjacent_is':
        return registers[args[0]!] === args[1] && registers[args[0]! + 1] === args[2];
      case 'pattern_exists':
        return registers.some((held, index) => held === args[0] && registers[index + 1] === args[1]);
      case 'same_type_slots_equal':
        return registers[args[0]!] === registers[args[1]!];
      case 'slot_changed':
        return registers[args[0]!] !== initial.registers[args[0]!];
      default:
        return unknownQuery(query);
    }
  }

  // Here a step is dependent only if it would not apply alone; what it would write plays no part.
  return twinOf({ step, sameResult: () => true, answer });
}

function overwrite(state: RewriteState, site: number, symbols: readonly number[]): RewriteState {
  const registers = [...state.registers];
  for (let offset = 0; offset < symbols.length; offset++) registers[site + offset] = symbols[offset]!;
  return { registers };
}
