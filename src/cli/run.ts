// One command line, from its words to its exit code.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { usageError } from '../base/diagnostics.js';
import { escapeControls } from '../base/format.js';
import { PACKAGE_ROOT } from '../node/package-root.js';
import { writeAll } from '../node/staging.js';
import { parseArguments, type Arguments } from './arguments.js';
import { checkCommand } from './check.js';
import { COMMANDS, flagsOf } from './flags.js';
import { printCommand } from './print.js';
import { printMessage, printResult, reportError } from './terminal.js';
import { watch } from './watch.js';

export async function run(words: readonly string[]): Promise<number> {
  try {
    const args = parseArguments(words);
    if (!('wants' in args)) await runCommand(args);
    else if (args.wants === 'version') printResult(await version());
    else printResult((await import('./help.js')).help(args.command));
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
      return pageCommand(args);
    default:
      return args.watch ? watch((uses) => printCommand(args, uses)) : printCommand(args);
  }
}

/** Writes out the browser page, which the build has made. */
async function pageCommand({ operands: [path = join('out', 'letterdeck.html')] }: Arguments) {
  // This also keeps `letterdeck page my-deck.yaml` from writing over the deck.
  if (!/\.html?$/i.test(path)) {
    const hint = 'end its name with .html, and open any deck from the page itself';
    throw usageError('usage', path || 'page', 'the page is an HTML file', hint);
  }
  async function* page() {
    yield { path, bytes: await readFile(join(PACKAGE_ROOT, 'dist/letterdeck.html')) };
  }
  await writeAll(page());
  printResult(escapeControls(path));
  printMessage('Open it in a browser. It is one file, and needs no connection.');
}

async function version(): Promise<string> {
  const manifest = await readFile(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return /"version": *"([^"]+)"/.exec(manifest)?.[1] ?? 'unknown';
}

/** For the build, which must fail where two flags clash. */
export function checkFlags(): void {
  for (const command of COMMANDS) flagsOf(command);
}
