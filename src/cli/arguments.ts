// The command line in, a checked request out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import yargs from 'yargs';
import { misuse } from '../base/findings.js';
import { splitOn } from '../base/text.js';
import { didYouMean, nearest, printable, quote, series } from '../base/wording.js';
import type { SimpleKey } from '../deck/keys.js';
import type { Override, Reading } from '../deck/parse.js';
import { checkRoles } from '../import/column-names.js';
import { PACKAGE_ROOT } from '../node/package-root.js';
import { destinationOf, type Destination } from './destination.js';
import { COMMANDS, flagsOf, isPiece, keysOf, type Command } from './flags.js';
import { epilogueOf, overview, usageOf } from './help.js';

export interface Request {
  readonly command: Command;
  /** The deck, and for `init` the file to write. */
  readonly operands: readonly string[];
  readonly reading: Reading;
  readonly only?: readonly string[];
  readonly destination: Destination;
  readonly watch: boolean;
}

/** Every value given for each flag, in order. A switch has `true` or `false`. */
export type Given = ReadonlyMap<string, readonly (string | boolean)[]>;

/** Gives text instead where help or the version is asked for. */
export function parseArguments(words: readonly string[]): Request | string {
  const [first, ...rest] = words;
  if (first === 'help' && rest[0]) return parseArguments([rest[0], '--help']);
  if (first === undefined || ['help', '--help', '-h'].includes(first)) return overview();
  if (words.includes('--version')) return version();
  const command = COMMANDS.find((known) => known === first);
  if (!command && first.startsWith('-'))
    throw misuse(printable(first), 'the command comes first', didYouMean('', COMMANDS));
  if (!command) throw misuse(quote(first), 'there is no such command', didYouMean(first, COMMANDS));

  const parser = parserFor(command);
  if (rest.includes('--help') || rest.includes('-h')) {
    let help = '';
    parser.showHelp((text) => (help = text));
    return `${help}\n\n${epilogueOf(command)}`;
  }
  const { _: operands, $0: _program, ...values } = parser.parseSync(rest);
  const given = checkFlags(command, values, rest);
  checkOperands(command, operands.map(String));

  const texts = (name: string) => given.get(name)?.map(String);
  const roles = texts('columns')?.findLast((value) => !isBoardColumns(command, value));
  const only = texts('only')?.flatMap((names) => splitOn(/,/, names));
  if (only?.length === 0) throw misuse('--only', 'is empty', 'name some letters, as in N:hearts,Z');
  return {
    command,
    operands: operands.map(String),
    reading: {
      columns: roles === undefined ? undefined : checkRoles(roles.split(',')),
      overrides: keysOf(command).flatMap((key) => overrideOf(key, command, given)),
    },
    only,
    destination: destinationOf(given),
    watch: given.get('watch')?.at(-1) === true,
  };
}

// yargs is given no defaults, so that a flag left out can't beat the deck file.
function parserFor(command: Command) {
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
    .fail((message) => {
      throw misuse(
        `--${message.split(' ').at(-1)}`.replace(/^--o$/, '-o'),
        'needs a value',
        `see letterdeck ${command} --help`,
      );
    });
  for (const { name, description, heading, isSwitch, alias, isHidden } of flagsOf(command)) {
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

function checkFlags(
  command: Command,
  values: Record<string, unknown>,
  words: readonly string[],
): Given {
  const flags = flagsOf(command);
  const given = new Map<string, (string | boolean)[]>();
  for (const [name, value] of Object.entries(values)) {
    const flag = flags.find((known) => known.name === name);
    if (!flag) throw unknownFlag(name, command);
    const all = [value].flat().map((one) => (typeof one === 'boolean' ? one : String(one)));
    if (!flag.isSwitch && all.includes(false))
      throw misuse(`--no-${name}`, `--${name} needs a value`, `see letterdeck ${command} --help`);
    // yargs would take --json=yes for false.
    const valued = words.find(
      (word) => word.startsWith(`--${name}=`) && !/=(true|false)$/.test(word),
    );
    if (flag.isSwitch && valued)
      throw misuse(printable(valued), 'takes no value', `write --${name} or --no-${name}`);
    given.set(name, all);
  }
  return given;
}

function unknownFlag(name: string, command: Command) {
  const takers = COMMANDS.filter((other) => flagsOf(other).some((flag) => flag.name === name));
  const meant = nearest(
    name,
    flagsOf(command).map((flag) => flag.name),
  );
  const elsewhere = takers.length > 0 && `it is for ${series(takers)}`;
  const hint =
    elsewhere || (meant ? `did you mean --${meant}?` : `see letterdeck ${command} --help`);
  return misuse(
    `${name.length > 1 ? '--' : '-'}${printable(name)}`,
    `${command} has no such flag`,
    hint,
  );
}

function checkOperands(command: Command, operands: readonly string[]): void {
  const most = command === 'init' ? 2 : command === 'calibrate' ? 0 : 1;
  const extra = operands[most];
  if (extra !== undefined) {
    throw misuse(
      quote(extra),
      `is one word too many for ${command}`,
      'put quotes round a name with spaces, and commas between names',
    );
  }
  if (operands.length === 0 && (command === 'check' || command === 'init')) {
    throw misuse(command, 'needs a deck', `write such as letterdeck ${command} letters.xlsx`);
  }
}

function isBoardColumns(command: Command, value: string | boolean): boolean {
  return (
    keysOf(command).some(({ name }) => name === 'board.columns') &&
    /^[\d\s.-]+$/.test(String(value))
  );
}

/** Where one flag could set two things, the form of its value decides. The last one given wins. */
function overrideOf(key: SimpleKey, command: Command, given: Given): Override[] {
  const isMeant = (value: string | boolean) => {
    if (key.name === 'board.columns') return isBoardColumns(command, value);
    if (key.flag !== 'size' || isPiece(command)) return true;
    return /[x×]/i.test(String(value)) === (key.name === 'cards.size');
  };
  const value = given.get(key.flag)?.findLast(isMeant);
  return value === undefined ? [] : [{ path: key.path, value, source: `--${key.flag}` }];
}

function version(): string {
  const manifest = readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return /"version": *"([^"]+)"/.exec(manifest)?.[1] ?? 'unknown';
}
