export * from './names.ts';
export * from './offsets.ts';
export * from './overlap.ts';
export * from './probes.ts';
export * from './syllable-tokenizer.ts';
export * from './tokenizer.ts';
