import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isUpdating } from './examples.ts';

const NOTEBOOK = 'notebooks/worlds-tour.ipynb';
const KERNEL = {
  argv: ['deno', 'jupyter', '--kernel', '--conn', '{connection_file}'],
  display_name: 'Deno',
  language: 'typescript',
};

function execute() {
  const home = mkdtempSync(join(tmpdir(), 'r12-jupyter-'));
  const env = { ...process.env, JUPYTER_DATA_DIR: home, DENO_DIR: home, DENO_NO_UPDATE_CHECK: '1' };
  const options = { env, encoding: 'utf8', stdio: 'pipe' };
  const settings = [
    '--ExecutePreprocessor.record_timing=False',
    '--CoalesceStreamsPreprocessor.enabled=True',
  ];
  try {
    // `deno jupyter --install` would write to the user's own Jupyter folder.
    mkdirSync(join(home, 'kernels/deno'), { recursive: true });
    writeFileSync(join(home, 'kernels/deno/kernel.json'), JSON.stringify(KERNEL));
    return execFileSync(
      'jupyter-nbconvert',
      ['--execute', '--to=notebook', '--stdout', ...settings, NOTEBOOK],
      options,
    );
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const outputsOf = (notebook) => JSON.parse(notebook).cells.flatMap((cell) => cell.outputs ?? []);

test("the tour runs on Deno's kernel, draws itself and gives its stored outputs", () => {
  const executed = execute();
  if (isUpdating) writeFileSync(NOTEBOOK, executed);
  expect(outputsOf(executed).filter((output) => output.data?.['image/svg+xml'])).toHaveLength(9);
  expect(outputsOf(executed)).toEqual(outputsOf(readFileSync(NOTEBOOK, 'utf8')));
});
