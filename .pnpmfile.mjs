/**
 * R12's packages are on no registry, but npm asks one for every dependency, even if it was handed the tarball. It
 * never asks for an optional peer, so that is what a packed package calls its siblings.
 */
function beforePacking(manifest) {
  const entries = Object.entries(manifest.dependencies ?? {});
  const siblings = entries.filter(([name, range]) => name.startsWith('@r12/') && !range.startsWith('file:'));
  if (siblings.length === 0) return manifest;
  return {
    ...manifest,
    dependencies: Object.fromEntries(entries.filter((entry) => !siblings.includes(entry))),
    peerDependencies: { ...manifest.peerDependencies, ...Object.fromEntries(siblings) },
    peerDependenciesMeta: Object.fromEntries(siblings.map(([name]) => [name, { optional: true }])),
  };
}

export const hooks = { beforePacking };
