// What the page calls each key, and where it stands. The type checker asks for a line for every key.
import type * as z from 'zod';
import type { settingsSchema } from '../../engine/schema.js';
import type { PIECES } from '../../pieces/index.js';

type Shape = typeof settingsSchema.shape;
type KeyName = Exclude<
  {
    [Name in keyof Shape]: Shape[Name] extends z.ZodPrefault<z.ZodObject<infer Inner>>
      ? `${Name}.${keyof Inner & string}`
      : Name;
  }[keyof Shape],
  '$schema' | 'version'
>;

/** The headings under "More". */
export const FURTHER = [
  'Letters',
  'Cards',
  'Tiles',
  'Scores',
  'Box',
  'Racks',
  'Board',
  'Cutting',
  'Printer',
  'Wording',
] as const;

export interface Label {
  readonly text: string;
  readonly place: 'letters' | 'paper' | 'look' | (typeof FURTHER)[number];
  readonly help?: string;
  /** For where its kind of field doesn't say enough. */
  readonly widget?:
    'length' | 'lines' | 'menu' | 'colour' | 'colours' | 'players' | 'suits' | 'font';
  /** What each of its values is called. The empty one is for no value. */
  readonly options?: Readonly<Record<string, string>>;
  /** Values to offer beside those that the key knows by name. */
  readonly presets?: readonly string[];
}

// prettier-ignore
export const LABELS: Readonly<Record<string, Label>> = {
  alphabet: { place: 'letters', text: 'Or an alphabet', widget: 'menu', options: { '': 'None' } },

  'print.paper': { place: 'paper', text: 'Paper', widget: 'length',
    options: { a4: 'A4', letter: 'US Letter', legal: 'US Legal', a3: 'A3', a5: 'A5' } },
  'print.sets': { place: 'paper', text: 'Sets' },
  'cards.size': { place: 'paper', text: 'Card size', widget: 'length', presets: ['47x70mm', '58x88mm', '62x87mm'],
    options: { '58x88mm': '58 × 88 mm, covers a playing card', business: 'Business card', index: 'Index card', page: 'A whole page' } },
  'tiles.size': { place: 'paper', text: 'Tile size', widget: 'length', presets: ['19mm', '24mm', '1in', '30mm', '36mm', '48mm'] },
  'print.backs': { place: 'paper', text: 'Backs', options: { '': 'Automatic', none: 'None', duplex: 'Two-sided', fold: 'Fold and glue' } },
  'print.ink': { place: 'paper', text: 'Ink', options: { full: 'Full colour', low: 'Outlines to colour in' } },

  name: { place: 'look', text: 'Title' },
  players: { place: 'look', text: 'Players', widget: 'players' },
  case: { place: 'look', text: 'Case', options: { '': 'As typed', upper: 'ABC', lower: 'abc', both: 'Aa Bb' } },
  colour: { place: 'look', text: 'Colour', widget: 'colour' },
  'scores.style': { place: 'look', text: 'Score sheet',
    options: { '': 'Automatic', gates: 'Gates', table: 'Slips', pad: 'One pad' } },

  vowels: { place: 'Letters', text: 'Vowels', help: 'These letters get a second colour.' },
  colours: { place: 'Letters', text: 'Colours of groups', widget: 'colours' },
  font: { place: 'Letters', text: 'Font', widget: 'font' },

  'cards.look': { place: 'Cards', text: 'Kind of card', options: { '': 'Automatic', plain: 'Flashcard', playing: 'Playing card' } },
  'cards.each': { place: 'Cards', text: 'Copies of each card' },
  'cards.suits': { place: 'Cards', text: 'Suits', widget: 'suits' },
  'cards.corners': { place: 'Cards', text: 'Marked corners', options: { 2: 'Two', 4: 'Four, for either hand' } },

  'tiles.each': { place: 'Tiles', text: 'Copies of each tile' },
  'tiles.blanks': { place: 'Tiles', text: 'Blank tiles' },
  'tiles.values': { place: 'Tiles', text: 'Points in the corner' },
  'tiles.line': { place: 'Tiles', text: 'A line under the letter' },
  'tiles.wide': { place: 'Tiles', text: 'Wider tiles for longer sounds' },

  'scores.gates': { place: 'Scores', text: 'Gates for each player' },
  'scores.rounds': { place: 'Scores', text: 'Rounds' },
  'scores.columns': { place: 'Scores', text: 'Columns of a slip', help: 'One to a line, after a dash: - Points' },
  'scores.totals': { place: 'Scores', text: 'Totals', help: 'One to a line, after a dash: - Game total' },

  'box.depth': { place: 'Box', text: 'Height of the stack', widget: 'length', help: 'Measure your finished cards.' },
  'box.subtitle': { place: 'Box', text: 'Line under the title' },
  'box.players': { place: 'Box', text: 'How many can play' },
  'box.age': { place: 'Box', text: 'Ages' },

  'racks.holds': { place: 'Racks', text: 'Tiles on a rack' },

  'board.columns': { place: 'Board', text: 'Squares across' },
  'board.rows': { place: 'Board', text: 'Squares down' },
  'board.lettered': { place: 'Board', text: 'Faint letters on the board' },
  'board.squares': { place: 'Board', text: 'Marked squares', widget: 'lines', help: 'A row to a line, with a dot for a plain square: W . . W' },
  'board.legend': { place: 'Board', text: 'What the marks mean', help: 'One to a line: W: Double word' },

  'print.stock': { place: 'Cutting', text: 'Pre-cut sheets', widget: 'menu', options: { '': 'None: plain paper' } },
  'print.marks': { place: 'Cutting', text: 'Marks to cut by', options: { '': 'Automatic', lines: 'Lines', corners: 'Corners', none: 'None' } },
  'print.gap': { place: 'Cutting', text: 'Gap between pieces', widget: 'length', help: 'Leaves an edge to seal when you laminate.' },
  'print.radius': { place: 'Cutting', text: 'Rounded corners', widget: 'length' },
  'print.bleed': { place: 'Cutting', text: 'Colour past the cut', widget: 'length' },
  'print.turn': { place: 'Cutting', text: 'Turn pieces to save paper' },

  'print.margin': { place: 'Printer', text: 'Margin', widget: 'length', help: 'One length, or top and bottom, then sides: 17mm,6mm' },
  'print.flip': { place: 'Printer', text: 'The printer flips on the', options: { long: 'Long edge', short: 'Short edge' } },
  'print.backShift': { place: 'Printer', text: 'Move the backs', widget: 'length', help: 'Right, then down, from the printer test: -1mm,2mm' },

  language: { place: 'Wording', text: 'Language of the sheets', widget: 'menu', options: { '': 'Automatic' },
    help: 'The translations are model-translated, and no native speaker has checked them.' },
  words: { place: 'Wording', text: 'Your own words on the sheets', help: 'One to a line: gates: Fives' },
  rules: { place: 'Wording', text: 'The text of the rules', help: 'Change the words, and keep the dashes and the indents.' },
} satisfies Record<KeyName, Label>;

export const PIECE_LABELS: Readonly<Record<string, string>> = {
  cards: 'Cards',
  tiles: 'Tiles',
  scores: 'Score sheets',
  rules: 'Rules',
  box: 'Box',
  racks: 'Racks',
  strip: 'Alphabet strips',
  board: 'Board',
  spell: 'Word mats',
} satisfies Record<(typeof PIECES)[number]['name'], string>;

export const LIST_OPTION_LABELS: Readonly<Record<string, string>> = {
  split: 'What parts the words',
  header: 'Row of headings',
  columns: 'What the columns hold',
  sheet: 'Which sheet',
  encoding: 'Text encoding',
  strays: 'Titles, notes and markup',
};

export const STRAY_LABELS: Readonly<Record<string, string>> = {
  skip: 'Leave the extras out',
  print: 'Print it all as written',
  blank: 'A lone # is a blank',
};

export const COLUMN_LABELS = {
  letter: 'Letter or word',
  picture: 'Picture',
  count: 'Copies',
  value: 'Points',
  caption: 'Caption',
  back: 'Back',
  group: 'Group',
  colour: 'Colour',
} as const;

export const SPLIT_LABELS: Readonly<Record<string, string>> = {
  none: 'Nothing: one in each row',
  commas: 'Commas',
  spaces: 'Spaces',
  cells: 'Every cell is one',
  lines: 'Every whole line is one',
};
