/**
 * A one-node Slurm from Debian's slurmctld, slurmd and slurm-client. It has a network namespace of its own, with
 * only a loopback, so nothing outside can reach it and it can reach nothing. Starting it needs root.
 */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** Slurm's resolver needs a second address. The daemons stop when standard input closes, however the test ends. */
const DAEMONS = `
set -e
PATH="$PATH:/usr/sbin:/sbin"
hostname localhost
ip link set lo up
ip address add 127.0.0.2/8 dev lo
slurmctld -D & controller=$!
slurmd -D & node=$!
echo isolated
read -r _ || true
kill $controller $node
wait
`;

const settingsFor = (folder, maxArraySize) => `
ClusterName=r12
SlurmctldHost=localhost(127.0.0.1)
AuthType=auth/none
CredType=cred/none
SlurmUser=root
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
SlurmdParameters=config_overrides
MaxArraySize=${maxArraySize}
KillWait=1
MailProg=/bin/true
StateSaveLocation=${folder}/state
SlurmdSpoolDir=${folder}/spool
SlurmctldPidFile=${folder}/controller.pid
SlurmdPidFile=${folder}/node.pid
SlurmctldLogFile=${folder}/slurm.log
SlurmdLogFile=${folder}/slurm.log
NodeName=localhost NodeAddr=127.0.0.1 CPUs=4
PartitionName=main Nodes=localhost Default=YES State=UP
`;

export async function startSlurm({ maxArraySize = 1001 } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'r12-slurm-'));
  const SLURM_CONF = join(folder, 'slurm.conf');
  writeFileSync(SLURM_CONF, settingsFor(folder, maxArraySize));
  writeFileSync(join(folder, 'slurm.log'), '');
  mkdirSync(join(folder, 'spool'));
  const daemons = spawn('unshare', ['--net', '--uts', 'sh', '-c', DAEMONS], {
    env: { PATH: process.env.PATH, SLURM_CONF },
  });
  const [exited, complaints] = [once(daemons, 'exit'), text(daemons.stderr)];
  // Until the namespace exists, a command would enter the machine's own network.
  const isolated = await Promise.race([
    once(daemons.stdout, 'data').then(() => true),
    exited.then(() => false),
  ]);
  if (!isolated) throw new Error(`Slurm's namespace could not be made: ${await complaints}`);

  /** The child is the command itself, so signals reach it. `env` is its whole environment. */
  const start = (command, args, env) =>
    spawn('nsenter', [`--target=${daemons.pid}`, '--net', '--uts', '--', command, ...args], {
      env: { ...env, SLURM_CONF },
    });

  /** `env` is added to this process's environment, less its Slurm settings. */
  async function run(command, args = [], env = {}) {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^S(LURM|BATCH|QUEUE|CANCEL|INFO)_/.test(name),
    );
    const child = start(command, args, { ...Object.fromEntries(inherited), ...env });
    const [[status], stdout, stderr] = await Promise.all([
      once(child, 'exit'),
      text(child.stdout),
      text(child.stderr),
    ]);
    return { status, stdout, stderr };
  }

  async function prints(expected, command, args) {
    for (const deadline = Date.now() + 30_000; Date.now() < deadline; await sleep(200)) {
      if ((await run(command, args)).stdout.trim() === expected) return true;
    }
    return false;
  }

  /** Whether the queue emptied. */
  const drained = () => prints('', 'squeue', ['--noheader']);

  async function stop() {
    await run('scancel', ['--partition=main']);
    await drained();
    daemons.stdin.end();
    await exited;
    rmSync(folder, { recursive: true, force: true });
  }

  if (!(await prints('idle', 'sinfo', ['--noheader', '--format=%T']))) {
    const log = readFileSync(join(folder, 'slurm.log'), 'utf8');
    await stop();
    throw new Error(`Slurm did not start:\n${log}${await complaints}`);
  }
  return { start, run, drained, stop };
}
