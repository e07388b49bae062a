// Plays the games as children do: by what they hear, and by what is on the paper. What is alike is
// written out here, and owes nothing to the source.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boardsIn, gamesIn, linesOf } from '../support/games.js';
import { pagesOf } from '../support/print.js';

const groups = (text) => text.split(', ').map((group) => group.split('='));
const SAID = groups(
  'to=two=too, see=sea, for=four, right=write, eight=ate, hear=here, night=knight, one=won, paw=pour, I=eye, cat, dog, hen, pig, cow, fox, ant, bed, sun, jam',
);
const NUMBERS = [
  ['1000', '1,000', '1 000', 'a thousand'],
  ['-2', '−2', 'minus two'],
  ['0.5', '1/2', '½', '.5', '50%'],
  ['6', 'six', 'Six', '6.0'],
  ...groups('2, 5, 100, 0.05, 1/3, sixty'),
];
const IN_OUTLINE = groups(
  '🇫🇷=🇮🇹=🇮🇪, 🔴=🔵=⚪, 🍎=🍏, 👋🏻=👋🏿, 🐈=cat, 🐕, 🚌, 🌳, 🏠, ⭐, 🐟, 🎈, 🔑',
);
const IN_COLOUR = IN_OUTLINE.flatMap((all) =>
  all.includes('cat') ? [all] : all.map((one) => [one]),
);

const groupOf = (all, one) => all.find((group) => group.includes(one));
const someOf = (all, minLength, maxLength) =>
  fc.shuffledSubarray(all.flat(), { minLength, maxLength });
const shuffles = fc.integer({ min: 1, max: 999_999 });
const textsOn = ({ texts }) => texts.map(({ text }) => text);
const isRepeated = (some) => new Set(some).size < some.length;

/** Gives no pages where it is refused with that message. */
const pagesUnless = (refused, ...request) =>
  pagesOf(...request).catch((error) => (refused.test(error.message) ? [] : Promise.reject(error)));

test('by ear, every game of bingo has the one winner and the winning call that its sheet names', async () => {
  const jobs = fc.tuple(someOf(SAID, 18, 31), fc.integer({ min: 1, max: 8 }), shuffles);
  const property = fc.asyncProperty(jobs, async ([letters, players, shuffle]) => {
    const deck = { letters, players, shuffle, bingo: { grid: 3 }, print: { ink: 'low' } };
    const pages = await pagesUnless(/can each win alone/, deck, 'bingo');
    fc.pre(pages.length > 0);
    const boards = boardsIn(pages, 3, ({ text }) => letters.includes(text));
    const games = gamesIn(pages);
    expect([boards.length, games.length]).toEqual([players, 3]);
    for (const { winner, winningCall, calls } of games) {
      const winnersAfter = (count) => {
        const heard = calls
          .slice(0, count)
          .flatMap(({ said }) => groupOf(SAID, said.split(' / ')[0]));
        const isFull = (line) => line.every((square) => heard.includes(square));
        return boards.flatMap(({ squares, number }) =>
          linesOf(squares, 3).some(isFull) ? number : [],
        );
      };
      expect([winnersAfter(winningCall - 1), winnersAfter(winningCall)]).toEqual([[], [winner]]);
    }
  });
  await fc.assert(property, { numRuns: 25 });
});

test('by ear, one child answers each loop card, and every word is in the ring', async () => {
  const property = fc.asyncProperty(someOf(SAID, 8, 31), shuffles, async (letters, shuffle) => {
    const pages = await pagesOf({ letters, shuffle, match: 'same' }, 'loop');
    const cards = pages
      .flatMap(({ forms }) => forms.map(textsOn))
      .filter(([first]) => first === 'I have')
      .map((texts) =>
        texts
          .filter((text) => text !== 'Start' && !text.startsWith('Who has'))
          .slice(1)
          .join(' '),
      )
      .map((text) =>
        text
          .match(/\w+(?: \/ \w+)*/g)
          .slice(-2)
          .map((side) => side.split(' / ')),
      );
    const answering = ([, [asked]]) =>
      cards.filter(([has]) => has.some((one) => groupOf(SAID, asked).includes(one)));
    expect(cards.map((card) => answering(card).length)).toEqual(cards.map(() => 1));
    const ring = [cards[0]];
    while (ring.length < cards.length) ring.push(answering(ring.at(-1))[0]);
    expect(new Set(ring.flatMap(([has]) => has))).toEqual(new Set(letters));
  });
  await fc.assert(property, { numRuns: 20 });
});

test.each(['dominoes', 'loop'])(
  '%s is refused just where two answers are one number',
  async (piece) => {
    const property = fc.asyncProperty(someOf(NUMBERS, 3, 6), async (answers) => {
      const letters = answers.map((back, at) => ({ letter: `q${at}`, back }));
      const pages = await pagesUnless(/the ring would break/, { letters }, piece);
      expect(pages.length === 0).toBe(isRepeated(answers.map((one) => groupOf(NUMBERS, one))));
    });
    await fc.assert(property, { numRuns: 40 });
  },
);

test('no board of bingo has two squares for one number, however it is spelt', async () => {
  const property = fc.asyncProperty(someOf(NUMBERS, 21, 22), shuffles, async (answers, shuffle) => {
    const letters = answers.map((back, at) => ({ letter: `q${at}`, back }));
    const boards = boardsIn(await pagesOf({ letters, shuffle, players: 3 }, 'bingo'), 3);
    const numbersOn = ({ squares }) =>
      new Set(squares.map((one) => groupOf(NUMBERS, answers[one.slice(1)])));
    expect(boards.map((board) => numbersOn(board).size)).toEqual([9, 9, 9]);
  });
  await fc.assert(property, { numRuns: 8 });
});

test.each([
  ['dominoes', {}, 3],
  ['loop', {}, 3],
  ['pairs', {}, 3],
  ['pairs', { pairs: { threePart: true } }, 3],
  ['bingo', { match: 'picture', players: 1, bingo: { games: 1 } }, 9],
])(
  '%s with %j is refused just where two pictures look the same in its ink',
  async (piece, own, least) => {
    const lists = fc
      .tuple(
        fc.shuffledSubarray(IN_OUTLINE, { minLength: least, maxLength: least }),
        fc.nat(),
        fc.boolean(),
      )
      .map(([some, at, hasBoth]) => [
        ...some.map((all) => all[at % all.length]),
        ...(hasBoth
          ? some
              .filter(({ length }) => length > 1)
              .slice(0, 1)
              .map((all) => all[(at + 1) % all.length])
          : []),
      ]);
    const property = fc.asyncProperty(
      lists,
      fc.constantFrom('full', 'low'),
      async (pictures, ink) => {
        const letters = pictures.map((picture, at) => ({ letter: `q${at}`, picture }));
        const pages = await pagesUnless(
          /look the same/,
          { letters, ...own, print: { ink } },
          piece,
        );
        const looks = pictures.map((one) => groupOf(ink === 'low' ? IN_OUTLINE : IN_COLOUR, one));
        expect(pages.length === 0).toBe(isRepeated(looks));
      },
    );
    await fc.assert(property, { numRuns: 16 });
  },
);

const CAPTIONS = ['The # sat.', '#', 'A big #!', 'Two #s ran', '#, again', "the #'s nose"];
const WORDS = 'ant bee cat dog fox goat hen owl pig cow'.split(' ');

test.each([
  ['dominoes', {}],
  ['loop', {}],
  ['pairs', {}],
  ['bingo', { players: 1 }],
  ['spell', { spell: { word: 'hide' } }],
])('no side of %s shows its own answer', async (piece, own) => {
  const rows = fc.array(fc.tuple(fc.constantFrom(...CAPTIONS), fc.boolean()), {
    minLength: 10,
    maxLength: 10,
  });
  const kinds = piece === 'spell' ? fc.constant(undefined) : fc.constantFrom('picture', 'back');
  const property = fc.asyncProperty(rows, kinds, async (captions, match) => {
    const letters = captions.map(([caption, isCapital], at) => {
      const word = WORDS[at];
      const written = caption.replace('#', isCapital ? word.toUpperCase() : word);
      return match === 'back'
        ? { letter: `q${at}`, back: word, caption: written }
        : { letter: word, picture: word, caption: written };
    });
    const pages = await pagesOf({ letters, match, ...own }, piece);
    const lines = pages.flatMap(textsOn);
    const hasWord = new RegExp(`\\b(${WORDS.join('|')})s?\\b`, 'i');
    // An answer stands alone on its own side, and is in no caption.
    const told = lines.filter((line) => hasWord.test(line) && !line.startsWith('Winner'));
    expect(told.filter((line) => piece === 'spell' || !WORDS.includes(line))).toEqual([]);
    expect(lines.some((line) => line.includes('___'))).toBe(captions.some(([one]) => one !== '#'));
  });
  await fc.assert(property, { numRuns: 4 });
});
