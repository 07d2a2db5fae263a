import { createList, listMachine } from '../src/list.ts';

test.each([
  ['left(C,1)', '[A, C, B]'],
  ['left(B,2)', '[B, A, C]'],
  ['left(A,1)', '[A, B, C]'],
  ['right(A,2)', '[B, C, A]'],
  ['right(B,2)', '[A, C, B]'],
])('%s takes [A, B, C] to %s', (operation, expected) => {
  expect(String(listMachine.step('A B C', operation).state)).toBe(expected);
});

test('216 configurations make a quartet', () => {
  const { states, operations, queries } = listMachine;
  let quartets = 0;
  for (const order of states) {
    for (const first of operations) {
      for (const second of operations) {
        const rebound = [
          { ...second, direction: first.direction },
          { ...first, direction: second.direction },
        ];
        const programs = [[first, second], [second, first], rebound];
        if (new Set(programs.map(listMachine.words.format)).size < 3) continue;
        for (const query of queries) {
          const [canonical, ...twins] = programs.map((program) => listMachine.run(order, program).ask(query));
          if (!twins.includes(canonical)) quartets++;
        }
      }
    }
  }
  expect(quartets).toBe(216);
});

test('a name is drawn as text, never as markup', () => {
  const svg = createList({ names: ['<b>', 'a&"b'] }).draw(['<b>', 'a&"b']);
  expect(svg).not.toMatch(/<b>|a&"/);
  expect(svg).toContain('&#60;b&#62;');
});

test('wrong names are refused', () => {
  expect(() => listMachine.run('A B D', [])).toThrow('one of A, B, C, found "D"');
  expect(() => listMachine.run('A B B', [])).toThrow('free of repeats');
  expect(() => createList({ names: ['a b', 'c'] })).toThrow('a name without spaces');
});
