// One command line, from its words to its exit code.
import { parseArguments, type Arguments } from './arguments.js';
import { check } from './check.js';
import { print } from './print.js';
import { answer, reportError } from './terminal.js';
import { watch } from './watch.js';

export async function run(words: readonly string[]): Promise<number> {
  try {
    const args = parseArguments(words);
    if (typeof args === 'string') answer(args);
    else await runCommand(args);
    return 0;
  } catch (error) {
    return reportError(error);
  }
}

async function runCommand(args: Arguments): Promise<void> {
  switch (args.command) {
    case 'check':
      return check(args);
    case 'decks':
      return (await import('./decks.js')).listDecks(args);
    case 'init':
      return (await import('./init.js')).init(args);
    case 'page':
      return (await import('./page.js')).writePage(args);
    default:
      return args.watch ? watch((uses) => print(args, uses)) : print(args);
  }
}
