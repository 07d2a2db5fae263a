export * from './config.ts';
export * from './encode.ts';
export * from './generate.ts';
export { execute, programKey } from './machine.ts';
export * from './row.ts';
