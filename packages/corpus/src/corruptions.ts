/** Wrong traces. Each replaces one transaction so that the trace is refused or ends in another packet. */
import type { Random } from '@r12/worlds/random';
import {
  ALLOC,
  CLEAR,
  COMMIT,
  HALT,
  LINK,
  OPERANDS,
  REJECT,
  SET_ROOT,
  SLOT,
  TRANSACTION_WIDTH,
  UNLINK,
  WRITE,
} from './layout.ts';
import { range } from './lists.ts';
import type { Trace } from './plain.ts';

export const CORRUPTION_KINDS = [
  'opcode',
  'source',
  'target',
  'relation',
  'value',
  'cursor',
  'premature',
] as const;

export interface Corruption {
  readonly kind: (typeof CORRUPTION_KINDS)[number];
  readonly corner: number;
  readonly step: number;
  readonly transaction: readonly number[];
}

/** By opcode: another that takes the same operands, or fewer. */
const CONFUSED_WITH = [WRITE, CLEAR, SET_ROOT, UNLINK, LINK, CLEAR, HALT, REJECT, COMMIT];

export function corruptedTrace(trace: Trace, { kind, step, transaction }: Corruption): Trace {
  const rest = kind === 'premature' ? [] : trace.slice((step + 1) * TRANSACTION_WIDTH);
  return trace.slice(0, step * TRANSACTION_WIDTH).concat(transaction, rest);
}

/** One of each kind, all on one corner whose trace has a LINK. Without one, target and relation are left out. */
export function corrupt(traces: readonly Trace[], random: Random): Corruption[] {
  const linking = range(traces.length).filter((corner) =>
    traces[corner]!.some((opcode, at) => at % TRANSACTION_WIDTH === 0 && opcode === LINK),
  );
  const corner = linking.length > 0 ? random.pick(linking) : 0;
  const trace = traces[corner]!;
  const transactions = range(trace.length / TRANSACTION_WIDTH).map((step) =>
    trace.slice(step * TRANSACTION_WIDTH, (step + 1) * TRANSACTION_WIDTH),
  );
  const steps = range(transactions.length);
  const links = steps.filter((step) => transactions[step]![0] === LINK);
  // A wrong value that a later step overwrites would do no harm.
  const lastWrites = new Map<number, number>();
  transactions.forEach(([opcode, slot], step) => {
    if ((opcode === ALLOC || opcode === WRITE) && slot !== SLOT.scratch) lastWrites.set(slot!, step);
  });
  const cursorWrite = lastWrites.get(SLOT.cursor)!;
  const writes = [...lastWrites.values()].filter((step) => step !== cursorWrite);

  const corruption = (
    kind: Corruption['kind'],
    among: number[],
    edit: (transaction: number[]) => number[],
  ): Corruption[] => {
    if (among.length === 0) return [];
    const step = random.pick(among);
    return [{ kind, corner, step, transaction: edit(transactions[step]!) }];
  };
  const nudge = (operand: (typeof OPERANDS)[number]) => (transaction: number[]) => {
    const position = OPERANDS.indexOf(operand);
    return transaction.with(position, transaction[position]! ^ 1);
  };
  return [
    ...corruption('opcode', steps, ([opcode, source, target, relation, , value]) => [
      CONFUSED_WITH[opcode!]!,
      source!,
      target!,
      relation!,
      0,
      opcode === ALLOC ? value! : 0,
    ]),
    ...corruption('source', [...writes, ...links], nudge('source')),
    ...corruption('target', links, nudge('target')),
    ...corruption('relation', links, nudge('relation')),
    ...corruption('value', writes, nudge('value')),
    ...corruption('cursor', [cursorWrite], (transaction) => transaction.with(-1, transaction.at(-1)! + 1)),
    ...corruption('premature', steps.slice(0, -1), () => transactions.at(-1)!),
  ];
}
