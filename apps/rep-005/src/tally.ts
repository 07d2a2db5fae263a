/** Counts over one model's cases, paired with its native model, in cells small enough for every breakdown. */
import type { PairedCounts } from '@r12/evaluation';
import { type Decoder, DECODERS } from './configuration.ts';
import type { Outcomes } from './stored.ts';

export interface DecoderCounts extends Omit<PairedCounts, 'cases'> {
  /** Neither repaired nor regressed. */
  readonly unchanged: number;
  /** The very state that native answered. */
  readonly sameAnswer: number;
}

export interface Tally extends Readonly<Record<Decoder, DecoderCounts>> {
  readonly cases: number;
  readonly latentErrorSum: number;
  /** The reference decoder is right and the learned one is wrong. */
  readonly decodingFailures: number;
}

function countDecoder(
  now: Uint16Array,
  native: Uint16Array,
  offset: number,
  states: Int32Array,
): DecoderCounts {
  let [errors, nativeErrors, bothWrong, sameAnswer] = [0, 0, 0, 0];
  for (let index = 0; index < states.length; index++) {
    const position = offset + states[index]!;
    // Shifts in place of branches, which errors scattered at random would defeat.
    const wrong = (0 - now[position]!) >>> 31;
    const wasWrong = (0 - native[position]!) >>> 31;
    errors += wrong;
    nativeErrors += wasWrong;
    bothWrong += wrong & wasWrong;
    sameAnswer += ((now[position]! ^ native[position]!) - 1) >>> 31;
  }
  const [repairs, regressions] = [nativeErrors - bothWrong, errors - bothWrong];
  return { errors, repairs, regressions, unchanged: states.length - repairs - regressions, sameAnswer };
}

/** One word, whose row begins at `offset`, from the given initial states. */
export function tallyCell(now: Outcomes, native: Outcomes, offset: number, states: Int32Array): Tally {
  const { learned, reference, latentError } = now;
  let [latentErrorSum, decodingFailures] = [0, 0];
  for (let index = 0; index < states.length; index++) {
    const position = offset + states[index]!;
    latentErrorSum += latentError[position]!;
    decodingFailures += ((0 - learned[position]!) & (reference[position]! - 1)) >>> 31;
  }
  return {
    cases: states.length,
    latentErrorSum,
    decodingFailures,
    learned: countDecoder(learned, native.learned, offset, states),
    reference: countDecoder(reference, native.reference, offset, states),
  };
}

function addFields<Counts extends object>(first: Counts, second: Counts): Counts {
  const total = { ...first };
  for (const field in total) (total[field] as number) += second[field] as number;
  return total;
}

export function addTallies(first: Tally, second: Tally): Tally {
  const [learned, reference] = DECODERS.map((decoder) => addFields(first[decoder], second[decoder]));
  return {
    cases: first.cases + second.cases,
    latentErrorSum: first.latentErrorSum + second.latentErrorSum,
    decodingFailures: first.decodingFailures + second.decodingFailures,
    learned: learned!,
    reference: reference!,
  };
}
