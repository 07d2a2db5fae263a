/**
 * Each owner's names. No two owners share one, and every 13 words hold one, so no 13-gram crosses splits. They
 * are common words because a general tokenizer spends one token on each, and the widths leave room for no more.
 */
import type { Owner } from './rules.ts';

const words = (text: string): string[] => text.trim().split(/\s+/);

export const NAMES: Readonly<Record<Owner, readonly string[]>> = {
  train: words(`
    apple bank beach bird boat bread bridge camp cat chair city cloud coin desk door egg farm fish flag forest
    garden glass gold hill horse ice king lake leaf milk moon oil paper rain river rock salt ship snow tree`),
  development: words(`
    ball bear bed bell bone book box cake car castle cheese coal corn cow cup dog dust engine field flower
    fruit gate grass hat house iron island lamp map mountain nest ocean pen road roof sand seed silver star wood`),
  confirmation: words(`
    bag barn basket bike bottle brick candy carbon chicken clay clock coffee copper cotton crown desert diamond
    fence flour fox honey hotel juice kitchen lemon metal mouse orange park pool rice ring rope sheep shell
    steel stone sugar tea wheel`),
};
