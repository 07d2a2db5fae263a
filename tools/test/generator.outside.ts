import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../apps/cli/test/command.ts';
import { shell } from './shell.ts';

jest.setTimeout(1_200_000);

const copy = scratchFolder();
const sh = (lines) => shell(`pnpm() { npx --yes pnpm@12 "$@"; }; ${lines}`, copy);

beforeAll(() => {
  // The built files come too, so that only the new study is compiled.
  shell(`{ git ls-files; ls -d {packages,apps}/*/dist tools/dist; } | tar -c -T - | tar -x -C ${copy}`, '.');
  sh('pnpm install --frozen-lockfile --prefer-offline; pnpm nx g @r12/tools:study fresh');
});

test("a generated study passes the repository's checks and its own test", () => {
  sh(
    'pnpm exec prettier --check apps/{fresh,cli}/{src,*.json} protocols/fresh; pnpm exec oxlint --deny-warnings apps/fresh',
  );
  expect(sh('pnpm exec jest --runInBand apps/fresh tools/test/pack')).toMatch(/2 passed, 2 total/);
  expect(() => sh('pnpm nx g @r12/tools:study fresh')).toThrow(/apps\/fresh exists already/);
});

test('run-many runs it beside another study', () => {
  const log = sh(
    'pnpm nx run-many -t study -p fresh,rep-005 --profile=smoke --parallel=4 --output-style=stream',
  );
  expect(log).toMatch(/fresh \(smoke, cpu\): complete and verified/);
  const runs = readdirSync(join(copy, 'runs'));
  expect(runs).toEqual(['fresh-smoke-001', 'rep-005-smoke-001']);
  for (const run of runs)
    expect(readFileSync(join(copy, 'runs', run, 'result.json'), 'utf8')).toMatch(/"complete"/);
});

test('pnpm r12 takes paths from where it is called', () => {
  expect(sh('cd docs; pnpm r12 verify ../runs/fresh-smoke-001')).toMatch(/follows from the evidence/);
});
