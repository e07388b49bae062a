// The players' names: from a class list, or as they were typed.
import { existsSync } from 'node:fs';
import {
  DiagnosticError,
  deckError,
  fileError,
  usageError,
  warningAt,
} from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { readNames } from '../engine/index.js';
import { deckPath, readDeckFile } from '../node/decks.js';
import type { Arguments } from './arguments.js';
import { readOrPrompt } from './questions.js';
import { shellWord } from './shell.js';
import { printWarning } from './terminal.js';

const LIST_FILE = /\.(csv|tsv|txt|md|xlsx?|ods|docx?|ya?ml|json)$/i;
const DECK_FILE = /\.(ya?ml|jsonc?|zip)$/i;

/** The flags that say how to read a list are for the class list, unless the deck is a list too. */
export async function withPlayers(
  args: Arguments,
  uses?: (path: string) => void,
): Promise<Arguments> {
  const {
    classList,
    reading,
    operands: [deck],
  } = args;
  const { table = {}, overrides = [] } = reading;
  if (classList === undefined) {
    const { value } = overrides.find(({ path }) => path[0] === 'players') ?? {};
    if (typeof value === 'string') checkTyped(value);
    return args;
  }
  uses?.(classList);
  if (!existsSync(classList)) {
    const hint = 'name a list that has one player on each line';
    throw fileError('not-found', classList, 'there is no such file', hint);
  }
  const isDeckAList = deck !== undefined && deck !== classList && !DECK_FILE.test(deckPath(deck));
  const source = { name: classList, contents: readDeckFile(classList) };
  const { names, warnings } = await readOrPrompt(
    classList,
    isDeckAList ? {} : table,
    args.destination,
    (own) => readNames(source, own),
  ).catch((error: unknown) => {
    if (!isDeckAList || !(error instanceof DiagnosticError) || error.readings.length === 0)
      throw error;
    const hint = `the flags that would answer this are for ${deck}, so head the names "First name"`;
    throw deckError('usage', { source: classList }, error.diagnostics.at(-1)?.message ?? '', hint);
  });
  if (deck !== classList) for (const warning of warnings) printWarning(warning);
  const players = { path: ['players'], value: names, source: '--players-from' };
  return {
    ...args,
    reading: {
      ...reading,
      table: isDeckAList || deck === classList ? table : {},
      overrides: [...overrides, players],
    },
  };
}

function checkTyped(value: string): void {
  const place = { source: '--players' };
  const pointer = `to read the names in it, write --players-from ${shellWord(value)}`;
  if (LIST_FILE.test(value))
    throw usageError('usage', place, `${quote(value)} is a file's name`, pointer);
  // "Mary Ann" may be one child or two, so it is taken as it came.
  if (/^[^,]*\S \S[^,]*$/.test(value)) {
    const message = `took ${quote(value)} for one player`;
    const several = quote(value.trim().split(/ +/).join(','));
    printWarning(
      warningAt('assumed', place, message, `for several, write ${several} with its quotes`),
    );
  }
}
