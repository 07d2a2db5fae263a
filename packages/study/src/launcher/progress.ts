/** Progress on standard error: one line that is rewritten on a terminal, and occasional lines elsewhere. */

const TERMINAL_EVERY_MS = 100;
const FILE_EVERY_MS = 5000;

export interface Weighted {
  readonly name: string;
  readonly weight?: number;
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${seconds < 10 ? seconds.toFixed(1) : Math.round(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export class Progress {
  readonly #started = performance.now();
  #printedAt = -Infinity;
  #stage: Weighted = { name: '' };
  #fraction = 0;
  #weightDone = 0;

  constructor(
    private readonly stages: readonly Weighted[],
    private readonly stream: Pick<NodeJS.WriteStream, 'write' | 'isTTY'> = process.stderr,
  ) {}

  begin(stage: Weighted): void {
    this.#stage = stage;
    this.#fraction = 0;
    if (this.stream.isTTY) this.#print('started', false);
  }

  readonly advance = (fraction: number): void => {
    this.#fraction = Math.min(1, this.#fraction + fraction);
    const now = performance.now();
    if (now - this.#printedAt < (this.stream.isTTY ? TERMINAL_EVERY_MS : FILE_EVERY_MS)) return;
    this.#printedAt = now;
    const done = this.#weightDone + this.#fraction * (this.#stage.weight ?? 1);
    const all = this.stages.reduce((total, { weight = 1 }) => total + weight, 0);
    const remaining = formatDuration((((now - this.#started) / 1000) * Math.max(0, all - done)) / done);
    this.#print(`${Math.floor(100 * this.#fraction)}%, about ${remaining} remaining in all`, false);
  };

  say(line: string): void {
    this.#print(line, true);
  }

  end(outcome: string): void {
    this.#weightDone += this.#stage.weight ?? 1;
    this.#print(outcome, true);
  }

  #print(text: string, final: boolean): void {
    const line = `${this.#stage.name}: ${text}`;
    this.stream.write(this.stream.isTTY ? `\r\x1b[K${line}${final ? '\n' : ''}` : `${line}\n`);
  }
}
