/**
 * Builds the checkout. npm runs this script, and no other, on a clone that it installs from a git URL. It knows
 * nothing of the workspace, so there pnpm is fetched to install the locked packages first.
 */
import { execSync } from 'node:child_process';

const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
const underNpm = process.env.npm_config_user_agent?.startsWith('npm/');

if (underNpm) run('npx --yes pnpm@12 install --frozen-lockfile --ignore-scripts');
run('tsc --build');
if (underNpm || process.argv.includes('--pack')) run('node tools/dist/pack/main.js stage-whole');
