/** The packets, traces and corruptions of one stored core, on the second packet machine. */
import { type Corruption, CORRUPTION_KINDS, corruptedTrace } from '../corruptions.ts';
import { CAPACITY, COMMIT, LINK, OPERANDS, SLOT, TRANSACTION_WIDTH } from '../layout.ts';
import { sameNumbers } from '../lists.ts';
import type { Packet, Trace } from '../plain.ts';
import type { Rows } from '../records.ts';
import { replayTrace } from '../second/replay.ts';

/** Records a problem under its gate, unless the condition holds. */
export type Check = (gate: number, holds: boolean, problem: string) => void;

function reaches(initial: Packet, trace: Trace, terminal: Packet): boolean {
  const replay = replayTrace(initial, trace);
  if (!('packet' in replay)) return false;
  const { cells, edges, root, committed, halted } = replay.packet;
  return (
    sameNumbers(cells, terminal.cells) &&
    sameNumbers(edges, terminal.edges) &&
    root === terminal.root &&
    committed === terminal.committed &&
    halted === terminal.halted
  );
}

export const opcodesOf = (trace: Trace): number =>
  trace.reduce((bits, value, at) => (at % TRANSACTION_WIDTH === 0 ? bits | (1 << value) : bits), 0);

/** Any nonsense is refused by the machine, so a corruption must also be the mistake that it is labelled as. */
function isOfItsKind(trace: Trace, { kind, step, transaction }: Corruption): boolean {
  const original = trace.slice(step * TRANSACTION_WIDTH, (step + 1) * TRANSACTION_WIDTH);
  if (original.length !== TRANSACTION_WIDTH || transaction.length !== TRANSACTION_WIDTH) return false;
  if (kind === 'premature') return original[0]! < COMMIT && transaction[0]! >= COMMIT;
  const changed = OPERANDS.filter((_, at) => original[at] !== transaction[at]);
  // Another opcode may take fewer operands.
  if (kind === 'opcode') return changed.includes(kind);
  if (kind === 'cursor') return String(changed) === 'value' && original[1] === SLOT.cursor;
  return String(changed) === kind;
}

export function checkTargets({ initial, traces, terminal, corruptions }: Rows, check: Check): void {
  const fits = ({ cells, edges }: Packet): boolean =>
    cells.length <= 3 * CAPACITY.slots &&
    cells.every((slot, at) => at % 3 > 0 || slot < CAPACITY.slots) &&
    edges.length <= 3 * CAPACITY.edges;
  check(3, [...initial, ...terminal].every(fits), 'a packet does not fit');
  check(
    4,
    traces.every(({ length }) => length <= CAPACITY.transactions * TRANSACTION_WIDTH),
    'a trace does not fit',
  );
  const ends = (corner: number, trace: Trace): boolean =>
    reaches(initial[corner >> 1]!, trace, terminal[corner]!);
  check(
    2,
    traces.every((trace, corner) => ends(corner, trace)),
    'a trace does not lead to its terminal packet',
  );
  check(
    2,
    !corruptions.some((corruption) =>
      ends(corruption.corner, corruptedTrace(traces[corruption.corner]!, corruption)),
    ),
    'a corrupted trace is still right',
  );
  const links = traces.some((trace) => opcodesOf(trace) & (1 << LINK));
  const expected = CORRUPTION_KINDS.filter((kind) => links || (kind !== 'target' && kind !== 'relation'));
  check(
    6,
    String(corruptions.map(({ kind }) => kind)) === String(expected),
    'a kind of corruption is missing',
  );
  check(
    6,
    corruptions.every((corruption) => isOfItsKind(traces[corruption.corner]!, corruption)),
    'a corruption is not of its kind',
  );
}
