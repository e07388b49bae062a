#!/usr/bin/env node
import { errorCode, writeError } from '../node/file-errors.js';
import { run } from './run.js';
import { reportError } from './terminal.js';

// A reader that has seen enough, such as `head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (errorCode(error) !== 'EPIPE' && stream === process.stdout)
      process.exitCode = reportError(writeError('standard output', error));
  });
}

const status = await run(process.argv.slice(2));
process.exitCode ||= status;
