/**
 * A stand-in for the Hugging Face Hub on 127.0.0.1: the routes of its API that publishing a dataset uses. As on the
 * Hub, large files live on a storage server of another origin, behind signed URLs. Everything is held in memory.
 */
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const PAGE_SIZE = 50;
const LFS_NAME = /\.(gz|parquet|bin|safetensors)$/;
const LFS_BYTES = 10 * 2 ** 20;

const hash = (algorithm, ...parts) =>
  parts.reduce((sum, part) => sum.update(part), createHash(algorithm)).digest('hex');
const json = (value, status = 200, headers = {}) => ({
  status,
  body: JSON.stringify(value),
  headers: { 'Content-Type': 'application/json', ...headers },
});
const refusal = (status, error, code = '') => json({ error }, status, { 'X-Error-Code': code });

function ranged(content, { range }) {
  const headers = { ETag: `"${content.length}"` };
  const [, first, last] = /^bytes=(\d+)-(\d+)$/.exec(range ?? '') ?? [];
  if (first === undefined) return { status: 200, body: content, headers };
  if (first >= content.length) return { status: 416 };
  const body = content.subarray(Number(first), Number(last) + 1);
  return {
    status: 206,
    body,
    headers: { ...headers, 'Content-Range': `bytes ${first}-${last}/${content.length}` },
  };
}

/** Files above `partBytes` are uploaded in parts. */
export async function startHub({ token, partBytes = 2 ** 20 }) {
  const [objects, parts] = [new Map(), new Map()];
  const signature = randomBytes(8).toString('hex');
  const signed = (path) => `${hub.storageUrl}/${path}?signature=${signature}`;

  const hub = {
    url: '',
    storageUrl: '',
    /** By name: `{ private, head, revisions }`. A revision maps each path to `{ content, lfs }`. */
    repositories: new Map(),
    /** Each request's `route`, `url`, `headers`, and whether it went to `storage`. */
    requests: [],
    /** May replace an answer, drop it (`{}`) or break it off (`cut`). `answer()` carries the request out. */
    intercept: (_request, answer) => answer(),
    /** The latest revision's files. */
    files: (name) => hub.repositories.get(name).revisions.get(hub.repositories.get(name).head),
    create(name, isPrivate, texts = {}) {
      hub.repositories.set(name, { private: isPrivate, revisions: new Map() });
      const files = Object.entries({ '.gitattributes': '*.gz filter=lfs\n', ...texts });
      addRevision(
        hub.repositories.get(name),
        files.map(([path, text]) => [path, { content: Buffer.from(text) }]),
      );
    },
    async stop() {
      servers.forEach((server) => server.close().closeAllConnections());
      await Promise.all(servers.map((server) => once(server, 'close')));
    },
  };

  function addRevision(repository, files) {
    const before = repository.revisions.get(repository.head) ?? [];
    repository.head = randomBytes(20).toString('hex');
    repository.revisions.set(repository.head, new Map([...before, ...files]));
  }

  function store(oid, content) {
    if (hash('sha256', content) !== oid) return refusal(400, 'The content does not match its oid');
    objects.set(oid, content);
    return { status: 200 };
  }

  function uploadAction({ oid, size }) {
    if (size <= partBytes) return { href: signed(`objects/${oid}`) };
    const numbers = Array.from({ length: Math.ceil(size / partBytes) }, (_, index) => index + 1);
    const urls = numbers.map((number) => [String(number).padStart(5, '0'), signed(`parts/${oid}/${number}`)]);
    return {
      href: signed('complete'),
      header: { chunk_size: String(partBytes), ...Object.fromEntries(urls) },
    };
  }

  const handlers = {
    create({ body }) {
      const { organization, name, type, visibility } = JSON.parse(body);
      const id = `${organization}/${name}`;
      if (type !== 'dataset') return refusal(400, 'Only datasets are served');
      if (hub.repositories.has(id)) return refusal(409, 'You already created this dataset repo');
      hub.create(id, visibility === 'private');
      return json({ url: `${hub.url}/datasets/${id}`, id });
    },
    info: ({ name, repository }) => json({ id: name, private: repository.private, sha: repository.head }),
    tree({ files, url }) {
      const folders = new Set(
        [...files.keys()].filter((path) => path.includes('/')).map((path) => path.split('/')[0]),
      );
      const entries = [
        ...[...folders].map((path) => ({ type: 'directory', path, size: 0 })),
        ...[...files].map(([path, { content, lfs }]) => {
          const [size, blob] = [content.length, lfs ? Buffer.from(`oid sha256:${lfs}`) : content];
          return {
            type: 'file',
            path,
            size,
            oid: hash('sha1', `blob ${blob.length}\0`, blob),
            ...(lfs && { lfs: { oid: lfs, size } }),
          };
        }),
      ];
      const next = Number(url.searchParams.get('cursor')) + PAGE_SIZE;
      const link = next < entries.length && {
        Link: `<${hub.url}${url.pathname}?recursive=true&cursor=${next}>; rel="next"`,
      };
      return json(entries.slice(next - PAGE_SIZE, next), 200, link);
    },
    preupload: ({ body }) =>
      json({
        files: JSON.parse(body).files.map(({ path, size }) => ({
          path,
          uploadMode: LFS_NAME.test(path) || size > LFS_BYTES ? 'lfs' : 'regular',
        })),
      }),
    batch: ({ body }) =>
      json({
        transfer: 'basic',
        objects: JSON.parse(body).objects.map((object) =>
          objects.has(object.oid) ? object : { ...object, actions: { upload: uploadAction(object) } },
        ),
      }),
    commit({ body, repository }) {
      const [header, ...lines] = body
        .toString()
        .split('\n')
        .map((line) => JSON.parse(line));
      if ((header.value.parentCommit ?? repository.head) !== repository.head)
        return refusal(412, 'A commit has happened since');
      const files = lines.map(({ key, value: { path, content, oid } }) => [
        path,
        key === 'file'
          ? { content: Buffer.from(content, 'base64') }
          : { content: objects.get(oid), lfs: oid },
      ]);
      if (files.some(([, { content }]) => !content))
        return refusal(422, 'An LFS pointer names a file that does not exist');
      addRevision(repository, files);
      return json({
        success: true,
        commitOid: repository.head,
        commitUrl: `${hub.url}/commit/${repository.head}`,
      });
    },
    resolve({ files, path, headers }) {
      const file = files.get(decodeURIComponent(path));
      if (!file) return refusal(404, 'Entry not found', 'EntryNotFound');
      return file.lfs
        ? { status: 302, headers: { Location: signed(`objects/${file.lfs}`) } }
        : ranged(file.content, headers);
    },
    put: ({ oid, body }) => store(oid, body),
    part({ oid, number, body }) {
      const etag = `"${hash('md5', body)}"`;
      parts.set(oid, (parts.get(oid) ?? new Map()).set(`${number} ${etag}`, body));
      return { status: 200, headers: { ETag: etag } };
    },
    complete({ body }) {
      const { oid, parts: named } = JSON.parse(body);
      if (objects.has(oid)) return { status: 200 };
      const pieces = named.map(({ partNumber, etag }) => parts.get(oid)?.get(`${partNumber} ${etag}`));
      parts.delete(oid);
      return pieces.includes(undefined) ? refusal(400, 'Unknown part') : store(oid, Buffer.concat(pieces));
    },
    get: ({ oid, headers }) => ranged(objects.get(oid), headers),
  };

  const HUB_ROUTES = {
    create: /^POST \/api\/repos\/create$/,
    info: /^GET \/api\/datasets\/(?<name>[^/]+\/[^/]+)\/revision\/(?<revision>\w+)$/,
    tree: /^GET \/api\/datasets\/(?<name>[^/]+\/[^/]+)\/tree\/(?<revision>\w+)$/,
    preupload: /^POST \/api\/datasets\/(?<name>[^/]+\/[^/]+)\/preupload\/main$/,
    commit: /^POST \/api\/datasets\/(?<name>[^/]+\/[^/]+)\/commit\/main$/,
    batch: /^POST \/datasets\/(?<name>[^/]+\/[^/]+)\.git\/info\/lfs\/objects\/batch$/,
    resolve: /^GET \/datasets\/(?<name>[^/]+\/[^/]+)\/resolve\/(?<revision>\w+)\/(?<path>.+)$/,
  };
  const STORAGE_ROUTES = {
    put: /^PUT \/objects\/(?<oid>\w+)$/,
    part: /^PUT \/parts\/(?<oid>\w+)\/(?<number>\d+)$/,
    complete: /^POST \/complete$/,
    get: /^GET \/objects\/(?<oid>\w+)$/,
  };

  function answer(request) {
    const { route, storage, url, headers, name, revision = 'main' } = request;
    const allowed = storage
      ? url.searchParams.get('signature') === signature
      : headers.authorization === `Bearer ${token}`;
    if (!allowed) return refusal(401, 'Invalid credentials in Authorization header');
    if (!route) return refusal(404, 'No such route');
    const repository = hub.repositories.get(name);
    if (name && !repository) return refusal(404, 'Repository not found', 'RepoNotFound');
    const files = repository?.revisions.get(revision === 'main' ? repository.head : revision);
    if (name && !files) return refusal(404, 'Revision not found', 'RevisionNotFound');
    return handlers[route]({ ...request, repository, files });
  }

  const servers = [HUB_ROUTES, STORAGE_ROUTES].map((routes) =>
    createServer(async (incoming, response) => {
      const body = await buffer(incoming).catch(() => undefined);
      if (!body) return;
      const url = new URL(incoming.url, hub.url);
      const line = `${incoming.method} ${url.pathname}`;
      const route = Object.keys(routes).find((name) => routes[name].test(line));
      const request = {
        route,
        url,
        headers: incoming.headers,
        storage: routes === STORAGE_ROUTES,
        ...routes[route]?.exec(line).groups,
      };
      hub.requests.push(request);
      const reply = await hub.intercept(request, () => answer({ ...request, body }));
      if (!reply.status) return response.destroy();
      response.writeHead(reply.status, reply.headers);
      if (reply.cut) response.write(reply.body ?? '', () => response.destroy());
      else response.end(reply.body);
    }).listen(0, '127.0.0.1'),
  );
  await Promise.all(servers.map((server) => once(server, 'listening')));
  [hub.url, hub.storageUrl] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
  return hub;
}
