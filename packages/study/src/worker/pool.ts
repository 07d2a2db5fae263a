/** The worker's pool. Processes and not threads, because tfjs-node-gpu fails in a second thread. */
import { type ChildProcess, fork } from 'node:child_process';
import { ask, type Listener, reportLine, reportProgress, type TaskRequest } from './messages.ts';

export const POOL_ROLE = 'pool';
const RELAY: Listener = { advance: reportProgress, say: reportLine };

interface Waiting {
  /** Only the first process may take it. */
  readonly pinned: boolean;
  readonly start: (child: ChildProcess) => Promise<void>;
}

export class Pool {
  readonly #children: ChildProcess[] = [];
  readonly #busy = new Set<number>();
  readonly #waiting: Waiting[] = [];

  constructor(private readonly size: number) {}

  run(request: TaskRequest, pinned: boolean): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ pinned, start: (child) => ask(child, request, RELAY).then(resolve, reject) });
      this.#dispatch();
    });
  }

  #dispatch(): void {
    for (let slot = 0; slot < this.size; slot++) {
      const next = this.#busy.has(slot) ? -1 : this.#waiting.findIndex(({ pinned }) => slot === 0 || !pinned);
      if (next < 0) continue;
      const [{ start }] = this.#waiting.splice(next, 1) as [Waiting];
      this.#children[slot] ??= fork(process.argv[1]!, [POOL_ROLE], {
        serialization: 'advanced',
        stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
      });
      this.#busy.add(slot);
      void start(this.#children[slot]!).then(() => {
        this.#busy.delete(slot);
        this.#dispatch();
      });
    }
  }
}
