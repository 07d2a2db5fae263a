export { applyWord, decode } from './transport/model.ts';
export * from './transport/objectives.ts';
