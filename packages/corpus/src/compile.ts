/** A run's targets. The terminal packet is built from the final state, so replaying the trace is a real check. */
import { type Run } from './execute.ts';
import { FAMILIES, type Setting, settingKey, type State } from './families/index.ts';
import {
  ALLOC,
  CLEAR,
  COMMIT,
  HALT,
  LINK,
  POLICIES,
  REJECT,
  RELATION,
  SET_ROOT,
  SLOT,
  TYPE,
  UNLINK,
  VALUE,
  WRITE,
} from './layout.ts';
import { memoize } from './lists.ts';
import { edgeParts, PacketBuilder } from './packet-builder.ts';
import type { Packet, Step, Trace } from './plain.ts';

export interface Targets {
  readonly trace: Trace;
  readonly terminal: Packet;
}

const staticPart = memoize(settingKey, (setting) => {
  const packet = new PacketBuilder();
  const { root, lawSlot } = FAMILIES[setting.family].compileLaws(setting, packet);
  if (setting.withheld !== null) packet.cell(1, VALUE.withheld, SLOT.withheld);
  packet.cell(0, VALUE.policy + POLICIES.indexOf(setting.policy), SLOT.policy);
  return { packet, root, lawSlot };
});

function withState(setting: Setting, state: State, initial: State): PacketBuilder {
  const family = FAMILIES[setting.family];
  const packet = staticPart(setting).packet.copy();
  family
    .runtimeValues(state, initial)
    .forEach((value, offset) => packet.cell(TYPE.runtime, value, SLOT.runtime + offset));
  packet.edges.push(...(family.runtimeEdges?.(state) ?? []));
  return packet;
}

export function initialPacket(setting: Setting, initial: State): Packet {
  return withState(setting, initial, initial).build(staticPart(setting).root);
}

function outcomeValue({ disposition, setting, outcome }: Run): number {
  if (disposition === 'abstain' || disposition === 'reject') return VALUE[disposition];
  if (setting.family !== 'resource') return VALUE.executed;
  return outcome === 'deadlock' ? VALUE.deadlock : VALUE.halt;
}

function terminalPacket(run: Run, steps: readonly Step[]): Packet {
  const { setting, command, disposition } = run;
  const { lawSlot } = staticPart(setting);
  const packet = withState(setting, run.state, run.initial);
  command.forEach((operation, position) => {
    const slot = packet.cell(TYPE.command, VALUE.operation + operation, SLOT.command + position);
    if (steps[position]?.outcome === 'applied') packet.edge(RELATION.applies, slot, lawSlot(operation));
  });
  packet.cell(TYPE.control, VALUE.integer + run.cursor, SLOT.cursor);
  packet.cell(TYPE.control, outcomeValue(run), SLOT.outcome);
  return packet.build(SLOT.outcome, disposition !== 'abstain', disposition !== 'answer');
}

function traceOf(run: Run, steps: readonly Step[]): Trace {
  const { setting, initial, command, disposition } = run;
  const { runtimeValues, runtimeEdges } = FAMILIES[setting.family];
  const { lawSlot } = staticPart(setting);
  const trace: number[] = [];
  const onSlot = (opcode: number, slot: number, value = 0, type = 0): unknown =>
    trace.push(opcode, slot, 0, 0, type, value);
  const onEdge = (opcode: number, relation: number, source: number, target: number): unknown =>
    trace.push(opcode, source, target, relation, 0, 0);

  function change(before: State, after: State): void {
    const [oldEdges, newEdges] = [runtimeEdges?.(before) ?? [], runtimeEdges?.(after) ?? []];
    for (const edge of oldEdges) if (!newEdges.includes(edge)) onEdge(UNLINK, ...edgeParts(edge));
    for (const edge of newEdges) if (!oldEdges.includes(edge)) onEdge(LINK, ...edgeParts(edge));
    const oldValues = runtimeValues(before, initial);
    runtimeValues(after, initial).forEach((value, offset) => {
      if (value !== oldValues[offset]) onSlot(WRITE, SLOT.runtime + offset, value);
    });
  }

  command.forEach((operation, position) => {
    onSlot(ALLOC, SLOT.command + position, VALUE.operation + operation, TYPE.command);
    const step = steps[position];
    if (!step) return;
    onSlot(ALLOC, SLOT.scratch, VALUE.operation + operation, TYPE.scratch);
    if (step.outcome === 'applied') {
      change(steps[position - 1]?.state ?? initial, step.state);
      onEdge(LINK, RELATION.applies, SLOT.command + position, lawSlot(operation));
    }
    const cursor = Math.min(position + 1, run.cursor);
    if (position === 0) onSlot(ALLOC, SLOT.cursor, VALUE.integer + cursor, TYPE.control);
    else if (cursor > position) onSlot(WRITE, SLOT.cursor, VALUE.integer + cursor);
    onSlot(CLEAR, SLOT.scratch);
  });
  onSlot(ALLOC, SLOT.outcome, outcomeValue(run), TYPE.control);
  onSlot(SET_ROOT, SLOT.outcome);
  onSlot(disposition === 'answer' ? COMMIT : disposition === 'abstain' ? HALT : REJECT, 0);
  return trace;
}

export function compile(run: Run): Targets {
  const { steps } = run;
  return { trace: traceOf(run, steps), terminal: terminalPacket(run, steps) };
}
