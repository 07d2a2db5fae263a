import { manifestOf, shippedFolders, undeclaredLibraries } from '../src/pack/whole.ts';

test("the root's package.json lists every library that a package needs, for an install from git", () => {
  const [root, packages] = [manifestOf('.'), shippedFolders().map(manifestOf)];
  expect(undeclaredLibraries(root, packages)).toEqual([]);
  const planted = { name: '@r12/new', dependencies: { zod: '^3.0.0', '@r12/worlds': 'workspace:*' } };
  expect(undeclaredLibraries(root, [planted])).toEqual(['zod@^3.0.0']);
});
