/** `r12 list`. */
import { allStages, defaultProfile, profilesOf } from '@r12/study';
import { loadStudy, STUDY_NAMES } from './studies.ts';

export async function list(): Promise<void> {
  for (const study of await Promise.all(STUDY_NAMES.map(loadStudy))) {
    const profiles = profilesOf(study).map((name) =>
      name === defaultProfile(study) ? `${name} (default)` : name,
    );
    const flags = Object.keys(study.flags ?? {}).map((name) => `--${name}`);
    console.log(`${study.name}  ${study.title}`);
    console.log(`  profiles: ${profiles.join(', ')}`);
    console.log(
      `  stages: ${allStages(study)
        .map(({ name }) => name)
        .join(', ')}`,
    );
    if (flags.length > 0) console.log(`  flags: ${flags.join(', ')}`);
  }
}
