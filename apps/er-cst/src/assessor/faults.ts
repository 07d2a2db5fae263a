const EXAMPLES_KEPT = 10;

/** Counts the ways in which evidence contradicts itself, and keeps the first few. */
export class Faults {
  count = 0;
  readonly examples: string[] = [];

  add(place: string, cause: string): void {
    this.count += 1;
    if (this.examples.length < EXAMPLES_KEPT) this.examples.push(`${place}: ${cause}.`);
  }

  /** `list` is an arm, a control or the board. */
  addAtRow(list: string, id: string, cause: string): void {
    this.add(`In ${list}, row ${id}`, cause);
  }
}
