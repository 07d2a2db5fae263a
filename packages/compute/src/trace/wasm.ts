/** Serializes a sweep as a WebAssembly module. Codes are those of the specification's binary format. */
import protobuf from 'protobufjs';
import type { Node } from './graph.ts';
import { type Sweep, type SWEPT_OPERATORS, unshaped } from './sweeps.ts';

/** Four floats. */
const VECTOR_BYTES = 16;

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const SECTIONS = { types: 1, imports: 2, functions: 3, exports: 7, code: 10 };
const TYPES = { i32: 0x7f, f32: 0x7d, v128: 0x7b, function: 0x60, none: 0x40 };
const KINDS = { function: 0, memory: 2 };
const CODES = {
  loop: 0x03,
  end: 0x0b,
  branchIf: 0x0d,
  get: 0x20,
  set: 0x21,
  tee: 0x22,
  constant: 0x41,
  differs: 0x47,
  add: 0x6a,
};
const VECTOR_PREFIX = 0xfd;
const VECTOR_CODES = { load: 0, store: 11, splat: 19, Sqrt: 227, Add: 228, Sub: 229, Mul: 230, Div: 231 };
/** The logarithm of the alignment, and no offset. */
const ACCESS = [Math.log2(VECTOR_BYTES), 0];

/** LEB128, which is protobuf's varint. */
const integer = (value: number): number[] => [...protobuf.Writer.create().uint32(value).finish()];
const list = (items: readonly (number | number[])[]): number[] => [...integer(items.length), ...items.flat()];
const text = (name: string): number[] => list([...Buffer.from(name)]);
const section = (name: keyof typeof SECTIONS, entry: number[]): number[] => [
  SECTIONS[name],
  ...list(list([entry])),
];
const local = (code: 'get' | 'set' | 'tee', index: number): number[] => [CODES[code], ...integer(index)];
const vector = (code: keyof typeof VECTOR_CODES): number[] => [VECTOR_PREFIX, ...integer(VECTOR_CODES[code])];

/**
 * The module imports `sweep.memory` and exports `sweep`. That takes the bytes of an array, a multiple of
 * `VECTOR_BYTES`, then the address of each array and of each result, then each scalar.
 */
export function toWasm({ arrays, scalars, steps, results }: Sweep): Uint8Array<ArrayBuffer> {
  const firstScalar = 1 + arrays.size + results.size;
  const offset = firstScalar + scalars.size;
  const values = [...scalars.keys(), ...arrays.keys(), ...steps];
  const value = (code: 'get' | 'set', node: Node): number[] =>
    local(code, offset + 1 + values.indexOf(unshaped(node)));
  const address = (index: number): number[] => [
    ...local('get', 1 + index),
    ...local('get', offset),
    CODES.add,
  ];

  const body = [
    list([
      [1, TYPES.i32],
      [...integer(values.length), TYPES.v128],
    ]),
    [...scalars.keys()].map((node, index) => [
      local('get', firstScalar + index),
      vector('splat'),
      value('set', node),
    ]),
    [CODES.loop, TYPES.none],
    [...arrays.keys()].map((node, index) => [address(index), vector('load'), ACCESS, value('set', node)]),
    steps.map((node) => [
      node.inputs.flatMap((input) => value('get', input)),
      vector(node.operator as (typeof SWEPT_OPERATORS)[number]),
      value('set', node),
    ]),
    [...results.values()].map((node, index) => [
      address(arrays.size + index),
      value('get', node),
      vector('store'),
      ACCESS,
    ]),
    [local('get', offset), CODES.constant, VECTOR_BYTES, CODES.add, local('tee', offset)],
    [local('get', 0), CODES.differs, CODES.branchIf, 0, CODES.end, CODES.end],
  ].flat(3);
  const parameters = Array.from({ length: offset }, (_, index) =>
    index < firstScalar ? TYPES.i32 : TYPES.f32,
  );
  return Uint8Array.from([
    ...HEADER,
    ...section('types', [TYPES.function, ...list(parameters), ...list([])]),
    ...section('imports', [...text('sweep'), ...text('memory'), KINDS.memory, 0, 0]),
    ...section('functions', [0]),
    ...section('exports', [...text('sweep'), KINDS.function, 0]),
    ...section('code', list(body)),
  ]);
}
