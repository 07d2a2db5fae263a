import type { Stage, StageContext, TaskContext } from '@r12/study';
import type { Config } from './configuration.ts';

export type Tasks = typeof import('./tasks/index.ts');
export type StudyStage = Stage<Config, Tasks>;
export type Context = StageContext<Config, Tasks>;
export type Task = TaskContext<Config>;
