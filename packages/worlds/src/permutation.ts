/** Permutations: entities in a row, rule cards that reorder them, witnesses that determine a card, and HALT. */
import { checkDistinct, checkFields, checkInteger, checkList, quote, refuse } from './core/checks.ts';
import { applied, unchanged } from './core/outcomes.ts';
import { parameter } from './core/queries.ts';
import { defineListStates, defineOrderings, LONGEST_ORDERING } from './core/sequences.ts';
import { World } from './core/world.ts';
import { drawTiles } from './draw/tiles.ts';
import type { Card, PermutationLaws, PermutationOperation, PermutationState, Witness } from './plain.ts';

export type { Card, PermutationLaws, PermutationOperation, PermutationState, Witness };
export type Permutation = World<PermutationState, PermutationOperation, number, PermutationLaws>;

/** An opcode, and the witness that shows what it means in one episode. */
export interface RuleCard extends Witness {
  readonly opcode: string;
}

export const HALT = 'HALT';

function permute<Item>(card: Card, items: readonly Item[]): Item[] {
  const moved: Item[] = [];
  for (let position = 0; position < card.length; position++) moved.push(items[card[position]!]!);
  return moved;
}

/** S_n. The cards are numbered as the states are, in lexicographic order, and HALT comes last. */
export function createPermutation(laws: PermutationLaws): Permutation {
  const given = checkFields('the laws of a permutation world', laws, ['degree']);
  const degree = checkInteger('the degree', given.degree, 1, LONGEST_ORDERING);
  const cards = defineOrderings('a card other than HALT', degree);
  return new World<PermutationState, PermutationOperation, number, PermutationLaws>({
    kind: 'permutation',
    laws: { degree },
    describe: () => [`S${degree}: under a card, position j takes what was at position card[j]`],
    states: defineListStates('roles', defineOrderings('the roles', degree)),
    operations: {
      size: cards.size + 1,
      at: (index) => (index === cards.size ? HALT : cards.at(index)),
      indexOf: (operation) => (operation === HALT ? cards.size : cards.indexOf(operation)),
      check: (value) => (value === HALT ? HALT : cards.check(value)),
      parse(text) {
        if (text === HALT) return HALT;
        return /\d/.test(text) ? cards.parse(text) : refuse('an operation', `HALT or a card's digits`, text);
      },
      format: (operation) => (operation === HALT ? HALT : cards.format(operation)),
    },
    queries: {
      role_at: {
        parameters: [parameter('position', 0, degree - 1)],
        answer: ({ terminal }, position) => terminal.roles[position]!,
      },
    },
    transition: (state, operation) =>
      operation === HALT ? unchanged(state, 'halted') : applied({ roles: permute(operation, state.roles) }),
    draw: (state, previous) => drawTiles(state.roles, previous?.roles),
  });
}

/** The registered world: three entities, six cards and HALT. */
export const s3: Permutation = createPermutation({ degree: 3 });

function checkSymbols(subject: string, value: unknown): readonly string[] {
  return checkDistinct(subject, checkList(subject, value, 1, LONGEST_ORDERING)) as readonly string[];
}

/** The one card that turns `before` into `after`. */
export function inferCard(witness: Witness): Card {
  const before = checkSymbols("a witness's before", witness?.before);
  const after = checkSymbols("a witness's after", witness.after);
  const card = after.map((symbol) => before.indexOf(symbol));
  if (card.length !== before.length || card.includes(-1)) {
    refuse("a witness's after", `a reordering of ${quote(before)}`, after);
  }
  return Object.freeze(card);
}

/** The witness that shows `card` on these symbols. */
export function witnessOf(card: Card, symbols: readonly string[]): Witness {
  const before = Object.freeze([...checkSymbols('the symbols', symbols)]);
  const checked = defineOrderings('the card', before.length).check(card);
  return Object.freeze({ before, after: Object.freeze(permute(checked, before)) });
}

/** The word that a program of opcodes and HALT means under these rule cards, in whatever order they are stored. */
export function bindOpcodes(
  ruleCards: readonly RuleCard[],
  program: readonly string[],
): readonly PermutationOperation[] {
  checkList('the rule cards', ruleCards);
  const cards: PermutationOperation[] = ruleCards.map(inferCard);
  const opcodes = checkDistinct('the opcodes, with HALT,', [...ruleCards.map(({ opcode }) => opcode), HALT]);
  cards.push(HALT);
  const word = Array.from(
    checkList('the program', program),
    (opcode) =>
      cards[opcodes.indexOf(opcode as string)] ?? refuse('an opcode', `one of ${opcodes.join(', ')}`, opcode),
  );
  return Object.freeze(word);
}
