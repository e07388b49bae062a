// What the page calls the parts of a list. A key's label and a piece's are declared with them.

import { capitalised } from '../../base/format.js';
import { ENCODINGS } from '../../base/languages.js';
import { FIELD, isField, type Column, type ListName } from '../model/deck.js';

export const LIST_OPTION_LABELS: Readonly<Record<string, string>> = {
  split: 'What parts the words',
  header: 'Row of headings',
  columns: 'What the columns hold',
  sheet: 'Which sheet',
  encoding: 'Language of the file',
  strays: 'Titles, notes and markup',
};

export const ENCODING_LABELS: Readonly<Record<string, string>> = {
  ...Object.fromEntries(
    Object.entries(ENCODINGS).map(([name, use]) => [
      name.replace('mac-roman', 'macintosh'),
      capitalised(use),
    ]),
  ),
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
};

export const STRAY_LABELS: Readonly<Record<string, string>> = {
  skip: 'Leave the extras out',
  print: 'Print it all as written',
  blank: 'A lone # is a blank',
};

/** In the order of a column's menu. */
export const COLUMN_LABELS = {
  letter: 'Letter or word',
  caption: 'Caption',
  back: 'Back',
  backCaption: 'Under the back',
  picture: 'Picture',
  backPicture: 'Back picture',
  count: 'Copies',
  value: 'Points',
  group: 'Group',
  colour: 'Colour',
  sounds: 'Sounds',
  field: 'Kept, not printed',
};

const { letter, ...besideLetter } = COLUMN_LABELS;

/** `more` is a further column of the front. */
const COLUMN_MENUS: Record<ListName, Readonly<Record<string, string>>> = {
  words: { letter, more: 'More of the word', ...besideLetter, skip: 'Left out' },
  names: { letter: 'Name', more: 'More of the name', back: 'Surname', skip: 'Left out' },
};

/** What a look calls the columns that it has a place of its own for. */
const IN_LOOKS: Readonly<Record<string, Partial<typeof COLUMN_LABELS> | undefined>> = {
  game: { letter: 'Title', caption: 'Rules', value: 'Value in the corner', group: 'Kind of card' },
  quiz: {
    letter: 'Question',
    caption: 'Option',
    back: 'Answer',
    backCaption: 'Under the answer',
    group: 'Topic',
  },
  clues: { letter: 'Word to guess', caption: 'Clue' },
  photo: { letter: 'Word on the band', picture: 'Photo', backPicture: 'Back photo' },
};

/** `look` is that of the deck's cards, if it has any. */
export function columnMenu(list: ListName, look = ''): Readonly<Record<string, string>> {
  return { ...COLUMN_MENUS[list], ...(list === 'words' && IN_LOOKS[look]) };
}

export function columnLabel(column: Column, list: ListName = 'words', look?: string): string {
  return isField(column) ? column.slice(FIELD.length) : (columnMenu(list, look)[column] ?? column);
}

export const SPLIT_LABELS: Readonly<Record<string, string>> = {
  none: 'Nothing: one in each row',
  commas: 'Commas',
  spaces: 'Spaces',
  cells: 'Every cell is one',
  lines: 'Every whole line is one',
  blocks: 'Every block of lines is one',
};
