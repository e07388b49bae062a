// Preloaded into each Node process under test, to report its peak memory in kilobytes.
process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
