// The words of --help. A piece and its keys bring their own.
import yargs from 'yargs';
import { PIECES, needsNoDeck } from '../engine/index.js';
import { games } from '../node/decks.js';
import {
  COMMANDS,
  HEADINGS,
  flagsOf,
  optionsOf,
  pieceOf,
  type Command,
  type Flag,
} from './flags.js';

const ABOUT: Record<string, { about: string; examples: readonly string[] }> = {
  ...Object.fromEntries(PIECES.map((piece) => [piece.name, piece])),
  kit: {
    about: "The deck's pieces, or all that it has a section for",
    examples: ['kit', 'kit kidscrabble --alphabet cy --sets 8 -o class.pdf'],
  },
  decks: { about: 'List the built-in decks', examples: ['decks', 'decks --json'] },
  pictures: {
    about: 'Search the built-in pictures, best first',
    examples: ['pictures apple', 'pictures fire engine --json'],
  },
  check: {
    about: 'Show what was read; write nothing',
    examples: ['check letters.xlsx', 'check kidscrabble --paper letter --json'],
  },
  init: {
    about: 'Write a YAML deck to edit; never overwrite',
    examples: [
      'init kidscrabble my-game.yaml',
      'init letters.xlsx',
      'init kidscrabble --alphabet fi',
    ],
  },
  page: {
    about: 'Write the browser page: one file that works offline',
    examples: ['page', 'page school.html', 'page --site out/site'],
  },
};

export function examplesOf(command: Command): string[] {
  const { examples = [] } = ABOUT[command] ?? {};
  return examples.map((example) => `letterdeck ${example}`);
}

function synopsis(command: Command): string {
  const operands: Partial<Record<Command, string>> = {
    check: ' <deck>',
    init: ' <deck> [file]',
    page: ' [file]',
    decks: '',
    pictures: ' <word>',
  };
  if (needsNoDeck(command)) return command;
  const isInAGame = !pieceOf(command) || games(command).length > 0;
  return command + (operands[command] ?? (isInAGame ? ' [deck]' : ' <deck>'));
}

function about(command: Command): string {
  return ABOUT[command]?.about ?? '';
}

function usageOf(command: Command, isAll: boolean): string {
  const more =
    isAll && (command === 'kit' || command === 'check' || pieceOf(command)?.isAboutKit)
      ? "\nIt also takes the pieces' flags, like --card-size, --tile-size, --board-columns."
      : '';
  return `letterdeck ${synopsis(command)}: ${about(command).replace(/^./, (first) => first.toLowerCase())}${more}`;
}

/** So many flags, with the examples, fill a screen of 24 lines. */
const mostFlags = (command: Command) => Math.min(14, 17 - examplesOf(command).length);
/** The most wanted first. */
// prettier-ignore
const EVERYDAY = ['out', 'paper', 'name', 'letters', 'sums', 'players', 'players-from', 'pieces', 'find-pictures', 'match', 'backs', 'sets', 'ink'];

const FOR_LISTS = ['sums', 'find-pictures'];

/** Those of the command's own piece and of its examples, and then as many of the everyday ones as fit. */
function everyday(all: readonly Flag[], command: Command): Flag[] {
  const shown = examplesOf(command).join(' ').split(' ');
  const reading = command === 'check' ? optionsOf(command).map(({ name }) => name) : [];
  const own = all.filter(
    ({ name, keys = [] }) =>
      shown.includes(`--${name}`) ||
      reading.includes(name) ||
      keys.some(({ path }) => path[0] === command),
  );
  const isForLists = pieceOf(command)?.isForLists ?? command === 'kit';
  const others = EVERYDAY.filter((name) => isForLists || !FOR_LISTS.includes(name)).flatMap(
    (name) => all.filter((flag) => flag.name === name),
  );
  const wanted = [...new Set([...own, ...others])].slice(0, mostFlags(command));
  return all.filter((flag) => wanted.includes(flag));
}

export function help(command: Command | undefined, isAll: boolean): string {
  if (!command) return overview();
  const all = flagsOf(command).filter(({ isHidden }) => !isHidden);
  const isWhole = isAll || all.length <= mostFlags(command);
  const shown = isWhole ? all : everyday(all, command);
  const layout = yargs([]).usageConfiguration({ 'hide-types': true }).detectLocale(false);
  layout.help(false).version(false).wrap(80).usage(usageOf(command, isAll));
  for (const heading of HEADINGS)
    for (const { name, description, alias } of shown.filter((flag) => flag.heading === heading))
      layout.option(name, { description, alias, group: isAll ? heading : 'Flags:' });
  let text = '';
  layout.showHelp((laidOut) => (text = laidOut));
  const examples = ['Examples:', ...examplesOf(command)].join('\n  ');
  const more = isWhole ? [] : [`letterdeck ${command} --help-all lists the rarer flags too.`];
  return [text, examples, ...more].join('\n\n');
}

function overview(): string {
  return `letterdeck prints letter cards, tiles and score sheets at their exact size.

Commands:
${COMMANDS.map((command) => `  ${synopsis(command).padEnd(20)}${about(command)}`).join('\n')}

A deck is a built-in one, a YAML or JSON file, or your own list: CSV, text,
Markdown, xlsx, ods or docx. letterdeck check --help says how to read one.

Examples:
  letterdeck kit
  letterdeck cards abc --paper letter
  letterdeck tiles letters.xlsx --tile-size 30mm

letterdeck <command> --help lists its everyday flags, and --help-all the rest
too. letterdeck --version gives the version.`;
}
