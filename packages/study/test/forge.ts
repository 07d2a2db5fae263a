/** Edits a run folder as a careful forger would. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chain, digest, jsonText, sha256 } from '@r12/custody';
import { formatDocument } from '../../custody/src/documents.ts';

const RESULTS = ['result.json', 'report.html', 'confirmation.json', 'confirmation.html'];

/** Changes one file, or one document of the chain, and repairs every hash, the freeze's in the results among them. */
export function forge(folder, path, change) {
  const { links } = new Chain(folder);
  const digests = new Map();
  const read = (file) => readFileSync(join(folder, file), 'utf8');
  const write = (file, content) => {
    writeFileSync(join(folder, file), content);
    digests.set(file, digest(content));
  };
  if (!links.some((link) => link.path === path)) write(path, change(read(path)));
  let previous = null;
  for (const link of links) {
    const files = Object.fromEntries(
      Object.entries(link.files).map(([file, old]) => [file, digests.get(file) ?? old]),
    );
    const kind = link.path.startsWith('records') ? 'record' : link.path.replace('.json', '');
    // Records may follow the manifest.
    if (kind === 'manifest')
      previous = digests.get(links.find((other) => other.digest.sha256 === link.previous).path).sha256;
    const repaired = { previous, details: link.details, files };
    const text = formatDocument(kind, link.path === path ? JSON.parse(change(jsonText(repaired))) : repaired);
    write(link.path, text);
    previous = sha256(text);
    if (kind === 'freeze' && previous !== link.digest.sha256) {
      for (const file of RESULTS.filter((name) => existsSync(join(folder, name))))
        write(file, read(file).replace(link.digest.sha256, previous));
    }
  }
}

/** A change for `forge` that edits the parsed JSON in place. */
export const editing = (edit) => (text) => {
  const value = JSON.parse(text);
  edit(value);
  return jsonText(value);
};
