export { decoderLayout, type DecoderSize, SHOHIN, STATE_BLOCKS, statesLayout } from './decoder-layout.ts';
export { readDecoderFolder, TRUNK_FLAG } from './folder.ts';
export { LINE_RECIPE } from './line-recipe.ts';
export { llamaName } from './llama.ts';
export { openTrunk, trunkTokenizer, type TrunkRun } from './open.ts';
export { SEQUENCE_RECIPE } from './sequence-recipe.ts';
export { type Recipe, type StandIn, standInTrunk } from './stand-in.ts';
export { EMBEDDING_WIDTH, type TokenRow, type Trunk, type TrunkIdentity } from './trunk.ts';
