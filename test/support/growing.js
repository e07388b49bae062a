// Large runs that must finish under a small heap. Each has what it is, its file, and the command.
import { gameTable } from './game-table.js';
import { wordsFor } from './over-limits.js';
import { workbook } from './workbook.js';

const ALPHABET = Array.from('abcdefghijklmnopqrstuvwxyz');
const words = () => wordsFor(4970);
const json = (deck) => ['deck.json', JSON.stringify(deck)];
const times = (count, item) => Array.from({ length: count }, (_, at) => item(at));

export const GROWING = [
  [
    'bingo of 5,000 words, with 100 boards and games',
    () => json({ letters: words() }),
    'bingo --players 100 --games 100',
  ],
  ['a ring of 5,000 dominoes', () => json({ letters: words() }), 'dominoes'],
  [
    'a board of 10,000 sheets',
    () => json({ letters: ALPHABET, board: { columns: 100, rows: 100 } }),
    'board --tile-size 180mm',
  ],
  [
    '1.8 MB of rules',
    () => {
      const paragraph = 'Take seven tiles, and make a word. '.repeat(57);
      return json({
        letters: ALPHABET,
        rules: times(300, () => ({ list: times(3, () => paragraph) })),
      });
    },
    'rules',
  ],
  [
    '5,000 letters, and 100 long words in the rules',
    () => {
      const word = (at) => ({
        word: times(40, (place) => ALPHABET[(at + place * 7) % 26]).join(''),
      });
      return json({ letters: [...words(), ...ALPHABET], rules: times(100, word) });
    },
    'rules',
  ],
  [
    '5,000 long phrases, with backs',
    () => {
      const phrase = (word) => `${word} ${'went to the seaside, and '.repeat(7)}came home.`;
      return json({ letters: words().map((word) => ({ letter: phrase(word), back: word })) });
    },
    'cards --backs duplex',
  ],
  ['5,000 cards in the game look', () => ['deck.csv', gameTable(5000)], 'cards --look game'],
  ['5,000 words to spell', () => json({ letters: words() }), 'spell'],
  ['5,000 words to trace', () => json({ letters: words() }), 'trace'],
  ['5,000 vowels', () => json({ letters: words(), vowels: words() }), 'tiles'],
  [
    'a list of 5,000 with markup',
    () => [
      'deck.md',
      words()
        .map((word, at) => `${at + 1}. **${word}**`)
        .join('\n'),
    ],
    'tiles',
  ],
  [
    'a workbook of 5,000 rows',
    () => ['deck.xlsx', workbook({ A: [['Word', 'Count'], ...words().map((word) => [word, 1])] })],
    'tiles',
  ],
];
