#!/usr/bin/env node
import { codeOf, writeFault } from '../node/file-errors.js';
import { parseArguments } from './arguments.js';
import { runCommand } from './commands.js';
import { answer, reportError } from './terminal.js';

// A reader that has seen enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE' && stream === process.stdout)
      process.exitCode = reportError(writeFault('standard output', error));
  });
}

try {
  const args = parseArguments(process.argv.slice(2));
  if (typeof args === 'string') answer(args);
  else await runCommand(args);
} catch (error) {
  process.exitCode = reportError(error);
}
