/** Checks that each arm and control is what its name claims. */
import type { Packet } from '@r12/boards/rule-cards/format';
import type { Arm, Control } from './contract.ts';
import { editFlaw, isEdit } from './edits.ts';
import type { Faults } from './faults.ts';
import type { Outcome, ParsedRow } from './outcomes.ts';
import { same, sameIn } from './same.ts';
import { POINTER_FAMILIES } from './scores.ts';

const STRAY_SOURCE = 'it has a source, though nothing is edited here';

export function auditArm(arm: Arm, outcomes: readonly Outcome[], faults: Faults): void {
  for (const { row, prediction } of outcomes) {
    if (!prediction) continue;
    if (prediction.source) faults.addAtRow(arm, row.id, STRAY_SOURCE);
    if (!POINTER_FAMILIES.some((family) => prediction.pointers?.[family])) {
      faults.addAtRow(arm, row.id, 'it has no pointers');
    }
  }
}

/** Why a packet is not the one that its control prescribes. `treated` is the treatment's on the same row. */
type PacketCheck = (packet: Packet, row: ParsedRow, treated: Packet | undefined) => string | undefined;

function keyOf({ initial, cards, references, halts, query }: Packet): string {
  return [initial, cards, references, halts, query].join(' ');
}

/** Each packet of the treatment may be drawn once, so the check that this returns serves for one pass. */
function shuffleCheck(treatment: readonly Outcome[]): PacketCheck {
  const pool = new Map<string, { left: number; families: Set<string> }>();
  for (const { row, prediction } of treatment) {
    if (!prediction) continue;
    const key = keyOf(prediction.packet);
    const donors = pool.get(key) ?? { left: 0, families: new Set() };
    donors.left += 1;
    donors.families.add(row.family);
    pool.set(key, donors);
  }
  return (packet, row) => {
    const donors = pool.get(keyOf(packet));
    if (!donors) return 'the treatment has no such packet';
    donors.left -= 1;
    if (donors.left < 0) return 'the packet is used more often than in the treatment';
    const onlyOwnFamily = donors.families.size === 1 && donors.families.has(row.family);
    return onlyOwnFamily ? 'the packet comes from no other family' : undefined;
  };
}

const checkDeranged: PacketCheck = (packet, _row, treated) => {
  if (!treated) return undefined;
  const references = treated.references.map((rule) => (rule === null ? null : (rule + 1) % 3));
  const deranged = same(packet, { ...treated, references });
  return deranged ? undefined : "the packet is not the treatment's with each reference moved on by one";
};

const checkSourceFree: PacketCheck = (packet, _row, treated) =>
  !treated || sameIn(packet, treated, ['initial', 'halts', 'query'])
    ? undefined
    : "initial, halts and query are not all the treatment's";

const checkUniform: PacketCheck = ({ initial, cards, references, halts, query }) =>
  [initial, ...cards, ...references, ...halts, query].every((value) => value === 0)
    ? undefined
    : 'the packet has a value other than 0';

const checkGold: PacketCheck = (packet, { reading }) =>
  !reading || same(packet, reading.labels) ? undefined : 'the packet is not the true labels';

/** A missing prediction or an unreadable source is counted where it is found, and not again here. */
export function auditControl(
  control: Control,
  outcomes: readonly Outcome[],
  treatment: readonly Outcome[],
  faults: Faults,
): void {
  if (isEdit(control)) {
    for (const { row, prediction, truth } of outcomes) {
      if (!prediction) continue;
      const flaw = prediction.source
        ? row.reading && truth && editFlaw(control, row.reading, truth)
        : 'it has no edited source';
      if (flaw) faults.addAtRow(control, row.id, flaw);
    }
    return;
  }
  const check =
    control === 'shuffled-packet'
      ? shuffleCheck(treatment)
      : {
          'opcode-deranged': checkDeranged,
          'source-free': checkSourceFree,
          'uniform-packet': checkUniform,
          'gold-packet': checkGold,
        }[control];
  for (const [index, { row, prediction }] of outcomes.entries()) {
    if (!prediction) continue;
    if (prediction.source) faults.addAtRow(control, row.id, STRAY_SOURCE);
    const flaw = check(prediction.packet, row, treatment[index]?.prediction?.packet);
    if (flaw) faults.addAtRow(control, row.id, flaw);
  }
}
