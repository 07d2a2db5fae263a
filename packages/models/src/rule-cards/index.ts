export { execute, type Execution, tableObjective } from './executor.ts';
export { type Compilation, Compiler } from './inference.ts';
export { compilerObjective, type PointerLoss } from './objective.ts';
