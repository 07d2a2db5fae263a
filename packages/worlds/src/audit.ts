/** Compares each world with its twin, a second executor that shares none of its logic. */
export type { Difference, ReplayCase } from './audit/difference.ts';
export { crossCheck, type EpisodeInput, replay } from './audit/episodes.ts';
export { firstExecutor, type SecondExecutor, secondExecutor } from './audit/executors.ts';
export { audit, type AuditOptions, AuditReport } from './audit/sweep.ts';
export type { Execution, Executor, Transition } from './plain.ts';
export { inferCardTwin } from './twins/permutation.ts';
