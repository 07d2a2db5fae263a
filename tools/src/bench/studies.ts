/** Every command and reader that takes a study or a run folder, for each study, at one size. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadStudy, STUDY_NAMES } from '@r12/cli/studies';
import { defaultProfile, profileConfiguration, type Result } from '@r12/study';
import { costFigure, costOfCommand, costOfRun, costOfScript } from './cost.ts';
import { type Figure, inScratchFolder, readJson } from './harness.ts';
import { withLocalHub } from './local-hub.ts';
import { enlarge } from './tenfold.ts';

export interface Size {
  /** Default: the study's own. */
  readonly profile?: string;
  readonly tenfold?: boolean;
}

const VERIFY_TARGET_SECONDS = 5;
const READERS: Readonly<Record<string, string>> = { 'rep-005': 'openRun', 'ettr-il-v3': 'openRelease' };

async function measure(name: string, size: Size, folder: string): Promise<Figure[]> {
  // A benchmark's keys do not belong among the user's.
  process.env.R12_HOME = join(folder, 'state');
  const study = await loadStudy(name);
  const profile = size.profile ?? defaultProfile(study);
  const [run, protocol] = [join(folder, 'run'), join(folder, 'tenfold.json')];
  const options = [name, '--profile', profile, '--out', run];
  const larger = size.tenfold && enlarge(name, profileConfiguration(study, profile));
  if (larger) {
    writeFileSync(protocol, JSON.stringify(larger.fields));
    options.push('--protocol', protocol);
  }
  const label = (what: string): string => `${name}, ${profile}${larger ? ` ${larger.label}` : ''}: ${what}`;
  const hasTarget = name === 'rep-005' && profile === 'registered' && !size.tenfold;
  const figures = [
    costFigure(label('freeze'), await costOfCommand('freeze', ...options)),
    costFigure(label('run'), await costOfRun(run, 'run', ...options)),
    costFigure(label('verify'), await costOfCommand('verify', run), hasTarget ? VERIFY_TARGET_SECONDS : 0),
    costFigure(label('compare'), await costOfCommand('compare', run, run)),
  ];
  const reader = READERS[name];
  if (reader) figures.push(costFigure(label(reader), await costOfScript('readers-process', reader, run)));

  if (readJson<Result>(run, 'result.json').gates.some(({ passed }) => passed === false)) return figures;
  if (study.confirmation) figures.push(costFigure(label('confirm'), await costOfRun(run, 'confirm', run)));
  if (existsSync(join(run, 'release'))) {
    const cost = await withLocalHub(folder, () => costOfCommand('publish', run, '--repo', 'r12/benchmark'));
    figures.push(costFigure(label('publish, to a local server'), cost));
  }
  return figures;
}

export async function studiesSuite(...sizes: Size[]): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const name of STUDY_NAMES) {
    for (const size of sizes)
      figures.push(...(await inScratchFolder((folder) => measure(name, size, folder))));
  }
  return figures;
}
