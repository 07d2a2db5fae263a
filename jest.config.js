import preset from './jest.preset.js';

// Jest's default leaves one core idle, which on two cores is half the machine.
export default { ...preset, testMatch: ['**/test/**/*.test.ts'], maxWorkers: '100%' };
