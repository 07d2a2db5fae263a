/** The installed studies. Each loads on demand, so that `r12 --help` loads none. */
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { choose, InputError } from '@r12/custody/errors';
import type { Study } from '@r12/study';

const STUDIES: Readonly<Record<string, () => Promise<{ default: Study }>>> = {
  'rep-005': () => import('@r12/rep-005/study'),
  'ettr-il-v3': () => import('@r12/ettr-il-v3/study'),
  'er-cst': () => import('@r12/er-cst/study'),
  rgde: () => import('@r12/rgde/study'),
  'pointer-compiler': () => import('@r12/pointer-compiler/study'),
};

export const STUDY_NAMES = Object.keys(STUDIES);

export async function loadStudy(name: string): Promise<Study> {
  return (await STUDIES[choose('study', name, STUDY_NAMES)]!()).default;
}

/** Undefined if no study of this name is installed. */
export async function findStudy(name: string): Promise<Study | undefined> {
  return STUDY_NAMES.includes(name) ? loadStudy(name) : undefined;
}

async function loadFile(path: string): Promise<Study> {
  const { loadStudyFile } = await import('@r12/study/launcher');
  return loadStudyFile(path, dirname(fileURLToPath(import.meta.url)));
}

/** The argument of `run` and `freeze`. No study's name has a slash or a dot. */
export async function studyToRun(nameOrFile: string): Promise<Study> {
  if (!/[/.]/.test(nameOrFile)) return loadStudy(nameOrFile);
  const study = await loadFile(nameOrFile);
  if (!STUDY_NAMES.includes(study.name)) return study;
  throw new InputError(
    `${nameOrFile} names its study ${study.name}, so its runs would pass for runs of R12's own. Choose another name.`,
  );
}

/** The study of a run: from the file given with `--study`, or else the installed one, if there is one. */
export async function studyOfRun(name: string, file: string | undefined): Promise<Study | undefined> {
  if (file === undefined) return findStudy(name);
  const study = await loadFile(file);
  if (study.name === name) return study;
  throw new InputError(`${file} is the study ${study.name}, and this is a run of ${JSON.stringify(name)}.`);
}
