// The words of --help. The flags' own descriptions come from the deck's schema.
import { builtInDecks } from '../node/decks.js';
import { PIECES } from '../pieces/index.js';
import { COMMANDS, isPiece, type Command } from './flags.js';

const ABOUT = {
  kit: 'Every piece that the deck has a section for',
  check: 'Show what was read; write nothing',
  init: 'Write a YAML deck to edit; never overwrite',
  calibrate: 'A two-sided test sheet for the printer',
};

const EXAMPLES: Record<Command, string[]> = {
  cards: ['cards --paper letter', 'cards --size 58x88mm', 'cards --only N:hearts,Z'],
  tiles: [
    'tiles --size 3/4in --each 4',
    'tiles letters.xlsx --size 30mm',
    'tiles --sets 8 --backs duplex',
  ],
  scores: ['scores kidscrabble --players Ann,Ben', 'scores alphabet-runner --rounds 6'],
  rules: ['rules kidscrabble', 'rules alphabet-runner --paper letter'],
  box: ['box --depth 28mm', 'box --size 58x88mm'],
  racks: ['racks --players Ann,Ben', 'racks --holds 6 --size 1in'],
  strip: ['strip --players 2', 'strip --ink low'],
  board: ['board --paper a3', 'board --no-lettered --columns 15 --rows 15'],
  kit: ['kit', 'kit kidscrabble --sets 8 -o class.pdf'],
  check: ['check letters.xlsx', 'check kidscrabble --paper letter --json'],
  init: ['init kidscrabble my-game.yaml', 'init letters.xlsx'],
  calibrate: ['calibrate', 'calibrate --paper letter --flip short'],
};

export function examplesOf(command: Command): string[] {
  return EXAMPLES[command].map((example) => `letterdeck ${example}`);
}

function synopsis(command: Command): string {
  const operands: Partial<Record<Command, string>> = {
    check: ' <deck>',
    init: ' <deck> [file]',
    calibrate: '',
  };
  return command + (operands[command] ?? ' [deck]');
}

function about(command: Command): string {
  return isPiece(command) ? PIECES[command].about : ABOUT[command];
}

export function usageOf(command: Command): string {
  const more =
    command === 'kit' || command === 'check'
      ? "\nIt also takes each piece's own flags, such as --size and --each."
      : '';
  return `letterdeck ${synopsis(command)}: ${about(command).replace(/^./, (first) => first.toLowerCase())}${more}`;
}

export function epilogueOf(command: Command): string {
  return ['Examples:', ...examplesOf(command)].join('\n  ');
}

export function overview(): string {
  return `letterdeck prints letter cards, tiles and score sheets at their exact size.

Commands:
${COMMANDS.map((command) => `  ${synopsis(command).padEnd(20)}${about(command)}`).join('\n')}

A deck is ${builtInDecks().join(', ')} or a YAML, JSON, CSV, text or xlsx file.

Examples:
  letterdeck kit
  letterdeck cards --paper letter
  letterdeck tiles letters.xlsx --size 30mm

letterdeck <command> --help lists its flags, and --version gives the version.`;
}
