/** Chooses a run's trunk. Loads no tensor library until a decoder's states are computed. */
import type { Device } from '@r12/compute';
import { type Digest, sha256 } from '@r12/custody';
import { decoderTrunk } from './decoder-trunk.ts';
import { type Folder, readDecoderFolder, TOKENIZER_FILE } from './folder.ts';
import { type StandIn, standInTrunk } from './stand-in.ts';
import { StateStore } from './state-store.ts';
import type { Trunk } from './trunk.ts';

const FLAG = 'trunk';

/** A stage's or a task's context, in a study that declares `trunk: TRUNK_FLAG`. */
export interface TrunkRun {
  inputFolder(flag: string): Folder | undefined;
  inputDigests(): Readonly<Record<string, Digest>>;
  freezeHash(): string;
  /** Only a task has one, so only a task can compute a decoder's states. */
  device?(): Promise<Device>;
}

/** The `tokenizer.json` of `--trunk`, if that was given. */
export function trunkTokenizer(run: Pick<TrunkRun, 'inputFolder'>): Uint8Array | undefined {
  return run.inputFolder(FLAG)?.read(TOKENIZER_FILE);
}

/** The decoder that `--trunk` names, or else the stand-in. */
export function openTrunk(run: TrunkRun, standIn: StandIn): Trunk {
  const folder = run.inputFolder(FLAG);
  if (!folder) return standInTrunk(standIn);
  const digests = run.inputDigests();
  const hash = sha256(JSON.stringify(folder.names.map((name) => [name, digests[`${FLAG}/${name}`]!.sha256])));
  const device = (): Promise<Device> =>
    run.device?.() ?? Promise.reject(new Error("Only a task can compute a decoder's states."));
  // The freeze fixes the weights, the device and the code, so states stored under its hash are never stale.
  return decoderTrunk(readDecoderFolder(folder), hash, new StateStore(run.freezeHash()), device);
}
