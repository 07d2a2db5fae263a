// Runs the TypeScript that the docs show.
import { transformSync } from '@swc/core';
import { format } from 'node:util';

/** With R12_UPDATE_DOCS=1, the tests rewrite the generated parts of the docs before they compare them. */
export const isUpdating = process.env.R12_UPDATE_DOCS === '1';

/** Returns what the example printed, and the value of `result`, an expression in its scope. */
export function runExample(source, result = 'undefined') {
  const { code } = transformSync(source, {
    jsc: { parser: { syntax: 'typescript' }, target: 'es2023' },
    module: { type: 'commonjs' },
  });
  const lines = [];
  const console = { log: (...values) => lines.push(`${format(...values)}\n`) };
  const value = new Function('require', 'exports', 'console', `${code}\nreturn ${result};`)(
    require,
    {},
    console,
  );
  return { printed: lines.join(''), value };
}
