/** The frozen base under both referential studies: what they may ask of it, whichever one it is. */
import { floats, type FloatTensor } from '@r12/compute/host';
import { InputError } from '@r12/custody';

/** The width of the vocabulary embeddings in a packet, under every trunk. */
export const EMBEDDING_WIDTH = 576;

export type TokenRow = ArrayLike<number>;

/** Plain data, for the evidence and the report. */
export interface TrunkIdentity {
  readonly kind: 'stand-in' | 'shohin' | 'llama';
  /** Changes with anything that the embeddings or the states depend on. */
  readonly sha256: string;
  readonly parameters: number;
  readonly vocabulary: number;
  /** Of a token's state. */
  readonly width: number;
  /** What it is and how it was made, in a few sentences. */
  readonly description: string;
  /** How it differs from the trunk that the protocols register. */
  readonly deviations: readonly string[];
}

export interface Trunk {
  readonly identity: TrunkIdentity;
  /** [vocabulary, EMBEDDING_WIDTH]. Every call gives the same array: do not write to it. */
  embeddings(): FloatTensor;
  /** Computes and stores the states that are costly and not yet stored. Processes can share out the rows. */
  prepare(rows: readonly TokenRow[]): Promise<void>;
  /** [row, length, width], and zero past a row's end. A row's states depend on no other row. */
  states(rows: readonly TokenRow[], length: number): Promise<FloatTensor>;
  /** Deletes the stored states. Whoever asks for them again computes them again. */
  discardStates(): void;
  dispose(): Promise<void>;
}

export function checkTokens(row: TokenRow, vocabulary: number): void {
  for (let position = 0; position < row.length; position++) {
    if (!(row[position]! >= 0 && row[position]! < vocabulary)) {
      throw new InputError(
        `The tokenizer gives token ${row[position]}, but the trunk's vocabulary has only ${vocabulary}.`,
      );
    }
  }
}

/** A batch of states, in which `fill` writes each row's own [token, width]. */
export function paddedStates(
  rows: readonly TokenRow[],
  length: number,
  width: number,
  fill: (row: TokenRow, states: Float32Array) => void,
): FloatTensor {
  const batch = floats([rows.length, length, width]);
  rows.forEach((row, index) => {
    if (row.length > length) throw new RangeError(`A row of ${row.length} tokens does not fit ${length}.`);
    const start = index * length * width;
    fill(row, batch.data.subarray(start, start + row.length * width));
  });
  return batch;
}
