/** Horn states: written `{p0(0), p3(0,3)}`, with any hidden atoms after a bar. */
import { checkFields, refuse } from '../core/checks.ts';
import type { SpaceDefinition } from '../core/space.ts';
import { splitItems, unwrap } from '../core/text.ts';
import type { HornPolicy, HornState } from '../plain.ts';
import { type Atoms, checkAtomSet } from './atoms.ts';

/** In a state's index, atom a is the digit of weight base^a: absent, visible or (under `derived_only`) hidden. */
const VISIBLE = 1;
const HIDDEN = 2;

export function defineStates(atoms: Atoms, policy: HornPolicy): SpaceDefinition<HornState> {
  const base = policy === 'persistent' ? 2 : 3;
  // Repeated products are exact below 2^53, which `**` does not promise.
  const weights = [1];
  while (weights.length <= atoms.size) weights.push(weights.at(-1)! * base);
  const weigh = (set: readonly number[]): number => set.reduce((sum, atom) => sum + weights[atom]!, 0);
  const formatSet = (set: readonly number[]): string => set.map(atoms.format).join(', ');

  return {
    size: weights[atoms.size]!,
    at(index) {
      const state = { visible: [] as number[], hidden: [] as number[] };
      for (let atom = 0, rest = index; rest > 0; atom++) {
        const digit = rest % base;
        if (digit === VISIBLE) state.visible.push(atom);
        if (digit === HIDDEN) state.hidden.push(atom);
        rest = (rest - digit) / base;
      }
      return state;
    },
    indexOf: ({ visible, hidden }) => VISIBLE * weigh(visible) + HIDDEN * weigh(hidden),
    check(value) {
      if (Array.isArray(value)) return { visible: checkAtomSet(atoms, 'the atoms', value), hidden: [] };
      const given = checkFields('a Horn state', value, ['visible', 'hidden']);
      const visible = checkAtomSet(atoms, 'the visible atoms', given.visible);
      const hidden = checkAtomSet(atoms, 'the hidden atoms', given.hidden ?? []);
      if (hidden.length > 0 && policy === 'persistent')
        refuse('the hidden atoms', 'none under persistent', hidden);
      if (hidden.some((atom) => visible.includes(atom)))
        refuse('the hidden atoms', 'not visible too', hidden);
      return { visible, hidden };
    },
    parse(text) {
      const [visible, hidden = [], ...extra] = unwrap(text).split('|').map(splitItems);
      return extra.length === 0
        ? { visible, hidden }
        : refuse('a Horn state', 'written with one | at most', text);
    },
    format: ({ visible, hidden }) =>
      hidden.length > 0 ? `{${formatSet(visible)} | ${formatSet(hidden)}}` : `{${formatSet(visible)}}`,
  };
}
