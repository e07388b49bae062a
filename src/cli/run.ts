// One command line, from its words to its exit code.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorCode, writeError } from '../node/file-errors.js';
import { PACKAGE_ROOT } from '../node/package-root.js';
import { parseArguments, type Arguments } from './arguments.js';
import { checkCommand } from './check.js';
import { COMMANDS, flagsOf } from './flags.js';
import { printCommand } from './print.js';
import { printResult, reportError } from './terminal.js';
import { watch } from './watch.js';

/** Runs this process's own command line. */
export async function main(): Promise<void> {
  // A reader that has seen enough, such as `head`, is no fault.
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error) => {
      if (errorCode(error) !== 'EPIPE' && stream === process.stdout)
        process.exitCode = reportError(writeError('standard output', error));
    });
  }
  const status = await run(process.argv.slice(2));
  process.exitCode ||= status;
}

export async function run(words: readonly string[]): Promise<number> {
  try {
    const args = parseArguments(words);
    if (!('wants' in args)) await runCommand(args);
    else if (args.wants === 'version') printResult(version());
    else printResult((await import('./help.js')).help(args.command, args.wants === 'help-all'));
    return 0;
  } catch (error) {
    return reportError(error);
  }
}

async function runCommand(args: Arguments): Promise<void> {
  switch (args.command) {
    case 'check':
      return checkCommand(args);
    case 'decks':
      return (await import('./decks.js')).decksCommand(args);
    case 'pictures':
      return (await import('./pictures.js')).picturesCommand(args);
    case 'init':
      return (await import('./init.js')).initCommand(args);
    case 'page':
      return (await import('./page.js')).pageCommand(args);
    default:
      return args.watch ? watch((uses) => printCommand(args, uses)) : printCommand(args);
  }
}

function version(): string {
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return /"version": *"([^"]+)"/.exec(manifest)?.[1] ?? 'unknown';
}

/** For the build, which must fail where two flags clash. */
export function checkFlags(): void {
  for (const command of COMMANDS) flagsOf(command);
}
