export { type PythonRandom, pythonRandom } from './random/python.ts';
export { createRandom, type Random, type Seed } from './random/stream.ts';
