import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const withoutBlocks = (markdown) => markdown.replaceAll(/^ *```[^]*?^ *```/gm, '');

/** As GitHub makes them: lower case, no punctuation, and a number after each repeat. */
function anchorsOf(markdown) {
  const slugs = [...withoutBlocks(markdown).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .replaceAll(/\]\(.*?\)|[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-')
      .toLowerCase(),
  );
  return slugs.map((slug, position) => {
    const earlier = slugs.slice(0, position).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

function brokenLinks(page, markdown) {
  const prose = withoutBlocks(markdown).replaceAll(/`[^`\n]*`/g, '');
  const targets = [...prose.matchAll(/(?:\]\(|^\[.+\]: |(?:src|href)=")([^\s)"]+)/gm)].map(
    ([, link]) => link,
  );
  return targets.filter((target) => {
    if (/^[a-z]+:/.test(target)) return false;
    const [path, anchor] = decodeURI(target).split('#');
    const file = join(dirname(page), path);
    if (file.startsWith('..') || !existsSync(file)) return true;
    return anchor && !anchorsOf(path ? readFileSync(file, 'utf8') : markdown).includes(anchor);
  });
}

test('every relative link and anchor in the README, the docs and the protocols resolves', () => {
  const inside = (folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path));
  const pages = ['README.md', ...inside('docs'), ...inside('protocols')].filter((path) =>
    path.endsWith('.md'),
  );
  expect(pages).toContain('docs/architecture.md');
  expect(
    pages.flatMap((page) => brokenLinks(page, readFileSync(page, 'utf8')).map((link) => `${page}: ${link}`)),
  ).toEqual([]);
});

test('a missing file, picture or heading is found, and code is passed over', () => {
  const markdown = [
    '# The `r12` command, again\n# Twice\n# Twice',
    '[a](#the-r12-command-again) [b](#twice-1) [`c`](../README.md) [d](https://example.org/#e) `[f](code)`',
    '```\n# Comment\n[g](code)\n```',
    '[h](#comment) [i](../README.md#nowhere) ![j](gone.svg) <img src="gone.png">\n[k]: gone.md',
  ].join('\n');
  expect(brokenLinks('docs/page.md', markdown)).toEqual([
    '#comment',
    '../README.md#nowhere',
    'gone.svg',
    'gone.png',
    'gone.md',
  ]);
});
