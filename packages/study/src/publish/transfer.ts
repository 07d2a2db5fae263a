/** A release's way to the repository, and back for the check. */
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ListFileEntry } from '@huggingface/hub';
import { type Digest, digestFile, InputError } from '@r12/custody';
import { hasStatus, type Repository } from './hub.ts';

/** The Hub adds this file to every repository. */
const ATTRIBUTES = '.gitattributes';
/** The Hub advises at most this many, lest a commit time out. */
const FILES_PER_COMMIT = 100;
const MOST_CONFLICTS = 5;
const DOWNLOADS_AT_ONCE = 6;

export interface Release {
  readonly folder: string;
  readonly title: string;
  /** From the run's chain, by path in the repository. */
  readonly files: ReadonlyMap<string, Digest>;
}

/** The Hub lists a large file by its SHA-256, and a small one by its Git object id. */
function belongsTo({ folder, files }: Release, { path, size, lfs, oid }: ListFileEntry): boolean {
  const expected = files.get(path);
  if (!expected) return path === ATTRIBUTES;
  if (lfs) return lfs.oid === expected.sha256;
  if (size !== expected.bytes) return false;
  const content = readFileSync(join(folder, path));
  return oid === createHash('sha1').update(`blob ${size}\0`).update(content).digest('hex');
}

export interface Remainder {
  readonly revision: string;
  /** Files at the root come last, so that a card and a manifest never stand without their shards. */
  readonly paths: readonly string[];
}

/** Creates the repository if need be, and says what it lacks. Refuses one that is public or holds other data. */
export async function prepare(repository: Repository, release: Release): Promise<Remainder> {
  const head = (await repository.head()) ?? (await repository.createPrivate().then(() => repository.head()));
  if (!head) throw new InputError(`${repository.name} exists, but this token cannot read it.`);
  if (!head.private)
    throw new InputError(`${repository.name} is public. A release goes only to a private repository.`);
  const present = await repository.files(head.revision);
  const foreign = [...present.values()].find((entry) => !belongsTo(release, entry));
  if (foreign) {
    throw new InputError(
      `${repository.name} holds other data, such as ${JSON.stringify(foreign.path)}, which is never replaced. Choose another --repo.`,
    );
  }
  const missing = [...release.files.keys()].filter((path) => !present.has(path));
  const paths = missing.toSorted(
    (first, second) => Number(second.includes('/')) - Number(first.includes('/')),
  );
  return { revision: head.revision, paths };
}

/** Gives the revision that holds the whole release. */
export async function upload(
  repository: Repository,
  release: Release,
  remainder: Remainder,
  report: (line: string) => void,
): Promise<string> {
  let { revision, paths } = remainder;
  for (let conflicts = 0; paths.length > 0;) {
    try {
      revision = await repository.add(
        release.folder,
        paths.slice(0, FILES_PER_COMMIT),
        revision,
        release.title,
      );
      paths = paths.slice(FILES_PER_COMMIT);
      conflicts = 0;
    } catch (error) {
      // Someone committed in between. It may have been this commit, sent again after its answer was lost.
      if (!hasStatus(error, 409, 412) || ++conflicts > MOST_CONFLICTS) throw error;
      ({ revision, paths } = await prepare(repository, release));
    }
    report(`upload: ${release.files.size - paths.length} of ${release.files.size} files`);
  }
  return revision;
}

/** Downloads the revision into a fresh folder, and says how it differs from the release. */
export async function checkDownload(
  repository: Repository,
  { files }: Release,
  revision: string,
): Promise<string[]> {
  const listed = await repository.files(revision);
  const added = [...listed.keys()].filter((path) => !files.has(path) && path !== ATTRIBUTES);
  const problems = added.map((path) => `${JSON.stringify(path)} is no part of the release`);
  const fresh = mkdtempSync(join(tmpdir(), 'r12-download-'));
  const left = [...files];
  const checkLeft = async (): Promise<void> => {
    for (let next = left.pop(); next; next = left.pop()) {
      const [path, { sha256 }] = next;
      const [entry, file] = [listed.get(path), join(fresh, path)];
      if (!entry || !(await repository.download(entry, revision, file))) problems.push(`${path} is missing`);
      else if ((await digestFile(file)).sha256 !== sha256) problems.push(`${path} has another hash`);
      rmSync(file, { force: true });
    }
  };
  const downloaders = Array.from({ length: DOWNLOADS_AT_ONCE }, checkLeft);
  try {
    await Promise.all(downloaders);
  } finally {
    left.length = 0;
    await Promise.allSettled(downloaders);
    rmSync(fresh, { recursive: true, force: true });
  }
  return problems.toSorted();
}
