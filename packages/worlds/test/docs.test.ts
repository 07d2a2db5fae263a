import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { isUpdating, runExample } from './examples.ts';

const PAGE = 'docs/worlds.md';
const EXAMPLE = /```ts\n(.*?)```\n\n```text\n(.*?)```/gs;

if (isUpdating) {
  const withOutput = (_, source) =>
    `\`\`\`ts\n${source}\`\`\`\n\n\`\`\`text\n${runExample(source).printed}\`\`\``;
  writeFileSync(PAGE, readFileSync(PAGE, 'utf8').replace(EXAMPLE, withOutput));
}
const page = readFileSync(PAGE, 'utf8');
const examples = [...page.matchAll(EXAMPLE)].map(([, source, output]) => ({ source, output }));

test('every example is followed by its output', () => {
  expect(examples).toHaveLength(page.match(/```ts\n/g).length);
});

test.each(examples)('example $# prints what the page shows', ({ source, output }) => {
  expect(runExample(source).printed).toBe(output);
});

function typeErrorsOf(sources) {
  const files = new Map(
    sources.map((source, number) => [resolve(__dirname, `example-${number}.ts`), source]),
  );
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      strict: true,
      target: 'es2023',
      lib: ['es2023', 'dom'],
      types: [],
      module: 'nodenext',
      customConditions: ['r12-source'],
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      noEmit: true,
    },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(resolve(path)) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  return [...files.keys()]
    .flatMap((path) => program.getSemanticDiagnostics(program.getSourceFile(path)))
    .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));
}

test('every example type-checks, and wrong values do not', () => {
  const wrong = `import { rewrite, torus } from '@r12/worlds';
    // @ts-expect-error
    torus.run({ x: 0, y: 0, h: 0 }, 'X');
    // @ts-expect-error
    torus.states.at(0).x = 1;
    // @ts-expect-error
    rewrite(0).run(torus.states.at(0), []);`;
  expect(typeErrorsOf([...examples.map(({ source }) => source), wrong])).toEqual([]);
});
