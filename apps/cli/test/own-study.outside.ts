import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { r12, scratchFolder } from './command.ts';

const scratch = scratchFolder();
const save = (path, text) => writeFileSync(join(scratch, path), text);

function expectCall(line, status, message) {
  const ended = r12(line.split(' '), { cwd: scratch });
  expect(ended.stdout + ended.stderr).toMatch(message);
  expect(ended.status).toBe(status);
}

test("the reference's example runs", () => {
  save('squares.js', /```js\n([^]*?)```/.exec(readFileSync('docs/define-study.md', 'utf8'))[1]);
  expectCall('run squares.js', 0, /total passed/);
});

const SEALED = `import { randomBytes } from 'node:crypto';
import { exactly } from '@r12/evaluation';
import { defineStudy, openedSplit, sealSplit } from '@r12/study';
import { z } from 'zod';

const assess = (path: string) => (run) => ({ gates: [exactly('size', 'Its size', run.readJson(path), 3)] });
const size = (context): number => context.inputFolder('model').read('a.bin').length;

export default defineStudy({
  name: 'sealed',
  configuration: z.object({}),
  flags: { model: { summary: 'a model', folder: ['*.bin'] } },
  tasks: () => ({ size: (_, context) => size(context) }),
  stages: [
    { name: 'seal', run: (context) => sealSplit(context, 'final', randomBytes(16)) },
    { name: 'measure', run: async (context) => context.writeJson('size.json', await context.task('size', null)) },
  ],
  assess: assess('size.json'),
  confirmation: {
    split: 'final',
    run: (context) => context.writeJson('final.json', openedSplit(context, 'final').length - 16 + size(context)),
    assess: assess('final.json'),
  },
});
`;

test('a study file confirms once, and a missing or changed input does not spend its split', () => {
  save('sealed.ts', SEALED);
  mkdirSync(join(scratch, 'model'));
  save('model/a.bin', 'one');
  expectCall('run sealed.ts --model model --out run', 0, /size passed/);
  expectCall('confirm run', 2, /Name its file with --study/);
  expectCall('confirm run --study sealed.ts', 2, /frozen with --model\. Give it again/);
  save('model/a.bin', 'two');
  expectCall(
    'confirm run --study sealed.ts --model model',
    2,
    /--model is not what this run was frozen with/,
  );
  save('model/a.bin', 'one');
  expectCall('confirm run --study sealed.ts --model model', 0, /size passed/);
  expectCall('confirm run --study sealed.ts --model model', 2, /has been confirmed/);
  expectCall('verify run --study sealed.ts', 0, /The same holds for its confirmation/);
  expectCall('verify run --study squares.js', 2, /is the study squares, and this is a run of "sealed"/);
});
