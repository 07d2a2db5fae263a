/** Reading a release. Building one is in `@r12/corpus/build`. */
export type { Core } from './core.ts';
export { type Corruption, CORRUPTION_KINDS, corruptedTrace } from './corruptions.ts';
export { ANSWERS, OPCODES, WIDTHS } from './layout.ts';
export type { Admission, Paraphrase } from './paraphrase.ts';
export type { Packet, Trace } from './plain.ts';
export type { AuditRecord, Rows } from './records.ts';
export type { Manifest } from './release/manifest.ts';
export { type BatchOptions, openRelease, type Release, type Subset } from './release/reader.ts';
export type { Batch, Masked, PacketTensors, Tensor } from './release/tensors.ts';
export type { Split, Stage } from './rules.ts';
export { type Replay, replayTrace } from './second/replay.ts';
