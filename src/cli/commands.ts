import type { Arguments } from './arguments.js';
import { check } from './check.js';
import { print } from './print.js';
import { watch } from './watch.js';

export async function runCommand(args: Arguments): Promise<void> {
  switch (args.command) {
    case 'check':
      return check(args);
    case 'decks': {
      const { listDecks } = await import('./decks.js');
      return listDecks(args);
    }
    case 'init': {
      const { init } = await import('./init.js');
      return init(args);
    }
    case 'page': {
      const { writePage } = await import('./page.js');
      return writePage(args);
    }
    default:
      return args.watch ? watch((uses) => print(args, uses)) : print(args);
  }
}
