#!/usr/bin/env node
import { codeOf } from '../node/file-errors.js';
import { parseArguments } from './arguments.js';
import { runCommand } from './commands.js';
import { reportError } from './terminal.js';

// A reader that has seen enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE' && stream === process.stdout)
      process.exitCode = reportError(error);
  });
}

try {
  const args = parseArguments(process.argv.slice(2));
  if (typeof args === 'string') process.stdout.write(`${args}\n`);
  else await runCommand(args);
} catch (error) {
  process.exitCode = reportError(error);
}
