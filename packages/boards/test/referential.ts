/** Small referential boards for tests. */
import { buildFactorized, defaultTokenizer } from '../src/referential/index.ts';

export const tokenizer = defaultTokenizer();
export const naming = { syllables: { min: 2, max: 4 }, tokens: { min: 2, max: 4 }, nearShare: 0.5 };

const scored = { rows: 48, names: 20 };
const shared = { naming, freeShare: 0.25, train: { rows: 192, names: 40 }, confirmation: scored };
export const twoRendererConfig = { ...shared, development: scored };
export const factorizedConfig = {
  ...shared,
  development_compositional: scored,
  development_lexical_ood: scored,
};
export const depthConfig = {
  rows: 72,
  names: 20,
  naming: { syllables: { min: 5, max: 6 }, tokens: { min: 5, max: 6 }, nearShare: 0.5 },
  operations: { min: 3, max: 8 },
};

export const corpus = buildFactorized(1, factorizedConfig, tokenizer);
export const development = corpus.development_compositional;

/** A copy that shares nothing, not even between its rows. */
export const copyOf = (value) => JSON.parse(JSON.stringify(value));
