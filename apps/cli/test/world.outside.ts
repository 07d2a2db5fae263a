import { readFileSync } from 'node:fs';
import { runWorld } from './world-command.ts';

describe.each(['horn', 'rewrite', 'resource'])('r12 world run %s', (world) => {
  const file = `../shared/vectors/${world}.jsonl`;
  const vectors = readFileSync(file, 'utf8');

  test('prints the vector file back byte for byte', () => {
    expect(runWorld(world, file)).toMatchObject({ status: 0, stdout: vectors });
  });

  test('recomputes all 300 records from cases whose expected fields are wrong', () => {
    const cases = vectors
      .trim()
      .split('\n')
      .map((line) => {
        const { theory, policy, initial, command, queries } = JSON.parse(line);
        const misleading = queries.map((query) => ({ ...query, answer: !query.answer }));
        return JSON.stringify({
          theory,
          policy,
          initial,
          command,
          queries: misleading,
          steps: [],
          terminal: 0,
        });
      });
    expect(cases).toHaveLength(300);
    expect(runWorld(world, '-', cases.join('\n'))).toMatchObject({ status: 0, stdout: vectors });
  });
});
