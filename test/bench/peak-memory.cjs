// Preloaded into each Node process under test, to report its peak memory in kilobytes.
const { existsSync, readFileSync, writeSync } = require('node:fs');

// On Linux, `maxRSS` starts at what the parent held.
const STATUS = '/proc/self/status';
process.on('exit', () => {
  const own = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))?.[1];
  writeSync(3, own || String(process.resourceUsage().maxRSS));
});
