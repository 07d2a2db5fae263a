const { TestEnvironment } = require('jest-environment-node');

/** Native addons return the outer realm's arrays, which fail `instanceof` against the sandbox's own. */
module.exports = class extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    Object.assign(this.global, { ArrayBuffer, Float32Array, Int32Array, Uint8Array, Uint16Array });
  }
};
