import { InputError, sha256 } from '@r12/custody';
import { OffsetTokenizer, SYLLABLES, syllableTokenizer } from '@r12/text';
import { createRandom } from '@r12/worlds/random';
import {
  auditCorpus,
  auditRows,
  buildDepthBoard,
  buildFactorized,
  buildTwoRenderer,
  encodeRow,
  execute,
  factorizedSchema,
  formatBoard,
  namesOf,
  parseBoard,
  queryDonors,
  ROLES,
} from '../src/referential/index.ts';
import { executeBySwaps, quartetWords } from '../src/referential/machine.ts';
import { NamePool, oneTokenApart, proportionalBags } from '../src/referential/names.ts';
import { COMBINATIONS, factorizedRenderings } from '../src/referential/renderings.ts';
import {
  corpus,
  depthConfig,
  development,
  factorizedConfig,
  naming,
  tokenizer,
  twoRendererConfig,
} from './referential.ts';

const twoRenderer = buildTwoRenderer(1, twoRendererConfig, tokenizer);
const depthBoard = buildDepthBoard(1, depthConfig, tokenizer, namesOf(corpus.train));
const lengthsOf = (rows, own = tokenizer) =>
  [...new Set([...namesOf(rows)].map((name) => own.wordIds(name).length))].toSorted();
const directionsOf = (rows) => new Set(rows.map(({ spans }) => spans['op0.kind'].text));
const tally = (values) =>
  [...new Set(values)].map((value) => values.filter((other) => other === value).length);
const hashOf = (rows) => sha256(formatBoard(rows, tokenizer)).slice(0, 16);

test('216 configurations make a quartet, half of them at the middle query, all with opposite directions', () => {
  const orders = 6;
  expect(quartetWords().map((words) => orders * words.length)).toEqual([54, 108, 54]);
  for (const [first, second] of quartetWords().flat()) expect(first.direction).not.toBe(second.direction);
});

test('a seed fixes every byte', () => {
  expect([
    sha256(tokenizer.file).slice(0, 16),
    hashOf(Object.values(twoRenderer).flat()),
    hashOf(Object.values(corpus).flat()),
    hashOf(depthBoard.flatMap(({ chunks }) => chunks)),
  ]).toMatchInlineSnapshot(`
   [
     "875cc38d2a28c503",
     "94fe3f3cbd7d1224",
     "8e9941b2e51d1f8c",
     "a34c83d154801473",
   ]
  `);
  expect(hashOf(buildFactorized(2, factorizedConfig, tokenizer).train)).not.toBe(hashOf(corpus.train));
});

test.each([
  ['two-renderer', twoRenderer],
  ['factorized', corpus],
])('the %s corpus passes its audit, has equal thirds of queries and reads back', (_, splits) => {
  expect(auditCorpus(splits, tokenizer).gates.filter(({ passed }) => !passed)).toEqual([]);
  for (const [split, rows] of Object.entries(splits)) {
    expect(tally(rows.map(({ query }) => query.position))).toEqual(Array(3).fill(rows.length / 3));
    expect(rows.filter((row) => row.surface_type === 'free')).toHaveLength(split === 'train' ? 48 : 0);
    expect(parseBoard(formatBoard(rows), split)).toEqual(rows);
    expect(auditRows(parseBoard(formatBoard(rows, tokenizer), split), tokenizer)).toEqual([]);
  }
});

test('queries can be deranged at every size', () => {
  for (const rows of [8, 12, 16, 20, 28]) {
    const config = { ...twoRendererConfig, train: { rows, names: 8 } };
    expect(queryDonors(buildTwoRenderer(rows, config, tokenizer).train)).toHaveLength(rows);
  }
});

test('free programs include equal directions, which no quartet has', () => {
  const alike = corpus.train.filter(({ program }) => program[0].kind === program[1].kind);
  expect(new Set(alike.map((row) => row.surface_type))).toEqual(new Set(['free']));
});

test('direction words are new in two-renderer development and in lexical OOD', () => {
  for (const [train, heldOut] of [
    [twoRenderer.train, twoRenderer.development],
    [corpus.train, corpus.development_lexical_ood],
  ]) {
    expect([...directionsOf(heldOut)].filter((word) => directionsOf(train).has(word))).toEqual([]);
  }
  expect([...directionsOf(development)].every((word) => directionsOf(corpus.train).has(word))).toBe(true);
});

test('no combination of factors comes twice, within a split or across splits and seeds', () => {
  const drawn = ['train', 'development_compositional', 'confirmation'].flatMap((split) => {
    const next = factorizedRenderings(createRandom(split, 'test'), split);
    return Array.from({ length: 1500 }, next).flatMap((pair) =>
      pair.map(({ factors }) => JSON.stringify(factors)),
    );
  });
  expect(COMBINATIONS).toBe(331_776);
  expect(new Set(drawn).size).toBe(9000);
});

test('the distractor names the one after the query and the first amount, in all four rows', () => {
  const [canonical] = twoRenderer.train.filter((row) => row.surface_type === 'canonical');
  const [name, { amount }] = [
    canonical.initial_order[(canonical.query.position + 1) % 3],
    canonical.program[0],
  ];
  for (const { question } of twoRenderer.train.filter(({ group }) => group === canonical.group)) {
    expect(question).toMatch(new RegExp(`${name} (shows|owns locker) ${amount}`));
  }
});

test('gold tokens spell their spans', () => {
  const texts = tokenizer.tokenTexts();
  for (const row of development) {
    const { ids, gold, kinds } = encodeRow(row, tokenizer);
    const spelt = gold.map((positions) => positions.map((position) => texts[ids[position]]).join(''));
    expect(spelt.map((text) => text.trim())).toEqual(ROLES.map((role) => row.spans[role].text));
    expect(kinds).toEqual(row.program.map(({ kind }) => Number(kind === 'right')));
  }
});

test('names have the tokens asked for, and half the quartets hold two that are one token apart', () => {
  expect(lengthsOf(corpus.train)).toEqual([2, 3, 4]);
  const near = corpus.train.filter(({ initial_order }) => {
    const ids = initial_order.map((name) => tokenizer.wordIds(name));
    return ids.some((first) => ids.some((second) => oneTokenApart(first, second)));
  });
  expect(near.length / corpus.train.length).toBeGreaterThanOrEqual(0.5);
  expect(near.length / corpus.train.length).toBeLessThan(0.7);
});

test('a name that is one token of the tokenizer, or reserved, is redrawn', () => {
  const whole = SYLLABLES.slice(0, 30).flatMap((first) => SYLLABLES.map((second) => first + second));
  const greedy = new OffsetTokenizer(Buffer.from(syllableTokenizer(whole)));
  const config = { ...twoRendererConfig, naming: { ...naming, syllables: { min: 2, max: 2 } } };
  const { train } = buildTwoRenderer(1, config, greedy);
  expect(lengthsOf(train, greedy)).toEqual([2]);
  const others = namesOf(buildTwoRenderer(1, config, greedy, namesOf(train)).train);
  expect([...namesOf(train)].filter((name) => others.has(name))).toEqual([]);
});

test('names with proportional token bags never meet', () => {
  expect([proportionalBags([1, 2, 3], [1, 3, 2]), proportionalBags([1, 2], [2, 1, 1, 2])]).toEqual([
    true,
    true,
  ]);
  expect([proportionalBags([1, 2], [1, 2, 2]), proportionalBags([1, 2], [1, 2, 3])]).toEqual([false, false]);
  // Under this tokenizer half of all pairs of names collide.
  const coarse = {
    wordIds: (name) => (name < 'm' ? [1, 2] : [3, name.charCodeAt(0) + 200 * name.charCodeAt(2)]),
  };
  const random = createRandom(1, 'test');
  const pool = new NamePool(random, 40, { ...naming, nearShare: 0 }, coarse, new Set());
  for (let draw = 0; draw < 50; draw++) {
    expect(pool.draw(random, false).names.filter((name) => name < 'm').length).toBeLessThan(2);
  }
});

test('a pool that cannot be filled, or a size that is no whole number of quartets, is refused', () => {
  const impossible = { ...twoRendererConfig, naming: { ...naming, tokens: { min: 9, max: 9 } } };
  expect(() => buildTwoRenderer(1, impossible, tokenizer)).toThrow(InputError);
  expect(factorizedSchema.safeParse(factorizedConfig).success).toBe(true);
  expect(factorizedSchema.safeParse({ ...factorizedConfig, train: { rows: 10, names: 8 } }).success).toBe(
    false,
  );
});

test('the depth board has every depth and query equally, and chunks that tell its programs', () => {
  expect(tally(depthBoard.map(({ depth, query }) => `${depth} ${query.position}`))).toEqual(
    Array(18).fill(4),
  );
  for (const { chunks, depth, program, initial_order, terminal_order, query, answer } of depthBoard) {
    expect(chunks).toHaveLength(Math.ceil(depth / 2));
    expect(chunks.flatMap((chunk) => chunk.program).slice(0, depth)).toEqual(program);
    expect(executeBySwaps(initial_order, program)).toEqual(terminal_order);
    expect(execute(initial_order, program)[query.position]).toBe(answer);
  }
  expect(auditRows(depthBoard.flatMap(({ chunks }) => chunks))).toEqual([]);
});

test('depth names are longer than any trained on', () => {
  expect(lengthsOf(depthBoard.flatMap(({ chunks }) => chunks))).toEqual([5, 6]);
  const after = buildDepthBoard(1, depthConfig, tokenizer, new Set(['bababababababa']));
  expect(lengthsOf(after.flatMap(({ chunks }) => chunks))).toEqual([8, 9]);
});
