/** Runs a frozen decoder on a device, over rows of any lengths. */
import { type Device, type FloatTensors, integers, type Program, type Resident } from '@r12/compute';
import type { DecoderSize } from './decoder-layout.ts';
import { decoderStates } from './decoder.ts';
import type { TokenRow } from './trunk.ts';

/** Enough for products to run at full speed, and few enough for a block's activations to stay in cache. */
const BATCH_TOKENS = 384;
const LENGTH_STEP = 4;

/** A row's length alone fixes its batch's shape, so that not even rounding depends on the other rows. */
function batchShape(row: TokenRow): [number, number] {
  const length = LENGTH_STEP * Math.max(1, Math.ceil(row.length / LENGTH_STEP));
  return [Math.ceil(BATCH_TOKENS / length), length];
}

export class DecoderRunner {
  #current: { length: number; program: Program } | undefined;

  private constructor(
    private readonly device: Device,
    private readonly size: DecoderSize,
    private readonly weights: Resident,
  ) {}

  static async open(device: Device, size: DecoderSize, weights: FloatTensors): Promise<DecoderRunner> {
    return new DecoderRunner(device, size, await device.upload(weights));
  }

  /** Hands each row's [token, width] to `receive`, shortest rows first. */
  async run(
    rows: readonly TokenRow[],
    receive: (row: TokenRow, states: Float32Array) => void,
  ): Promise<void> {
    const sorted = rows.toSorted((first, second) => first.length - second.length);
    for (let next = 0; next < sorted.length;) {
      const [count, length] = batchShape(sorted[next]!);
      const batch = sorted.slice(next, next + count).filter((row) => row.length <= length);
      const tokens = integers([count, length], new Int32Array(count * length));
      batch.forEach((row, index) => tokens.data.set(row, index * length));
      const { states } = await (await this.#programFor(length)).run({ tokens }, this.weights);
      batch.forEach((row, index) => {
        const start = index * length * this.size.width;
        receive(row, states!.data.subarray(start, start + row.length * this.size.width) as Float32Array);
      });
      next += batch.length;
    }
  }

  async dispose(): Promise<void> {
    await this.#current?.program.dispose();
    this.weights.dispose();
  }

  /** Each shape holds memory of its own, so only the latest is kept. */
  async #programFor(length: number): Promise<Program> {
    if (this.#current?.length !== length) {
      await this.#current?.program.dispose();
      const program = this.device.compile(({ tokens, ...weights }) => ({
        states: decoderStates(this.size, weights, tokens!),
      }));
      this.#current = { length, program };
    }
    return this.#current.program;
  }
}
