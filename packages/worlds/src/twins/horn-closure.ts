/** Least fixed points for the Horn twin: search every rule for matches until a pass adds nothing. */
import type { HornLaws, HornPattern, HornRule } from '../plain.ts';

/** One variable argument of a pattern. */
interface Occurrence {
  readonly variable: number;
  readonly objectCount: number;
  /** How far the atom index moves when this argument moves on by one object. */
  readonly stride: number;
}

interface NumberedPattern {
  /** The atom named when every variable stands for the first object of its type. */
  readonly firstAtom: number;
  readonly occurrences: readonly Occurrence[];
}

interface NumberedRule {
  readonly premises: readonly NumberedPattern[];
  readonly conclusion: NumberedPattern;
  /** The object that each variable stands for during a search. */
  readonly bindings: number[];
}

const UNBOUND = -1;

/** Returns a function from atoms, in any order, to their least fixed point, in ascending order. */
export function closureUnder(laws: HornLaws): (atoms: readonly number[]) => number[] {
  const predicateStarts = new Map<string, number>();
  let atomCount = 0;
  for (const [predicate, types] of Object.entries(laws.predicates)) {
    predicateStarts.set(predicate, atomCount);
    atomCount += types.reduce((product, type) => product * laws.types[type]!.length, 1);
  }
  const rules = laws.rules.map((rule) => numberRule(rule, laws, predicateStarts));
  const holds = new Uint8Array(atomCount);
  let grew = false;

  function conclude({ conclusion, bindings }: NumberedRule): void {
    let atom = conclusion.firstAtom;
    for (const { variable, stride } of conclusion.occurrences) atom += bindings[variable]! * stride;
    if (holds[atom] === 0) {
      holds[atom] = 1;
      grew = true;
    }
  }

  function matchPremise(rule: NumberedRule, premise: number): void {
    if (premise === rule.premises.length) conclude(rule);
    else matchArgument(rule, premise, 0, rule.premises[premise]!.firstAtom);
  }

  /** `atom` accounts for the premise's variable arguments before `position`. */
  function matchArgument(rule: NumberedRule, premise: number, position: number, atom: number): void {
    const { occurrences } = rule.premises[premise]!;
    if (position === occurrences.length) {
      if (holds[atom] === 1) matchPremise(rule, premise + 1);
      return;
    }
    const { variable, objectCount, stride } = occurrences[position]!;
    const bound = rule.bindings[variable]!;
    if (bound !== UNBOUND) {
      matchArgument(rule, premise, position + 1, atom + bound * stride);
      return;
    }
    for (let object = 0; object < objectCount; object++) {
      rule.bindings[variable] = object;
      matchArgument(rule, premise, position + 1, atom + object * stride);
    }
    rule.bindings[variable] = UNBOUND;
  }

  return (atoms) => {
    holds.fill(0);
    for (const atom of atoms) holds[atom] = 1;
    do {
      grew = false;
      for (const rule of rules) matchPremise(rule, 0);
    } while (grew);

    const closed: number[] = [];
    for (let atom = 0; atom < atomCount; atom++) {
      if (holds[atom] === 1) closed.push(atom);
    }
    return closed;
  };
}

function numberRule(
  rule: HornRule,
  laws: HornLaws,
  predicateStarts: ReadonlyMap<string, number>,
): NumberedRule {
  const variables: string[] = [];

  function numberPattern({ predicate, args }: HornPattern): NumberedPattern {
    const occurrences: Occurrence[] = [];
    let firstAtom = predicateStarts.get(predicate)!;
    let stride = 1;
    for (let position = args.length - 1; position >= 0; position--) {
      const name = args[position]!;
      const objects = laws.types[laws.predicates[predicate]![position]!]!;
      if (objects.includes(name)) {
        firstAtom += objects.indexOf(name) * stride;
      } else {
        if (!variables.includes(name)) variables.push(name);
        occurrences.push({ variable: variables.indexOf(name), objectCount: objects.length, stride });
      }
      stride *= objects.length;
    }
    return { firstAtom, occurrences };
  }

  const premises = rule.premises.map(numberPattern);
  const conclusion = numberPattern(rule.conclusion);
  return { premises, conclusion, bindings: variables.map(() => UNBOUND) };
}
