/** The machine's process table: from /proc on Linux, and from `ps` on macOS. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

export interface ProcessEntry {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  readonly residentBytes: number;
  /** Tells this process from a later one with the same pid. */
  readonly started: string;
}

/** Fields are numbered as in proc_pid_stat(5). */
function fromProc(pid: string): ProcessEntry[] {
  let stat: string;
  let status: string;
  try {
    stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    status = readFileSync(`/proc/${pid}/status`, 'utf8');
  } catch {
    return []; // It ended while the table was being read.
  }
  const afterName = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const field = (number: number): string => afterName[number - 3]!;
  if (field(3) === 'Z') return [];
  const residentBytes = 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1] ?? 0);
  return [
    {
      pid: Number(pid),
      parent: Number(field(4)),
      group: Number(field(5)),
      residentBytes,
      started: field(22),
    },
  ];
}

export function tableFromPs(): ProcessEntry[] {
  const options = { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C', TZ: 'UTC' } } as const;
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,pgid=,rss=,state=,lstart='], options)
    .trim()
    .split('\n');
  return lines.flatMap((line) => {
    const [pid, parent, group, kibibytes, state, ...started] = line.trim().split(/\s+/);
    if (state?.startsWith('Z')) return [];
    const ids = { pid: Number(pid), parent: Number(parent), group: Number(group) };
    return [{ ...ids, residentBytes: 1024 * Number(kibibytes), started: started.join(' ') }];
  });
}

/** Running processes only: no zombies. */
export function processTable(): ProcessEntry[] {
  if (process.platform !== 'linux') return tableFromPs();
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(fromProc);
}

/** A group leader and all that descends from it, including processes that left the group or lost their parent. */
export class ProcessTree {
  #members: ProcessEntry[] = [];

  constructor(private readonly leader: number) {}

  members(): ProcessEntry[] {
    const table = processTable();
    const known = ({ pid, started }: ProcessEntry): boolean =>
      this.#members.some((member) => member.pid === pid && member.started === started);
    const members = new Set(table.filter((entry) => entry.group === this.leader || known(entry)));
    for (const { pid } of members)
      table.filter(({ parent }) => parent === pid).forEach((child) => members.add(child));
    this.#members = [...members];
    return this.#members;
  }

  /** Returns once every member is gone, so that nothing can still write to the run folder. */
  async kill(): Promise<void> {
    while (this.members().length > 0) {
      for (const { pid } of this.#members) {
        try {
          process.kill(pid, 'SIGKILL');
        } catch (error) {
          if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
        }
      }
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
}
