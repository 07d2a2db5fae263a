/** Section 7: the symbolic mechanics, before any network. */
import { MECHANICS_CHECKS, type MechanicsCheck, runMechanics } from '@r12/boards/rule-cards';
import { mapValues } from '@r12/compute/host';
import { below, exactly } from '@r12/evaluation';
import type { StudyStage } from '../context.ts';
import { FILES } from '../stored.ts';

const DESCRIPTIONS: Record<MechanicsCheck, string> = {
  witness: 'Episodes in which each card is inferred from its witness',
  execution: 'Episodes with the right trajectory and final state',
  'witness-rename': 'Episodes unchanged by renaming the witnesses',
  'opcode-rename': 'Episodes unchanged by renaming the opcodes',
  'storage-order': 'Episodes unchanged by storing the cards in another order',
  'post-halt': 'Episodes unchanged by opcodes after the stop',
  rotation: 'Final states that survive rotating the cards by one slot',
};

export const mechanics: StudyStage = {
  name: 'mechanics',
  summary: 'Put the seven gates to the symbolic mechanics',
  run: (context) => context.writeJson(FILES.mechanics, runMechanics(context.config.mechanics)),
  check(run) {
    const { episodes } = run.config.mechanics;
    const outcomes = run.readJson<Record<MechanicsCheck, string>>(FILES.mechanics);
    const held = mapValues(outcomes, (marks) => marks.replaceAll('0', '').length);
    const gates = MECHANICS_CHECKS.map((check) =>
      check === 'rotation'
        ? below(
            'mechanics.rotation',
            DESCRIPTIONS[check],
            held[check] / episodes,
            run.config.board.audit.rotatedSurvival,
          )
        : exactly(`mechanics.${check}`, DESCRIPTIONS[check], held[check], episodes),
    );
    return { gates, metrics: { mechanics: mapValues(held, (count) => count / episodes) } };
  },
};
