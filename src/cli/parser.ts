// Reads the flags with yargs, and refuses those that the command can't take.
import yargs from 'yargs';
import { DiagnosticError, usageError } from '../base/diagnostics.js';
import { formatList, nearestMatch } from '../base/format.js';
import { COMMANDS, flagsOf, type Command, type Flag } from './flags.js';
import { usageOf } from './help.js';
import { shellWord } from './shell.js';

/** Every value given for each flag, in order. A switch has `true` or `false`. */
export type Given = ReadonlyMap<string, readonly (string | boolean)[]>;

export function readFlags(
  command: Command,
  words: readonly string[],
): { operands: string[]; given: Given } {
  checkValues(command, words);
  const flags = flagsOf(command);
  // Telling yargs of a flag takes time, so it is told only of those that may have been typed.
  const typed = flags.filter(({ name, alias = name }) =>
    words.some((word) => word.includes(name) || word.includes(alias)),
  );
  const { _: operands, $0: _program, ...values } = parserFor(command, typed).parseSync(words);
  const given = new Map<string, (string | boolean)[]>();
  for (const [name, value] of Object.entries(values)) {
    if (!flags.some((known) => known.name === name)) throw unknownFlag(name, command);
    given.set(
      name,
      [value].flat().map((one) => (typeof one === 'boolean' ? one : String(one))),
    );
  }
  return { operands: operands.map(String), given };
}

export function flagHelp(command: Command): string {
  let help = '';
  parserFor(command, flagsOf(command)).showHelp((text) => (help = text));
  return help;
}

// yargs is given no defaults, so that a flag left out can't beat the deck file.
function parserFor(command: Command, flags: readonly Flag[]) {
  const parser = yargs([])
    .parserConfiguration({
      'dot-notation': false,
      'camel-case-expansion': false,
      'parse-positional-numbers': false,
      'strip-aliased': true,
    })
    .usageConfiguration({ 'hide-types': true })
    .detectLocale(false)
    .help(false)
    .version(false)
    .wrap(80)
    .usage(usageOf(command))
    .fail(() => {
      throw usageError('usage', command, 'a flag needs a value', seeHelp(command));
    });
  for (const { name, description, heading, isSwitch, alias, isHidden } of flags) {
    // `requiresArg` lets a value start with a minus, as in --back-shift -1mm,2mm.
    const kind = isSwitch
      ? ({ type: 'boolean' } as const)
      : ({ type: 'string', requiresArg: true } as const);
    parser.option(name, {
      ...kind,
      description,
      alias,
      group: isHidden ? undefined : heading,
      hidden: isHidden,
    });
  }
  return parser;
}

/** yargs tells of a missing value only in prose, and takes --json=yes for false. */
function checkValues(command: Command, words: readonly string[]): void {
  const flags = flagsOf(command);
  const end = words.indexOf('--');
  for (const [at, word] of words.slice(0, end < 0 ? undefined : end).entries()) {
    const [, negation, name, value] = /^--?(no-)?([^=]+)(?:=(.*))?$/s.exec(word) ?? [];
    const flag = flags.find(
      (known) => name !== undefined && [known.name, known.alias].includes(name),
    );
    // yargs would trip over a name such as constructor.
    if (!flag && name && word.startsWith('--')) throw unknownFlag(name, command);
    if (!flag) continue;
    if (flag.isSwitch) {
      if (value === undefined || value === 'true' || value === 'false') continue;
      throw usageError(
        'usage',
        word,
        'takes no value',
        `write --${flag.name} or --no-${flag.name}`,
      );
    }
    if (negation) throw usageError('usage', word, `--${flag.name} needs a value`, seeHelp(command));
    const next = words[at + 1];
    if (value !== undefined || (next !== undefined && !/^-\D/.test(next))) continue;
    const mayBeValue = next !== undefined && /^-[^-]/.test(next) && next !== '-o';
    const joined = `if it starts with a minus, write ${shellWord(`--${flag.name}=${next}`)}`;
    throw usageError('usage', word, 'needs a value', mayBeValue ? joined : seeHelp(command));
  }
}

function unknownFlag(name: string, command: Command): DiagnosticError {
  const namesOf = (taker: Command) => flagsOf(taker).map((flag) => flag.name);
  const takers = COMMANDS.filter((other) => namesOf(other).includes(name));
  const meant = nearestMatch(name, namesOf(command));
  const elsewhere = takers.length > 0 && `it is for ${formatList(takers)}`;
  const hint = elsewhere || (meant ? `did you mean --${meant}?` : seeHelp(command));
  return usageError(
    'unknown-name',
    `${name.length > 1 ? '--' : '-'}${name}`,
    `${command} has no such flag`,
    hint,
  );
}

function seeHelp(command: Command): string {
  return `see letterdeck ${command} --help`;
}
