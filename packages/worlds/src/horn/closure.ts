/** The Horn step: assert an atom, then chain forward. Each new fact wakes only the ground rules that use it. */
import { applied, unchanged } from '../core/outcomes.ts';
import { sameItems } from '../core/state.ts';
import type { HornLaws, HornState, Transition } from '../plain.ts';
import type { GroundRule } from './rules.ts';

const ABSENT = 0;
const SHOWN = 1;
const HIDDEN = 2;

export function createAssertion(
  atomCount: number,
  rules: readonly GroundRule[],
  laws: HornLaws,
): (state: HornState, atom: number) => Transition<HornState> {
  const rulesUsing = Array.from({ length: atomCount }, (): GroundRule[] => []);
  for (const rule of rules) for (const premise of new Set(rule.premises)) rulesUsing[premise]!.push(rule);
  const forbidden = laws.forbidden.map((set) => [...set]);
  const givenMark = laws.policy === 'derived_only' ? HIDDEN : SHOWN;

  // Scratch space, reused by every step: each atom's mark, and the facts in the order that they were found.
  const marks = new Uint8Array(atomCount);
  const agenda = new Uint16Array(atomCount);
  let factCount = 0;
  let chainedCount = 0;

  function add(atom: number, mark: number): void {
    marks[atom] = mark;
    agenda[factCount++] = atom;
  }

  function allHold(atoms: readonly number[]): boolean {
    for (let position = 0; position < atoms.length; position++) {
      if (marks[atoms[position]!] === ABSENT) return false;
    }
    return true;
  }

  function allMarked(atoms: readonly number[], mark: number): boolean {
    for (let position = 0; position < atoms.length; position++) {
      if (marks[atoms[position]!] !== mark) return false;
    }
    return true;
  }

  function load({ visible, hidden }: HornState): void {
    // Nothing is hidden before the first step, when the visible facts are the given ones.
    const visibleMark = hidden.length === 0 ? givenMark : SHOWN;
    // Within a run, the scratch space still holds this state, and only the new atom needs chaining.
    const isLoaded =
      factCount === visible.length + hidden.length &&
      allMarked(visible, visibleMark) &&
      allMarked(hidden, HIDDEN);
    if (isLoaded) return;
    while (factCount > 0) marks[agenda[--factCount]!] = ABSENT;
    chainedCount = 0;
    for (let position = 0; position < visible.length; position++) add(visible[position]!, visibleMark);
    for (let position = 0; position < hidden.length; position++) add(hidden[position]!, HIDDEN);
  }

  function chainForward(): void {
    for (; chainedCount < factCount; chainedCount++) {
      for (const { premises, conclusion } of rulesUsing[agenda[chainedCount]!]!) {
        if (marks[conclusion] === ABSENT && allHold(premises)) add(conclusion, SHOWN);
      }
    }
  }

  function readFacts(): HornState {
    const visible: number[] = [];
    const hidden: number[] = [];
    for (let atom = 0; atom < atomCount; atom++) {
      if (marks[atom] === SHOWN) visible.push(atom);
      else if (marks[atom] === HIDDEN) hidden.push(atom);
    }
    return { visible, hidden };
  }

  return (state, atom) => {
    load(state);
    if (marks[atom] !== ABSENT) return unchanged(state, 'inadmissible', 'already_present');
    add(atom, givenMark);
    chainForward();
    if (forbidden.some(allHold)) return unchanged(state, 'rejected', 'contradiction');
    const next = readFacts();
    return sameItems(next.visible, state.visible)
      ? unchanged(state, 'inadmissible', 'no_change')
      : applied(next);
  };
}
