/** What a notebook does with `@r12/worlds`, each as a function of its size. */
import * as worlds from '@r12/worlds';
import { arbitraryEpisode, arbitraryTheory, type Episode } from '@r12/worlds/arbitraries';
import { audit, crossCheck } from '@r12/worlds/audit';
import { createOracle } from '@r12/worlds/cases';
import { createRandom, pythonRandom } from '@r12/worlds/random';
import type { Torus, TorusOperation, TorusState } from '@r12/worlds/torus';
import fc from 'fast-check';
import { resourceCases } from './cases.ts';

interface Workload {
  readonly usual: number;
  readonly unit: string;
  prepare(size: number): () => unknown;
}

const { torus } = worlds;
const random = createRandom(0, 'interfaces benchmark');

const times = <Value>(length: number, make: () => Value): Value[] => Array.from({ length }, make);
const wordOf = (length: number): TorusOperation[] => times(length, () => random.pick(torus.operations));
const torusOf = (states: number): Torus =>
  worlds.createTorus({ modulus: Math.max(3, Math.round(Math.sqrt(states / 2))) });

function workload<Input>(
  usual: number,
  unit: string,
  make: (size: number) => Input,
  work: (input: Input) => unknown,
): Workload {
  return { usual, unit, prepare: (size) => work.bind(null, make(size)) };
}

const episodes = (numRuns: number): Episode<worlds.HornState, number, boolean, worlds.HornLaws>[] =>
  fc.sample(arbitraryEpisode(arbitraryTheory('horn')), { numRuns, seed: 1 });

export const WORKLOADS: Readonly<Record<string, Workload>> = {
  'world.run': workload(100_000, 'steps', wordOf, (word) => torus.run('(1, 2, +1)', word)),
  'words.format and parse': workload(100_000, 'steps', wordOf, (word) =>
    torus.words.parse(torus.words.format(word)),
  ),
  'trace.dependent, text and SVG': workload(
    10_000,
    'steps',
    (length) => torus.run('(1, 2, +1)', wordOf(length)),
    (trace) => [trace.dependent(), String(trace), trace.toSvg()],
  ),
  'states: iterate, format, parse, indexOf': workload(20_000, 'states', torusOf, ({ states }) =>
    Array.from(states, (state) => states.indexOf(states.parse(states.format(state)))),
  ),
  'batch.table': workload(20_000, 'states', torusOf, ({ batch }) => batch.table()),
  audit: workload(20_000, 'states', torusOf, audit),
  'checkRelation, exact': workload(20_000, 'states', torusOf, (world) =>
    worlds.checkRelation(world, 'R R R R = identity'),
  ),
  'checkRelation, a model': workload(20_000, 'states', torusOf, (world) =>
    worlds.checkRelation(world, 'R R R R = identity', {
      model: {
        encode: (state) => state,
        step: (state: TorusState, operation) => world.step(state, operation).state,
        decode: (state) => state,
      },
    }),
  ),
  createHorn: workload(
    400,
    'atoms',
    (atoms) => Array.from({ length: Math.ceil(Math.sqrt(atoms / 2)) }, (_, index) => `n${index}`),
    (node) =>
      worlds
        .createHorn({
          types: { node },
          predicates: { edge: ['node', 'node'], path: ['node', 'node'] },
          rules: ['edge(x,y) -> path(x,y)', 'path(x,y), edge(y,z) -> path(x,z)'],
        })
        .run('edge(n0,n1)', 'edge(n1,n0)'),
  ),
  arbitraryEpisode: workload(1000, 'Horn episodes', (count) => count, episodes),
  crossCheck: workload(1000, 'Horn episodes', episodes, (drawn) => drawn.map((each) => crossCheck(each))),
  createOracle: workload(10_000, 'cases', resourceCases, (cases) => cases.map(createOracle('resource'))),
  createRandom: workload(
    10_000,
    'streams',
    (length) => Array(length).fill(0),
    (streams) => streams.map((_, index) => createRandom(0, 'stream', index).normal()),
  ),
  pythonRandom: workload(
    100_000,
    'draws',
    (count) => ({ count, python: pythonRandom(1) }),
    ({ count, python }) => times(count, () => python.randrange(8)),
  ),
};
