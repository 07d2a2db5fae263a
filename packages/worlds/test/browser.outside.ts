import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);
const PACKAGE = 'packages/worlds';

/** Uses every entry point, and leaves what it found in `findings`. */
const TOUR = `
  import * as worlds from '@r12/worlds';
  import { arbitraryEpisode, arbitraryWorld } from '@r12/worlds/arbitraries';
  import { audit, crossCheck } from '@r12/worlds/audit';
  import { createOracle } from '@r12/worlds/cases';
  import { createRandom, pythonRandom } from '@r12/worlds/random';
  import { torus } from '@r12/worlds/torus';
  import fc from 'fast-check';

  const episodes = worlds.WORLD_KINDS.flatMap((kind) =>
    fc.sample(arbitraryEpisode(arbitraryWorld(kind)), { seed: 1, numRuns: 10 }));
  const traces = episodes.map(({ world, initial, word }) => world.run(initial, word));
  const findings = {
    traces: traces.map(String),
    differences: episodes.filter((episode) => crossCheck(episode)).length,
    audit: String(audit(worlds.rewrite(3))),
    relation: String(worlds.checkRelation(torus, 'H S H S')),
    record: createOracle('permutation')({ initial: '120', command: '021 HALT' }),
    draws: [createRandom(1, 'browser').integer(1e6), pythonRandom(1).randrange(1e6)],
  };`;

const IN_THE_PAGE = `
  const pictures = traces.map((trace) => new DOMParser().parseFromString(trace.toSvg(), 'image/svg+xml'));
  const malformed = pictures.filter((picture) => picture.querySelector('parsererror')).length;
  document.querySelector('output').textContent = encodeURIComponent(JSON.stringify({ findings, malformed }));`;

const FAST_CHECK = realpathSync(`${PACKAGE}/node_modules/fast-check`);
const FOLDERS = {
  worlds: PACKAGE,
  hashes: `${PACKAGE}/node_modules/@noble/hashes`,
  'fast-check': `${FAST_CHECK}/lib`,
  'pure-rand': `${FAST_CHECK}/../pure-rand/lib/esm`,
};

function createPage() {
  const { exports } = JSON.parse(readFileSync(`${PACKAGE}/package.json`, 'utf8'));
  const entries = Object.entries(exports).map(([entry, files]) => [
    `@r12/worlds${entry.slice(1)}`,
    `/worlds/${files.default}`,
  ]);
  const imports = {
    ...Object.fromEntries(entries),
    '@noble/hashes/': '/hashes/',
    'fast-check': '/fast-check/fast-check.js',
    'pure-rand/': '/pure-rand/',
  };
  return `<!doctype html><meta charset="utf-8">
    <script type="importmap">${JSON.stringify({ imports })}</script>
    <output></output><script type="module">${TOUR}${IN_THE_PAGE}</script>`;
}

async function serve(request, response) {
  const [, folder, ...path] = new URL(request.url, 'http://localhost').pathname.split('/');
  if (!FOLDERS[folder]) return response.setHeader('content-type', 'text/html').end(createPage());
  const file = join(FOLDERS[folder], ...path).replace(/(\.js)?$/, '.js');
  return response.setHeader('content-type', 'text/javascript').end(await readFile(file));
}

test('the built package gives in Chromium, unbundled, what it gives in Node', async () => {
  const server = createServer(serve).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const profile = await mkdtemp(join(tmpdir(), 'r12-chromium-'));
  try {
    const flags = [
      '--headless',
      '--no-sandbox',
      '--disable-background-networking',
      `--user-data-dir=${profile}`,
    ];
    const browser = await run('chromium', [
      ...flags,
      '--dump-dom',
      `http://127.0.0.1:${server.address().port}/`,
    ]);
    const printing = `${TOUR} console.log(JSON.stringify(findings));`;
    const node = await run(process.execPath, ['--input-type=module', '--eval', printing], { cwd: PACKAGE });
    const findings = JSON.parse(node.stdout);
    expect(findings).toMatchObject({ differences: 0, traces: { length: 60 } });
    const [, output] = /<output>(.*?)<\/output>/.exec(browser.stdout);
    expect(JSON.parse(decodeURIComponent(output))).toEqual({ findings, malformed: 0 });
  } finally {
    server.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
});
