// Has yargs parse the flags that a command declares, and puts what it can't take into words.
import { Parser } from 'yargs/helpers';
import { DiagnosticError, usageError } from '../base/diagnostics.js';
import { capitalised, didYouMean, formatList, nearestMatch } from '../base/format.js';
import type { DeckKey } from '../engine/index.js';
import { COMMANDS, STANDARD_FLAGS, flagsOf, type Command, type Flag } from './flags.js';

/** Each flag that was given, with its values in order: `true` or `false` for a switch. */
export type FlagValues = ReadonlyMap<string, readonly (string | boolean)[]>;
export type FlagText = (name: string) => string | undefined;

/** `command` is left out where the line has none. */
export function parseFlags(words: readonly string[], flags: readonly Flag[], command?: Command) {
  const namesOf = (areSwitches: boolean) =>
    flags.filter(({ isSwitch = false }) => isSwitch === areSwitches).map(({ name }) => name);
  // It is given no defaults, so that a flag left out can't beat the deck file.
  const options = {
    boolean: namesOf(true),
    string: namesOf(false),
    // This lets a value start with a minus, as in --back-shift -1mm,2mm, and refuses --json=yes.
    narg: Object.fromEntries(flags.map(({ name, isSwitch }) => [name, isSwitch ? 0 : 1])),
    alias: Object.fromEntries(flags.flatMap(({ name, alias }) => (alias ? [[name, alias]] : []))),
    configuration: {
      'dot-notation': false,
      'camel-case-expansion': false,
      'parse-positional-numbers': false,
      'strip-aliased': true,
    },
    // Its translator: an error is then just the name of the flag at fault.
    __: (_template: string, name: string) => name,
  };
  const { argv, error } = Parser.detailed([...words], options);
  const { _: operands, ...parsed } = argv;
  const values: FlagValues = new Map(
    Object.entries(parsed).map(([name, value]: [string, unknown]) => [
      name,
      [value].flat().map((one) => (typeof one === 'boolean' ? one : String(one))),
    ]),
  );
  if (!STANDARD_FLAGS.some(({ name }) => values.has(name))) {
    const misused = flags.find(({ name, alias }) => error && [name, alias].includes(error.message));
    if (misused) throw valueError(misused, error?.message);
    for (const [name, all] of values) {
      const flag = flags.find((known) => known.name === name);
      const negated = flags.find((known) => known.isSwitch && `no-${known.name}` === name);
      if (!flag) throw negated ? valueError(negated, name) : unknownFlagError(name, command);
      if (!flag.isSwitch && all.includes(false))
        throw usageError('usage', `--no-${name}`, `--${name} needs a value`, flag.description);
      if (flag.repeated === 'refused' && all.length > 1)
        throw usageError('repeated', dashed(name), 'is given twice', 'keep one of the two');
    }
  }
  return { operands: operands.map(String), values };
}

function dashed(name: string): string {
  return `${name.length > 1 ? '--' : '-'}${name}`;
}

function valueError({ name, isSwitch }: Flag, typed = name): DiagnosticError {
  if (isSwitch)
    return usageError('usage', dashed(typed), 'takes no value', `write --${name} or --no-${name}`);
  const hint = `write it after the flag; if it starts with a minus, join the two with =, as in --${name}=-x`;
  return usageError('missing', dashed(typed), 'needs a value', hint);
}

/** People type a key's own name, such as --size, where its flag is a longer one. */
export function longFlagHint(name: string, command: Command): string | undefined {
  const isOwn = ({ path: [section, key] }: DeckKey) =>
    section === command && key?.endsWith(capitalised(name));
  const meant = flagsOf(command)
    .filter(
      (flag) =>
        flag.name !== name &&
        flag.keys?.some((key) => key.path.at(-1) === name || (name && isOwn(key))),
    )
    .map((flag) => dashed(flag.name));
  return meant.length > 0 ? `write ${formatList(meant, 'or')}` : undefined;
}

function unknownFlagError(name: string, command: Command | undefined): DiagnosticError {
  if (!command)
    return usageError('usage', dashed(name), 'the command comes first', didYouMean('', COMMANDS));
  const namesOf = (some: Command) => flagsOf(some).map((flag) => flag.name);
  const others = COMMANDS.filter((other) => namesOf(other).includes(name));
  const near =
    nearestMatch(name, namesOf(command)) ?? namesOf(command).find((one) => name.startsWith(one));
  const hint =
    longFlagHint(name, command) ??
    (others.length > 0 ? `it is for ${formatList(others)}` : near && `did you mean --${near}?`);
  const message = `${command} has no such flag`;
  return usageError(
    'unknown-name',
    dashed(name),
    message,
    hint ?? `see letterdeck ${command} --help-all`,
  );
}
