/** `r12 publish`. */
import { join } from 'node:path';
import { printable } from '@r12/custody/errors';
import { type PublishOptions, publishRun } from '@r12/study/publish';
import { EXIT } from './exit.ts';
import { findStudy } from './studies.ts';

const MOST_LINES = 20;

function complain(heading: string, lines: readonly string[]): void {
  const rest = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more`] : [];
  console.error([heading, ...lines.slice(0, MOST_LINES).map(printable), ...rest].join('\n  '));
}

export async function publish(folder: string, options: PublishOptions): Promise<number> {
  const interruption = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => interruption.abort());
  const publication = await publishRun(folder, findStudy, {
    ...options,
    signal: interruption.signal,
    onProgress: console.error,
  });
  // Uploads that ran beside a failed one may still be retrying.
  interruption.abort();
  if (publication.status === 'refused') {
    complain(`${folder} cannot be published:`, publication.reasons);
    return EXIT[publication.run];
  }
  const { status, repository, endpoint, revision, filesChecked, problems } = publication.receipt;
  if (status === 'published') {
    console.log(`Published ${repository} (private) on ${endpoint} at revision ${revision}.`);
    console.log(`All ${filesChecked} files were downloaded again, and every hash matches.`);
  } else if (status === 'failed') {
    complain(`Revision ${revision} of ${repository} failed its check:`, problems);
  } else {
    complain('The publication did not finish. The same command continues it.', problems);
  }
  console.log(`Receipt: ${join(folder, publication.path)}`);
  return { published: EXIT.valid, failed: EXIT.invalid, incomplete: EXIT.incomplete }[status];
}
