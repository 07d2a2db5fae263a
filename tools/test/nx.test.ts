import { execFileSync } from 'node:child_process';

test('nx shows each stage as an uncached target that follows the one before', () => {
  const shown = execFileSync('node_modules/.bin/nx', ['show', 'project', 'rep-005', '--json'], {
    encoding: 'utf8',
  });
  const { targets } = JSON.parse(shown);
  const order = ['study'];
  while (order[0] !== 'freeze') order.unshift(targets[order[0]].dependsOn[0].target);
  expect(order).toEqual([
    'freeze',
    'controls',
    'preflight',
    'train',
    'fit',
    'evaluate',
    'replay',
    'report',
    'study',
  ]);
  expect(order.filter((name) => targets[name].cache !== false)).toEqual([]);
  // No stage shares the cores with another study's.
  expect(order.filter((name) => targets[name].parallelism !== false)).toEqual(['study']);
});
