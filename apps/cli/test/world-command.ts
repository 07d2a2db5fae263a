import { spawn, spawnSync } from 'node:child_process';

const COMMAND = ['apps/cli/bin/r12.js', 'world', 'run'];

export const runWorld = (world, file, input = '') =>
  spawnSync(process.execPath, [...COMMAND, world, file], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });

export const startWorld = (world) => spawn(process.execPath, [...COMMAND, world, '-']);
