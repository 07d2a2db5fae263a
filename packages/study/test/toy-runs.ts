/** Starts the toy study in a scratch folder, and looks at what it leaves. */
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { processTable } from '../src/launcher/processes.ts';

const scratchFolders = [];
afterAll(() => scratchFolders.forEach((folder) => rmSync(folder, { recursive: true })));

export async function until(condition) {
  for (const deadline = Date.now() + 60_000; !condition(); await sleep(20)) {
    if (Date.now() > deadline) throw new Error(`Still not true: ${condition}`);
  }
}

export const alive = (pids) => processTable().filter(({ pid }) => pids.includes(pid));

export function toy(fields = {}, env = {}) {
  const scratch = mkdtempSync(join(tmpdir(), 'r12-test-'));
  scratchFolders.push(scratch);
  const [out, protocol, signals] = ['run', 'protocol.json', 'signal'].map((name) => join(scratch, name));
  writeFileSync(protocol, JSON.stringify(fields));
  const readJson = (path) => JSON.parse(readFileSync(join(out, path), 'utf8'));

  function start(options = {}) {
    const parameters = [
      join(__dirname, 'toy/launch.mjs'),
      JSON.stringify({ out, protocol, workers: 1, ...options }),
    ];
    const child = spawn(process.execPath, parameters, {
      cwd: scratch,
      env: { ...process.env, SIGNALS: signals, TMPDIR: scratch, ...env },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    return { child, outcome: text(child.stdout).then((printed) => printed && JSON.parse(printed)) };
  }

  return {
    scratch,
    out,
    start,
    readJson,
    run: (options) => start(options).outcome,
    verify: (options) => start({ verify: out, ...options }).outcome,
    has: (path) => existsSync(join(out, path)),
    attempts: () =>
      readdirSync(join(out, 'records'))
        .map((name) => readJson(`records/${name}`).details)
        .filter(({ kind }) => kind === 'attempt'),
    /** The pids of the worker's processes, once it waits. */
    async waiting() {
      await until(() => existsSync(`${signals}.waiting`) && readFileSync(`${signals}.waiting`).length > 0);
      return JSON.parse(readFileSync(`${signals}.waiting`, 'utf8'));
    },
    go: () => writeFileSync(`${signals}.go`, ''),
  };
}

export const stoppedBy = (reason) => ({ status: 'incomplete', reason: expect.stringMatching(reason) });
