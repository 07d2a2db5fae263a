import { readFileSync } from 'node:fs';
import { crossCheck } from '../src/audit.ts';
import { createOracle } from '../src/cases.ts';
import { horn, resource, rewrite } from '../src/index.ts';

const registered = { horn, rewrite, resource };
const toOperation = (item) =>
  Array.isArray(item) ? { slot: item[0], site: item[1], direction: ['forward', 'reverse'][item[2]] } : item;

describe.each(Object.keys(registered))('the 300 %s vectors', (family) => {
  const lines = readFileSync(`../shared/vectors/${family}.jsonl`, 'utf8').trim().split('\n');
  const cases = lines.map((line) => {
    const { id, theory, policy, initial, command, queries } = JSON.parse(line);
    return {
      id,
      theory,
      policy,
      initial,
      command,
      queries: queries.map(({ kind, args }) => ({ kind, args })),
    };
  });

  test('are reproduced byte for byte from their inputs alone', () => {
    const oracle = createOracle(family);
    expect(lines).toHaveLength(300);
    expect(cases.map((input) => JSON.stringify(oracle(input)))).toEqual(lines);
  });

  test('run alike on the second executor', () => {
    const differences = cases.map(({ theory, policy, initial, command, queries }) =>
      crossCheck({
        world: registered[family](theory, policy),
        initial,
        word: command.map(toOperation),
        queries,
      }),
    );
    expect(differences).toEqual(Array(300).fill(null));
  });
});
