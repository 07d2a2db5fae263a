/** Which owner a world belongs to: a seeded hash of its orbit, blind to its policy and extensions. */
import { sha256 } from '@r12/custody';
import { sum } from '@r12/evaluation';
import { FAMILIES, type FamilyName, type State } from './families/index.ts';
import { memoize } from './lists.ts';
import { type Owner, OWNERS, type Rules } from './rules.ts';

export type Ownership = (theory: number, state: State) => Owner;

const ownerships = memoize(
  ([{ seed, ownership }, family]: [Rules, FamilyName]) => JSON.stringify([seed, ownership, family]),
  ([{ seed, ownership }, family]): Ownership => {
    const whole = sum(Object.values(ownership));
    const known = FAMILIES[family].theories.map(() => new Map<number, Owner>());
    const decide = (orbit: string): Owner => {
      let ticket = Number.parseInt(sha256(`${seed} owner ${family} ${orbit}`).slice(0, 12), 16) % whole;
      return OWNERS.find((owner) => (ticket -= ownership[owner]) < 0)!;
    };
    return (theory, state) => {
      const owners = known[theory]!;
      const key = state.reduce((digits, value) => 28 * digits + value + 1, 0);
      return owners.get(key) ?? owners.set(key, decide(FAMILIES[family].orbit(theory, state))).get(key)!;
    };
  },
);

export const ownershipOf = (rules: Rules, family: FamilyName): Ownership => ownerships([rules, family]);
