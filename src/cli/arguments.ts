// The command line in, checked arguments out.
import { DiagnosticError, refusalOf, usageError } from '../base/diagnostics.js';
import { didYouMean, quote } from '../base/format.js';
import { TABLE_OPTIONS, checkTableOptions, needsNoDeck } from '../engine/index.js';
import type { Override, ReadOptions, TableOptions } from '../engine/index.js';
import { destinationOf, type Destination } from './destination.js';
import { COMMANDS, STANDARD_FLAGS, flagsOf, type Command, type Flag } from './flags.js';
import { longFlagHint, parseFlags, type FlagText, type FlagValues } from './parse.js';

export interface Arguments {
  readonly command: Command;
  /** The deck, and for `init` and `page` the file to write. For `pictures`, the words to look for. */
  readonly operands: readonly string[];
  readonly reading: ReadOptions;
  readonly only?: readonly string[];
  /** The file that has the players' names. */
  readonly classList?: string;
  /** The folder for the page as a site. */
  readonly site?: string;
  readonly destination: Destination;
  readonly watch: boolean;
}

const TEXTS = ['version', 'help-all', 'help'] as const;
/** A line that asks only for some text. Help with no command lists them all. */
type TextRequest = { readonly wants: (typeof TEXTS)[number]; readonly command?: Command };

export function parseArguments(words: readonly string[]): Arguments | TextRequest {
  const [first = 'help', ...rest] = words;
  if (first === 'help') return parseArguments([...rest.slice(0, 1), '--help']);
  const command = COMMANDS.find((known) => known === first);
  const flags = command ? flagsOf(command) : STANDARD_FLAGS;
  const { operands, values } = parseFlags(command ? rest : [first], flags, command);
  const wants = TEXTS.find((name) => values.has(name));
  if (wants) return { wants, command };
  if (!command) {
    const hint = didYouMean(first, COMMANDS);
    throw usageError('unknown-name', quote(first), 'there is no such command', hint);
  }

  const hasLetters =
    values.has('letters') || values.has('sums') || (command === 'check' && values.has('alphabet'));
  checkOperands(command, operands, hasLetters);
  if (values.has('players') && values.has('players-from')) {
    const hint = 'leave one of them out';
    throw usageError('conflict', '--players-from', "can't be used with --players", hint);
  }
  const text = (name: string) => values.get(name)?.at(-1)?.toString();
  const isOn = (name: string) => values.get(name)?.at(-1) === true;
  const line = text('letters');
  return {
    command,
    operands,
    reading: {
      table: tableOptionsOf(text, command),
      overrides: flags.flatMap((flag) => overridesOf(flag, values)),
      letters: line === undefined ? undefined : { line, source: '--letters' },
    },
    only: values.get('only')?.map(String),
    classList: text('players-from'),
    site: text('site'),
    destination: destinationOf(text, isOn),
    watch: isOn('watch'),
  };
}

function checkOperands(command: Command, operands: readonly string[], hasLetters: boolean): void {
  if (command === 'pictures') return;
  const most = command === 'init' ? 2 : needsNoDeck(command) || command === 'decks' ? 0 : 1;
  const extra = operands[most];
  const hint = /^(true|false)$/.test(extra ?? '')
    ? 'a switch takes no value, and --no- before its name turns it off'
    : 'put quotes round a name with spaces, and commas between names';
  if (extra !== undefined)
    throw usageError('usage', quote(extra), `is one word too many for ${command}`, hint);
  if (operands.length === 0 && !hasLetters && (command === 'check' || command === 'init'))
    throw needsDeckError(command);
}

/** Whether a flag sets that key. */
export function isGiven(key: string, { overrides = [] }: ReadOptions): boolean {
  return overrides.some(({ path }) => path[0] === key);
}

export function needsDeckError(command: Command): DiagnosticError {
  const hint = `write such as letterdeck ${command} letters.xlsx`;
  return usageError('missing', command, 'needs a deck', hint);
}

function overridesOf({ name, keys = [], repeated }: Flag, values: FlagValues): Override[] {
  const all = values.get(name);
  const value = repeated === 'adds' ? all?.join() : all?.at(-1);
  return all ? keys.map(({ path }) => ({ path, value, source: `--${name}` })) : [];
}

function tableOptionsOf(text: FlagText, command: Command): TableOptions {
  const written = Object.fromEntries(TABLE_OPTIONS.map((name) => [name, text(name)]));
  const roles = text('columns')?.trim();
  try {
    return checkTableOptions({
      ...written,
      columns: roles?.split(roles.includes(',') ? ',' : /\s+/),
    });
  } catch (error) {
    const { kind, diagnostics } = refusalOf(error);
    // A piece may have a key of the same name, as the board has columns.
    const errors = diagnostics.map((one) => {
      const longer = longFlagHint(one.place?.option ?? '', command);
      const hint = `it is only for reading a list, so for a piece ${longer}`;
      return longer ? { ...one, hints: [...one.hints, hint] } : one;
    });
    throw new DiagnosticError(kind, errors);
  }
}
