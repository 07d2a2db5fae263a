/** The parts of the rule-card models that load no tensor library. */
export { type CompilerSource, encodeFamilies, type SupervisedSource } from './batch.ts';
export {
  addedLayout,
  type Architecture,
  CARD_HEADS,
  type CompilerSize,
  excludedLayout,
  EXECUTOR_PARTS,
  executorLayout,
  type ExecutorPart,
  inheritedLayout,
} from './layout.ts';
export { type Categories, SealedPacket } from './packet.ts';
