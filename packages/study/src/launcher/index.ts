export { compareRuns, type Difference } from './compare.ts';
export { confirmRun } from './confirm.ts';
export { parseFreezeHash, type RunOptions } from './plan.ts';
export { type Outcome, runStudy } from './run.ts';
export { isFrozenIn, loadStudyFile } from './study-file.ts';
export { openChain, openVerifiedRun, type Verification, verifyRun } from './verify.ts';
