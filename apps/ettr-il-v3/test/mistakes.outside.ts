import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { r12, scratchFolder } from '../../cli/test/command.ts';

const scratch = scratchFolder();
const smoke = (name, ...options) =>
  r12(['run', 'ettr-il-v3', '--profile', 'smoke', '--out', join(scratch, name), ...options]);

function saved(name, content) {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

test('an exhausted cell stops the run before generation, and is named', () => {
  const impossible =
    'families: { horn: { outcome: { compiler: { applied: 0, skipped: 1 } } } }\nsearch: { failedPlans: 20 }';
  const { status, stdout } = smoke('exhausted', '--protocol', saved('impossible.yaml', impossible));
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/5 failed: .*compiler\/horn: exhausted at 0 of 10/),
  ]);
  expect(existsSync(join(scratch, 'exhausted', 'candidates'))).toBe(false);
});

test('a file that is no tokenizer is bad input', () => {
  expect(smoke('bad', '--tokenizer', saved('tokenizer.json', 'words'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not a Hugging Face tokenizer.json/),
  });
});
