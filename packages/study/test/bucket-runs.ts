/** Runs the r12 command on the buckets study in a scratch folder, and looks at what it leaves. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { listFiles } from '@r12/custody';

const scratchFolders = [];
afterAll(() => scratchFolders.forEach((folder) => fs.rmSync(folder, { recursive: true, force: true })));

/** `launch` is `spawn`, or a cluster's. */
export function buckets(fields = {}, launch = (command, args, env) => spawn(command, args, { env })) {
  const scratch = fs.mkdtempSync(join(tmpdir(), 'r12-test-'));
  scratchFolders.push(scratch);
  // A shell or Slurm would read something into each part of these names.
  const [out, home] = ['run', 'home'].map((name) => join(scratch, `${name} %j 'a' "b" $(exit 1) \`c\` é`));
  const protocol = join(scratch, 'protocol.json');
  fs.writeFileSync(protocol, JSON.stringify(fields));

  function start(args, env = {}) {
    // Only these variables, so that no token, endpoint or Slurm setting of the user's is ever used.
    const clean = {
      PATH: process.env.PATH,
      HOME: scratch,
      TMPDIR: scratch,
      SIGNALS: scratch,
      R12_HOME: home,
    };
    const child = launch(process.execPath, [join(__dirname, 'buckets/r12.mjs'), ...args], {
      ...clean,
      ...env,
    });
    const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
      ([[status], printed, complaints]) => ({ status, output: printed + complaints }),
    );
    return { child, ended };
  }

  const startRun = (options = [], env = {}) =>
    start(['run', 'buckets', '--out', out, '--protocol', protocol, ...options], env);
  const read = (path) => fs.readFileSync(join(out, path), 'utf8');
  const paths = () => listFiles(out).map(({ path }) => path);
  const startsFile = join(scratch, 'starts');

  return {
    scratch,
    out,
    home,
    start,
    startRun,
    read,
    paths,
    run: (options, env) => startRun(options, env).ended,
    verify: () => start(['verify', out]).ended,
    readJson: (path) => JSON.parse(read(path)),
    holding: (needle) => paths().filter((path) => read(path).includes(needle)),
    signal: (name) => fs.writeFileSync(join(scratch, name), ''),
    clear: (name) => fs.rmSync(join(scratch, name)),
    /** Each start of a `fill` task. */
    starts: () =>
      (fs.existsSync(startsFile) ? fs.readFileSync(startsFile, 'utf8') : '')
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
  };
}
