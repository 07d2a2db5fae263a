/** `r12 publish`: verify a run, upload its release, download it again, and add a receipt to the run's chain. */
import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Chain, digest, InputError, jsonText, writeNew } from '@r12/custody';
import { exactly, type Gate } from '@r12/evaluation';
import type { Study } from '../definition.ts';
import { clearLeftovers, hasUnclosedAttempt, withoutFolders } from '../launcher/attempt.ts';
import { openChain, verifyRun } from '../launcher/verify.ts';
import { nextReceipt, PUBLICATION } from '../layout.ts';
import type { Result } from '../result.ts';
import { parseEndpoint, parseRepository, readToken } from './credentials.ts';
import { hasStatus, Repository } from './hub.ts';
import { checkDownload, prepare, type Release, upload } from './transfer.ts';

const RELEASE = 'release/';
const GATE_DESCRIPTION = 'Differences between the release and a fresh download of its private revision';

export interface PublishOptions {
  readonly repo: string;
  readonly endpoint?: string;
  /** Stops the transfer, which is then recorded as incomplete. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (line: string) => void;
}

export interface Receipt {
  readonly format: 'r12-publication';
  readonly version: 1;
  readonly status: 'published' | 'failed' | 'incomplete';
  readonly study: string;
  readonly freeze: string;
  readonly endpoint: string;
  readonly repository: string;
  /** Null until the whole release is committed. */
  readonly revision: string | null;
  /** As found after the download, so null if the publication did not finish. */
  readonly private: boolean | null;
  readonly filesChecked: number;
  readonly bytesChecked: number;
  readonly problems: readonly string[];
  readonly gates: readonly Gate[];
  readonly startedAt: string;
  readonly endedAt: string;
}

export type Publication =
  /** Nothing was sent or recorded. */
  | {
      readonly status: 'refused';
      readonly run: 'invalid' | 'incomplete';
      readonly reasons: readonly string[];
    }
  | { readonly status: 'recorded'; readonly receipt: Receipt; readonly path: string };

type Transfer = Pick<Receipt, 'status' | 'revision' | 'private' | 'problems'>;

function gatesInTheWay({ status, gates }: Result, { publicationGate }: Study): string[] {
  const unmet = gates.filter(({ id, passed }) => (passed === null ? id !== publicationGate : !passed));
  const reasons = unmet.map(({ id, description, passed, value, threshold }) =>
    passed === null
      ? `gate ${id} was not judged: ${description}`
      : `gate ${id} failed: ${description}. Found ${value}; threshold ${threshold}`,
  );
  return status === 'invalid' ? ['the run is invalid', ...reasons] : reasons;
}

/** Only what the run's manifest lists, so nothing that was put there since. */
function releaseOf(root: string, { study, freeze }: Result): Release {
  const listed = Object.entries(new Chain(root).manifest!.files).filter(([path]) => path.startsWith(RELEASE));
  if (listed.length === 0) throw new InputError(`${root} has no ${RELEASE} folder to publish.`);
  const files = new Map(listed.map(([path, hash]) => [path.slice(RELEASE.length), hash]));
  return { folder: join(root, RELEASE), title: `Publish ${study}, freeze ${freeze}`, files };
}

/** A repository or token that is refused before any upload is bad input, and no publication. */
async function transfer(
  repository: Repository,
  release: Release,
  options: PublishOptions,
): Promise<Transfer> {
  const { signal, onProgress = () => {} } = options;
  let revision: string | null = null;
  let accepted = false;
  try {
    const remainder = await prepare(repository, release);
    accepted = true;
    revision = await upload(repository, release, remainder, onProgress);
    onProgress(`download: checking revision ${revision}`);
    const problems = await checkDownload(repository, release, revision);
    const isPrivate = (await repository.head())?.private === true;
    if (!isPrivate) problems.push('the repository is no longer private');
    return { status: problems.length === 0 ? 'published' : 'failed', revision, private: isPrivate, problems };
  } catch (error) {
    const reason = signal?.aborted ? 'interrupted' : repository.describe(error);
    if (!accepted && error instanceof InputError) throw new InputError(reason);
    if (!accepted && hasStatus(error, 401, 403))
      throw new InputError(`${repository.endpoint} refused the token for ${repository.name}: ${reason}`);
    return { status: 'incomplete', revision, private: null, problems: [withoutFolders(reason)] };
  }
}

/** The chain is read again, since it may have grown during the transfer. */
function record(root: string, receipt: Receipt): string {
  const chain = new Chain(root);
  const [{ publication, path }, text] = [nextReceipt(chain), jsonText(receipt)];
  writeNew(join(root, path), text);
  try {
    chain.append({ kind: PUBLICATION, publication, status: receipt.status }, { [path]: digest(text) });
  } catch (error) {
    // A receipt that no record lists would stop the run from verifying.
    rmSync(join(root, path));
    throw error;
  }
  return path;
}

/** `findStudy` gives the installed study of a name, as for `verifyRun`. */
export async function publishRun(
  folder: string,
  findStudy: (name: string) => Promise<Study | undefined>,
  options: PublishOptions,
): Promise<Publication> {
  const { signal = new AbortController().signal } = options;
  const repository = new Repository(
    parseEndpoint(options.endpoint),
    parseRepository(options.repo),
    readToken(),
    signal,
  );
  const chain = openChain(folder);
  if (chain.manifest && chain.problems.length === 0 && !hasUnclosedAttempt(chain)) clearLeftovers(chain);
  const verification = await verifyRun(folder, findStudy, { wording: false });
  if (verification.status === 'failed')
    return { status: 'refused', run: 'invalid', reasons: verification.problems };
  if (verification.status === 'incomplete')
    return {
      status: 'refused',
      run: 'incomplete',
      reasons: [`the run is incomplete: ${verification.reason}`],
    };
  const { result, confirmation } = verification;
  const study = await findStudy(result.study);
  if (!study)
    throw new InputError(`The study ${result.study} is not installed, so its gates cannot be recomputed.`);
  const reasons = [result, confirmation].flatMap((judged) => (judged ? gatesInTheWay(judged, study) : []));
  if (reasons.length > 0) return { status: 'refused', run: 'invalid', reasons };

  const root = resolve(folder);
  const release = releaseOf(root, result);
  const startedAt = new Date().toISOString();
  const outcome = await transfer(repository, release, options);
  const gate = exactly(study.publicationGate ?? PUBLICATION, GATE_DESCRIPTION, outcome.problems.length, 0);
  const judged = outcome.status !== 'incomplete';
  const checked = judged ? [...release.files.values()] : [];
  const receipt: Receipt = {
    format: 'r12-publication',
    version: 1,
    study: result.study,
    freeze: result.freeze,
    endpoint: repository.endpoint,
    repository: repository.name,
    ...outcome,
    filesChecked: checked.length,
    bytesChecked: checked.reduce((total, { bytes }) => total + bytes, 0),
    gates: [
      judged ? gate : { ...gate, passed: null, value: null, reason: 'The publication did not finish.' },
    ],
    startedAt,
    endedAt: new Date().toISOString(),
  };
  return { status: 'recorded', receipt, path: record(root, receipt) };
}
