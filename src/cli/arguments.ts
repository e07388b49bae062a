// The command line in, checked arguments out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DiagnosticError, usageError } from '../base/diagnostics.js';
import { didYouMean, quote } from '../base/format.js';
import { splitOn } from '../base/text.js';
import type { ReadOptions } from '../engine/load.js';
import { checkTableOptions } from '../lists/options.js';
import { PACKAGE_ROOT } from '../node/package-root.js';
import type { Override } from '../settings/overrides.js';
import { destinationOf, type Destination } from './destination.js';
import type { FlagKey } from './flag-keys.js';
import { COMMANDS, keysOf, optionsOf, type Command } from './flags.js';
import { epilogueOf, overview } from './help.js';
import { flagHelp, readFlags, type Given } from './parser.js';

export interface Arguments {
  readonly command: Command;
  /** The deck, and for `init` and `page` the file to write. */
  readonly operands: readonly string[];
  readonly reading: ReadOptions;
  readonly only?: readonly string[];
  /** The file that has the players' names. */
  readonly classList?: string;
  readonly destination: Destination;
  readonly watch: boolean;
}

/** Each holds something to print, which a second would replace and not add to. */
const GIVEN_ONCE = ['font', 'letters', 'players', 'players-from', 'colours', 'vowels', 'sheet'];

/** Gives text instead where help or the version is asked for. */
export function parseArguments(words: readonly string[]): Arguments | string {
  const [first, ...rest] = words;
  if (first === 'help' && rest[0]) return parseArguments([rest[0], '--help']);
  if (first === undefined || ['help', '--help', '-h'].includes(first)) return overview();
  if (words.includes('--version')) return version();
  const command = COMMANDS.find((known) => known === first);
  if (!command && first.startsWith('-'))
    throw usageError('usage', first, 'the command comes first', didYouMean('', COMMANDS));
  if (!command)
    throw usageError(
      'unknown-name',
      quote(first),
      'there is no such command',
      didYouMean(first, COMMANDS),
    );

  if (rest.includes('--help') || rest.includes('-h'))
    return `${flagHelp(command)}\n\n${epilogueOf(command)}`;
  const { operands, given } = readFlags(command, rest);
  checkOperands(
    command,
    operands,
    given.has('letters') || (command === 'check' && given.has('alphabet')),
  );

  const repeated = GIVEN_ONCE.find((name) => (given.get(name)?.length ?? 0) > 1);
  if (repeated)
    throw usageError('repeated', `--${repeated}`, 'is given twice', 'keep one of the two');

  const keys = keysOf(command);
  const meanings = [...keys.map(({ flag }) => flag), ...optionsOf(command).map(({ name }) => name)];
  const texts = (name: string) => given.get(name)?.map(String);
  const roles = texts('columns')?.findLast(
    (value) => !keys.some(({ flag, claims }) => flag === 'columns' && claims?.(value)),
  );
  const only = texts('only');
  if (only?.some((names) => splitOn(/,/, names).length === 0))
    throw usageError('empty', '--only', 'is empty', 'name some letters, as in N:hearts,Z');
  const line = texts('letters')?.at(-1);
  const groups = texts('group')?.flatMap((names) => splitOn(/,/, names));
  if (groups?.length === 0)
    throw usageError('empty', '--group', 'is empty', 'name a group, or several with commas');
  if (given.has('players') && given.has('players-from'))
    throw usageError(
      'conflict',
      '--players-from',
      "can't be used with --players",
      'leave one of them out',
    );
  return {
    command,
    operands,
    reading: {
      table: checkTableOptions({
        columns: roles?.trim().split(roles.includes(',') ? ',' : /\s+/),
        header: texts('header')?.at(-1),
        split: texts('split')?.at(-1),
        strays: texts('strays')?.at(-1),
        sheet: texts('sheet')?.at(-1),
        encoding: texts('encoding')?.at(-1),
      }),
      overrides: keys.flatMap((key) => overrideOf(key, meanings, given)),
      letters: line === undefined ? undefined : { line, source: '--letters' },
      groups,
    },
    only,
    classList: texts('players-from')?.at(-1),
    destination: destinationOf(given),
    watch: given.get('watch')?.at(-1) === true,
  };
}

function checkOperands(command: Command, operands: readonly string[], hasLetters: boolean): void {
  const most = command === 'init' ? 2 : command === 'calibrate' || command === 'decks' ? 0 : 1;
  const extra = operands[most];
  if (extra !== undefined) {
    throw usageError(
      'usage',
      quote(extra),
      `is one word too many for ${command}`,
      'put quotes round a name with spaces, and commas between names',
    );
  }
  if (operands.length === 0 && !hasLetters && (command === 'check' || command === 'init'))
    throw needsDeck(command);
}

export function needsDeck(command: Command): DiagnosticError {
  return usageError(
    'usage',
    command,
    'needs a deck',
    `write such as letterdeck ${command} letters.xlsx`,
  );
}

/**
 * A plain flag beats a short one, and otherwise the last one given wins. Where a short flag could
 * mean two things, the form of its value decides. `meanings` has a flag's name once for each.
 */
function overrideOf(
  { path, flag, plainFlag, claims }: FlagKey,
  meanings: readonly string[],
  given: Given,
): Override[] {
  const plain = plainFlag && given.get(plainFlag)?.at(-1);
  if (plain !== undefined) return [{ path, value: plain, source: `--${plainFlag}` }];
  const isShared = meanings.filter((name) => name === flag).length > 1;
  const value = given.get(flag)?.findLast((one) => !isShared || !claims || claims(String(one)));
  return value === undefined ? [] : [{ path, value, source: `--${flag}` }];
}

function version(): string {
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return /"version": *"([^"]+)"/.exec(manifest)?.[1] ?? 'unknown';
}
