/** Named arrays in WebAssembly's memory, where sweeps update them and onnxruntime reads and writes them uncopied. */
/// <reference lib="dom" />
import type { Sweep } from '../trace/sweeps.ts';
import { toWasm } from '../trace/wasm.ts';

const PAGE_BYTES = 2 ** 16;
/** A cache line, and a multiple of a sweep's vector. */
const LINE_BYTES = 64;

const paddedBytes = (length: number): number =>
  LINE_BYTES * Math.ceil((length * Float32Array.BYTES_PER_ELEMENT) / LINE_BYTES);

const modules = new WeakMap<Sweep, WebAssembly.Module>();

export class Workspace {
  readonly #memory = new WebAssembly.Memory({ initial: 0 });
  readonly #addresses = new Map<string, number>();
  readonly #compiled = new Map<Sweep, (...parameters: number[]) => void>();
  #end = 0;

  /** Makes room for the arrays of sweeps. If that takes more memory, every earlier view is emptied. */
  admit(sweeps: readonly Sweep[]): void {
    for (const sweep of sweeps.filter((each) => !this.#compiled.has(each))) {
      if (!modules.has(sweep)) modules.set(sweep, new WebAssembly.Module(toWasm(sweep)));
      const { exports } = new WebAssembly.Instance(modules.get(sweep)!, { sweep: { memory: this.#memory } });
      this.#compiled.set(sweep, exports.sweep as () => void);
      for (const name of sweep.arrays.values()) {
        if (this.#addresses.has(`${sweep.length} ${name}`)) continue;
        this.#addresses.set(`${sweep.length} ${name}`, this.#end);
        this.#end += paddedBytes(sweep.length);
      }
    }
    const missing = this.#end - this.#memory.buffer.byteLength;
    if (missing > 0) this.#memory.grow(Math.ceil(missing / PAGE_BYTES));
  }

  view(name: string, length: number): Float32Array {
    return new Float32Array(this.#memory.buffer, this.#addresses.get(`${length} ${name}`), length);
  }

  run(sweep: Sweep, scalarNamed: (name: string) => number): void {
    const { length, arrays, results, scalars } = sweep;
    const addresses = [...arrays.values(), ...results.keys()].map((name) =>
      this.#addresses.get(`${length} ${name}`)!,
    );
    this.#compiled.get(sweep)!(paddedBytes(length), ...addresses, ...[...scalars.values()].map(scalarNamed));
  }
}
