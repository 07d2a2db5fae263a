/** Every kind of world by name, for code that gets its worlds as data. */
import { checkChoice } from './core/checks.ts';
import type { WorldKind } from './core/definition.ts';
import type { World } from './core/world.ts';
import { createHorn } from './horn.ts';
import { createList } from './list.ts';
import { createPermutation } from './permutation.ts';
import { createResource } from './resource.ts';
import { createRewrite } from './rewrite.ts';
import { createTorus } from './torus.ts';

const CREATORS = {
  torus: createTorus,
  horn: createHorn,
  rewrite: createRewrite,
  resource: createResource,
  permutation: createPermutation,
  list: createList,
};

export type WorldOfKind<Kind extends WorldKind> = ReturnType<(typeof CREATORS)[Kind]>;

/** A world whose kind is known only at run time. */
export type AnyWorld = World<unknown, unknown>;

export const WORLD_KINDS = Object.freeze(Object.keys(CREATORS)) as readonly WorldKind[];

/** Makes a world again from its `kind` and `laws`. */
export function createWorld(kind: WorldKind, laws: unknown): AnyWorld {
  return CREATORS[checkChoice('the world', kind, WORLD_KINDS)](laws as never) as AnyWorld;
}
