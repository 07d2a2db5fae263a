const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

/** Tests, and the processes that they start, keep their keys and ledger away from the user's own. */
module.exports = () => {
  const folder = mkdtempSync(join(tmpdir(), 'r12-home-'));
  process.env.R12_HOME = folder;
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
};
