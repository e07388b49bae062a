// One file over each limit: what it is, its name, its content, any flags, and the message.
import { IN_DOCUMENTS, paragraph, spreadsheet, wordFile } from './documents.js';
import { workbook, zipped } from './workbook.js';

const repeated = (count, line) => Array.from({ length: count }, (_, at) => line(at));
const doubling = repeated(
  12,
  (at) => `a${at + 1}: &a${at + 1} [${repeated(9, () => `*a${at}`).join(',')}]`,
);

/** Different words of four letters. */
export const wordsFor = (count) =>
  repeated(count, (at) =>
    (at + 26 ** 3)
      .toString(26)
      .replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26))),
  );

const SWOLLEN = ' '.repeat(51 * 2 ** 20);
const MAIN_PARTS = {
  docx: (xml) => wordFile('', [], { 'word/document.xml': xml }),
  ods: (xml) => spreadsheet({}, { 'content.xml': xml }),
};

/** Its directory says that each part is small. */
function understated(zip) {
  const bytes = Buffer.from(zip);
  for (let at = 0; (at = bytes.indexOf('PK\x01\x02', at + 1)) > 0;)
    bytes.writeUInt32LE(Math.min(bytes.readUInt32LE(at + 24), 2000), at + 24);
  return bytes;
}

const IN_OFFICE_FILES = Object.entries(IN_DOCUMENTS).flatMap(([kind, write]) =>
  [
    ['that unpacks large', () => MAIN_PARTS[kind](SWOLLEN), /51 MB is over the limit of 50 MB/],
    ['that hides its size', () => understated(MAIN_PARTS[kind](`<a>${SWOLLEN}</a>`)), /damaged/],
    [
      'that is cut short',
      () => write(repeated(5000, (at) => [`w${at}`])).subarray(0, -30),
      /damaged/,
    ],
    ['that is long', () => write(repeated(50_000, () => ['A', 1])), /50,000 rows is over/],
    ['that is wide', () => write([repeated(9000, () => 'A')]), /columns is over the limit of 200/],
  ].map(([what, make, message]) => [`a .${kind} ${what}`, `deck.${kind}`, make, '', message]),
);

const designed = (front) => `letters: A B\ncards:\n  design:\n    front: ${front}`;
const inRow = (count, box) => `{ row: [${repeated(count, () => box).join()}] }`;
const nested = (depth) => `${'{ row: ['.repeat(depth - 1)}{}${'] }'.repeat(depth - 1)}`;

const IN_DESIGNS = [
  ['one box too many', () => designed(inRow(200, '{}')), /201 boxes is over the limit of 200/],
  ['very many boxes', () => designed(inRow(400_000, '{ text: a }')), /over the limit of/],
  [
    'too many boxes for its rows',
    () => designed(inRow(199, '{}')).replace('A B', wordsFor(5000).join(' ')),
    /1,000,000 boxes on all the cards is over the limit of 250,000/,
  ],
  ['one level too many', () => designed(nested(11)), /over the limit of 10 deep/],
  ['very many levels', () => designed(nested(300_000)), /nesting is over the limit of 30/],
  [
    'boxes that aliases multiply',
    () => designed(`{ row: [&a ${inRow(150, '{}')}, &b ${inRow(9, '*a')}, ${inRow(5, '*b')}] }`),
    /over the limit of/,
  ],
].map(([what, make, message]) => [`a design with ${what}`, 'deck.yaml', make, '', message]);

export const OVER_LIMITS = [
  ...IN_OFFICE_FILES,
  ...IN_DESIGNS,
  [
    'a document of many paragraphs',
    'deck.docx',
    () => wordFile(paragraph('A').repeat(150_000)),
    '',
    /150,000 rows is over the limit of 5,000/,
  ],
  [
    'a document of empty paragraphs',
    'deck.docx',
    () => wordFile('<w:p/>'.repeat(8_000_000)),
    '',
    /is over the limit of/,
  ],
  [
    'a sheet of empty cells',
    'deck.ods',
    () =>
      spreadsheet({
        A: [['A'], `<table:table-row>${'<table:table-cell/>'.repeat(2_500_000)}</table:table-row>`],
      }),
    '',
    /is over the limit of/,
  ],
  [
    'a row that is repeated a million times',
    'deck.ods',
    () =>
      spreadsheet({ A: [{ cells: ['A'], attributes: 'table:number-rows-repeated="1000000"' }] }),
    '',
    /1,000,000 rows is over the limit of 5,000/,
  ],
  [
    'a zip whose list unpacks large',
    'deck.zip',
    () => zipped({ 'a.csv': SWOLLEN }),
    '',
    /51 MB is over the limit of 5 MB/,
  ],
  [
    'a large file',
    'deck.csv',
    () => 'A\n'.repeat(3 * 2 ** 20),
    '',
    /6 MB is over the limit of 5 MB/,
  ],
  [
    'a workbook that unpacks large',
    'deck.xlsx',
    () => workbook({ A: [['A']] }, { 'xl/worksheets/sheet1.xml': ' '.repeat(51 * 2 ** 20) }),
    '',
    /51 MB is over the limit of 50 MB/,
  ],
  [
    'one row too many',
    'deck.csv',
    () => ['word', ...repeated(5001, (at) => `w${at}`)].join('\n'),
    '',
    /5,001 rows is over the limit of 5,000/,
  ],
  [
    'a huge CSV',
    'deck.csv',
    () => 'A,1\n'.repeat(1_200_000),
    '',
    /1,200,000 rows is over the limit of 5,000/,
  ],
  [
    'too many rows, after a million empty ones',
    'deck.csv',
    () => `letter,count\n${',,\n'.repeat(1_000_000)}${'A,1\n'.repeat(6000)}`,
    '',
    /6,001 rows is over the limit of 5,000/,
  ],
  [
    'a huge row',
    'deck.csv',
    () => `letter,count\n${'A,'.repeat(2_400_000)}`,
    '',
    /columns is over the limit of 200/,
  ],
  [
    'a huge line of words',
    'deck.txt',
    () => 'ab '.repeat(1_500_000),
    '',
    /1,500,000 rows is over the limit of 5,000/,
  ],
  [
    'a huge YAML list',
    'deck.yaml',
    () => `letters:\n${'  - A\n'.repeat(800_000)}`,
    '',
    /800,000 rows is over the limit of 5,000/,
  ],
  [
    'a huge YAML line',
    'deck.yaml',
    () => `letters: ${'A '.repeat(2_400_000)}`,
    '',
    /2,400,000 rows is over the limit of 5,000/,
  ],
  [
    'a huge JSON list',
    'deck.json',
    () => `{"letters":[${'"A",'.repeat(1_200_000)}"A"]}`,
    '',
    /over the limit of 60,000/,
  ],
  [
    'a long workbook',
    'deck.xlsx',
    () => workbook({ A: repeated(100_000, () => ['A', 1]) }),
    '',
    /100,000 rows is over the limit of 5,000/,
  ],
  [
    'a cell far out in a workbook',
    'deck.xlsx',
    () => workbook({ A: [['A'], [{ at: 'XFD1048576', xml: '><v>1</v>' }]] }),
    '',
    /cells is over the limit of 1,000,000/,
  ],
  [
    'a long face',
    'deck.txt',
    () => `A\n${'x'.repeat(601)}`,
    '',
    /row 2: letter: 601 characters is over the limit of 600/,
  ],
  [
    'a huge face',
    'deck.txt',
    () => `A\n${'x'.repeat(4_000_000)}`,
    '',
    /4,000,000 characters is over the limit of 600/,
  ],
  [
    'too many pieces',
    'deck.yaml',
    () => 'letters: [{ letter: A, count: 501 }]\ntiles:',
    '--sets 100',
    /50,100 pieces is over the limit of 50,000/,
  ],
  [
    'too many sheets',
    'deck.yaml',
    () => 'letters: [{ letter: A, count: 10001 }]\ntiles: { size: 15cm }',
    '',
    /10,001 sheets is over the limit of 10,000/,
  ],
  [
    'too many strips',
    'deck.json',
    () => JSON.stringify({ letters: wordsFor(5000), strip: {} }),
    '--players 100 --tile-size 150mm',
    /166,700 sheets is over the limit of 10,000/,
  ],
  [
    'a huge Markdown list',
    'deck.md',
    () => '- word\n'.repeat(700_000),
    '',
    /700,000 rows is over the limit of 5,000/,
  ],
  [
    'deep Markdown',
    'deck.md',
    () => '> '.repeat(1_000_000),
    '',
    /levels of nesting is over the limit of 30/,
  ],
  [
    'a wide workbook',
    'deck.xlsx',
    () => workbook({ A: [repeated(9000, () => ({ at: '', xml: '><v>1</v>' }))] }),
    '',
    /columns is over the limit of 200/,
  ],
  [
    'a huge list in a code page',
    'deck.txt',
    () => Buffer.from('\xe4\xee\xec\n'.repeat(1_200_000), 'latin1'),
    '--encoding windows-1251',
    /1,200,000 rows is over the limit of 5,000/,
  ],
  [
    'the largest table, with no header',
    'deck.csv',
    () => repeated(5000, (at) => `w${at}${`,${(at % 7) + 1}`.repeat(199)}`).join('\n'),
    '',
    /can be read in/,
  ],
  [
    'the largest table, of words',
    'deck.csv',
    () => repeated(5000, (at) => `w${at}${',ab'.repeat(199)}`).join('\n'),
    '',
    /can be read in/,
  ],
  [
    "5,000 rows of cells that can't be used",
    'deck.csv',
    () => ['Word,Picture', ...wordsFor(5000).map((word) => `${word},no ${word}`)].join('\n'),
    '',
    /row 2: picture: .* is not a built-in picture/,
  ],
  [
    'deep YAML',
    'deck.yaml',
    () => `letters: ${'['.repeat(1_000_000)}`,
    '',
    /1,000,000 levels of nesting is over the limit of 30/,
  ],
  [
    'deep YAML blocks',
    'deck.yaml',
    () => repeated(2500, (at) => `${' '.repeat(at)}a:`).join('\n'),
    '',
    /levels of nesting is over the limit of 30/,
  ],
  [
    'deep JSON',
    'deck.json',
    () => '['.repeat(1_000_000),
    '',
    /1,000,000 levels of nesting is over the limit of 30/,
  ],
  [
    'multiplying aliases',
    'deck.yaml',
    () => ['letters: &a0 [A]', ...doubling].join('\n'),
    '',
    /101 aliases is over the limit of 100/,
  ],
  [
    'too many players',
    'deck.yaml',
    () => 'letters: A B\nplayers: 101',
    '',
    /players: 101 is over the limit of 100/,
  ],
  [
    'too many gates',
    'deck.yaml',
    () => 'letters: A B\nscores: { gates: 201 }',
    '',
    /gates: 201 is over the limit of 200/,
  ],
  [
    'too many games',
    'deck.yaml',
    () => 'letters: A B\nbingo: { games: 101 }',
    '',
    /games: 101 is over the limit of 100/,
  ],
  [
    'nine words on 100 bingo boards',
    'deck.yaml',
    () => 'letters: A B C D E F G H I\nplayers: 100\nbingo:',
    '',
    /that can each win alone/,
  ],
  [
    'too many rounds',
    'deck.yaml',
    () => 'letters: A B\nscores: { rounds: 101 }',
    '',
    /rounds: 101 is over the limit of 100/,
  ],
];
