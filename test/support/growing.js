// Large runs that must finish under a small heap, in time that is in step with their size. Each has
// what it is, the file for a share of the largest size, and the command.
import { gameTable } from './game-table.js';
import { wordsFor } from './over-limits.js';
import { workbook } from './workbook.js';

const ALPHABET = Array.from('abcdefghijklmnopqrstuvwxyz');
const words = (share) => wordsFor(4970 * share);
const json = (deck) => ['deck.json', JSON.stringify(deck)];
const times = (count, item) => Array.from({ length: count }, (_, at) => item(at));

export const GROWING = [
  [
    'bingo of 5,000 words, with 100 boards and games',
    (share) => json({ letters: words(share) }),
    'bingo --players 100 --games 100',
  ],
  ['a ring of 5,000 dominoes', (share) => json({ letters: words(share) }), 'dominoes'],
  [
    'a board of 10,000 sheets',
    (share) => json({ letters: ALPHABET, board: { columns: 100, rows: 100 * share } }),
    'board --tile-size 180mm',
  ],
  [
    '1.8 MB of rules',
    (share) => {
      const paragraph = 'Take seven tiles, and make a word. '.repeat(57);
      return json({
        letters: ALPHABET,
        rules: times(300 * share, () => ({ list: times(3, () => paragraph) })),
      });
    },
    'rules',
  ],
  [
    '5,000 letters, and 100 long words in the rules',
    (share) => {
      const word = (at) => ({
        word: times(40, (place) => ALPHABET[(at + place * 7) % 26]).join(''),
      });
      return json({ letters: [...words(share), ...ALPHABET], rules: times(100 * share, word) });
    },
    'rules',
  ],
  [
    '5,000 long phrases, with backs',
    (share) => {
      const phrase = (word) => `${word} ${'went to the seaside, and '.repeat(7)}came home.`;
      return json({ letters: words(share).map((word) => ({ letter: phrase(word), back: word })) });
    },
    'cards --backs duplex',
  ],
  [
    '5,000 cards in the game look',
    (share) => ['deck.csv', gameTable(5000 * share)],
    'cards --look game',
  ],
  ['5,000 words to spell', (share) => json({ letters: words(share) }), 'spell'],
  ['5,000 words to trace', (share) => json({ letters: words(share) }), 'trace'],
  ['5,000 vowels', (share) => json({ letters: words(share), vowels: words(share) }), 'tiles'],
  [
    'a list of 5,000 with markup',
    (share) => [
      'deck.md',
      words(share)
        .map((word, at) => `${at + 1}. **${word}**`)
        .join('\n'),
    ],
    'tiles',
  ],
  [
    'a workbook of 5,000 rows',
    (share) => [
      'deck.xlsx',
      workbook({ A: [['Word', 'Count'], ...words(share).map((word) => [word, 1])] }),
    ],
    'tiles',
  ],
];
