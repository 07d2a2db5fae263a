// Preloaded into a timed command. CommonJS, because starting the module loader early would change the time.
process.on('exit', () =>
  require('node:fs').writeFileSync(process.env.R12_PEAK_FILE, String(process.resourceUsage().maxRSS)),
);
