import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { horn, torus, WORLD_KINDS } from '../src/index.ts';
import { isUpdating } from './examples.ts';
import { generateGallery } from './gallery.ts';

const files = generateGallery();

test.each(Object.entries(files))('%s is what the code generates', (path, content) => {
  if (isUpdating) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test('the gallery shows every kind of world', () => {
  expect(Object.keys(files).slice(1)).toEqual(WORLD_KINDS.map((kind) => `docs/gallery/${kind}.svg`));
});

test('a drawing says what it leaves out', () => {
  expect(torus.run('0 0 1', 'X^100').toSvg()).toContain('37 more not drawn');
  expect(horn(0).draw([])).toContain('no facts');
});
