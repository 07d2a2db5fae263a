export async function resolve(specifier, context, nextResolve) {
  const found = await nextResolve(specifier, context);
  const isList = found.url.endsWith('/apps/cli/dist/studies.js');
  return isList ? { ...found, url: new URL('studies.mjs', import.meta.url).href } : found;
}
