/** Section 8, step 3: build the board, audit it, build it again, and seal both scored splits. */
import { auditBoard, auditSplit, buildBoard, SPLITS } from '@r12/boards/rule-cards';
import { sha256 } from '@r12/custody';
import { exactly } from '@r12/evaluation';
import { boardStage, seedOf } from '@r12/study';
import type { StudyStage } from '../context.ts';
import { FILES } from '../stored.ts';

export const board: StudyStage = boardStage({
  name: 'board',
  summary: 'Build, audit, rebuild and seal the board',
  weight: 12,
  sealed: ['development', 'confirmation'],
  async build(context) {
    const seed = seedOf(context, 'board');
    const rebuilding = context.task('rebuildBoard', seed);
    const splits = buildBoard(seed, context.config.board);
    const audit = auditBoard(context.config.board, splits);
    const rebuilt = await rebuilding;
    const differing = SPLITS.filter((split) => sha256(splits[split]) !== rebuilt[split].sha256);
    const gates = [
      ...audit.filter(({ id }) => !id.startsWith('board.train.')),
      exactly('board.rebuild', 'Splits whose second build differs in any byte', differing.length, 0),
    ];
    return { splits, gates };
  },
  audit: (run) => auditSplit(run.config.board, 'train', run.read(FILES.trainingRows)),
});
