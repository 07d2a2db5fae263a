import { spawnSync } from 'node:child_process';

/** Runs lines as a user types them, and stops at the first that fails. Gives both output streams. */
export function shell(lines, cwd, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync('bash', ['-euo', 'pipefail', '-c', lines], options);
  if (status !== 0)
    throw new Error(`${lines}\nended with ${status}:\n${stdout.slice(-3000)}${stderr.slice(-3000)}`);
  return stdout + stderr;
}
