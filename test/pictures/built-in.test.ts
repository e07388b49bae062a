// The built-in pictures. Set ALL_PICTURES to compare every one with its original.
import { expect, test } from 'vitest';
import { sourceFlags } from '../../scripts/flags.js';
import { sourcePictures } from '../../scripts/pictures.js';
import { parseDeck } from 'letterdeck';
import { emojiIn } from '../../src/base/emoji.js';
import { group } from '../../src/drawing/drawing.js';
import { stampOf } from '../../src/drawing/emoji.js';
import { pictureFinder } from '../../src/pictures/find.js';
import { chunks } from '../../src/drawing/geometry.js';
import { toPdf } from '../../src/export/pdf.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { folderWith } from '../support/cli.js';
import { compared } from '../support/compare-pictures.js';
import { DPI, drawn } from '../support/draw-svg.js';
import { blockFont } from '../support/fonts.js';
import { pagesOf, pdfOf, picturesOf, refusal } from '../support/print.js';

/** These lose a faint shading, or have a sharper corner to a line. */
const NEARLY = /^(teacher.*|eleven-oclock|lab-coat|raised-hand)$/;

const cardOf = (face, settings) => pdfOf({ letters: [face] }, 'cards', settings);

test('the pictures print as their originals are drawn by resvg', async () => {
  const isUnusual = ({ body, emoji }) =>
    /opacity|stroke|transform|<use|url\(/.test(body) && !/\p{Emoji_Modifier}/u.test(emoji);
  const some = sourcePictures().filter(
    (one, at) => process.env.ALL_PICTURES || at % 25 === 0 || isUnusual(one),
  );
  const printout = { page: { width: 32, height: 32 } };
  const unlike = [];
  for (const batch of chunks(some, 200)) {
    const pages = [];
    for (const { emoji } of batch)
      pages.push({
        printout,
        drawing: group({}, stampOf(await pictureFinder(diskWorld())(emoji))),
      });
    const pictures = await picturesOf(await toPdf({ title: '', pages }), DPI);
    for (const [at, { name, body }] of batch.entries()) {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32mm" height="32mm" viewBox="0 0 32 32">${body}</svg>`;
      const { strays, worstPatch } = compared(drawn(svg), pictures[at]);
      const [mostStrays, mostPatch] = NEARLY.test(name) ? [1500, 0.45] : [30, 0.21];
      if (worstPatch > mostPatch || strays > mostStrays)
        unlike.push(`${name} ${strays} ${worstPatch}`);
    }
  }
  expect(some.length).toBeGreaterThan(150);
  expect(unlike).toEqual([]);
});

test.each([
  ['🍎', 'red apple'],
  ['🍎', ':Red_Apple:'],
  ['❤️', '❤'],
  ['👩🏽‍🚀', 'woman astronaut medium'],
  ['🪅', 'piñata'],
  ['🕐', "one o'clock"],
  ['🍎', 'apple'],
  ['🚚', 'lorry'],
  ['👉', 'backhand index pointing right'],
  ['👩‍🌾', 'woman farmer'],
  ['🇫🇷', 'flag of France'],
  ['🇹🇹', 'flag: Trinidad & Tobago'],
  ['🏴󠁧󠁢󠁷󠁬󠁳󠁿', 'Flag of Wales'],
])('%s is also %s', async (emoji, name) => {
  const [first, second, other] = await Promise.all(
    [emoji, name, 'dog'].map((picture) => cardOf({ letter: 'a', picture })),
  );
  expect([first.equals(second), first.equals(other)]).toEqual([true, false]);
});

test.each([
  ['mum', '"woman"'],
  ['French flag', 'mean "flag of France"'],
  ['🤝🏽', '"handshake"'],
  ['👨‍👩‍👧', 'use another, or a file of your own'],
  ['stable', 'write an emoji'],
  ['carpet', '"rug"'],
  ['kettle', 'write an emoji'],
  ['elefant', '"elephant"'],
  ['big aple', '"red apple"'],
  ['qqqqqq', 'write an emoji'],
])('the wrong name %s gets the hint %s', async (picture, hint) => {
  const { faults } = await refusal(parseDeck({ letters: [{ letter: 'a', picture }] }));
  expect(faults).toMatchObject([
    { message: `"${picture}" is not a built-in picture`, hint: expect.stringContaining(hint) },
  ]);
});

test.each(['cards', 'tiles', 'strip', 'board', 'spell'])(
  'an emoji is a face on %s, in vectors',
  async (piece) => {
    const [[emoji], [letter]] = await Promise.all(
      ['🐸', 'x'].map((face) =>
        pagesOf({ letters: [face], players: 1, board: { columns: 1, rows: 1 } }, piece),
      ),
    );
    expect(emoji.images).toEqual([]);
    expect(emoji.paths.length).toBeGreaterThan(letter.paths.length + 3);
  },
);

test('a sign that a font has stays text, and an emoji that has no picture is refused', async () => {
  const folder = folderWith({
    'own.ttf': blockFont('⭐'),
    'a.yaml': 'letters: ⭐ ™\nfont: own.ttf',
  });
  expect((await pagesOf(folder.path('a.yaml'), 'tiles'))[0].text).toMatch(/⭐\n™/);
  expect((await refusal(cardOf('👪'))).message).toContain('no built-in picture');
});

test('every emoji that has a picture is found whole in a text', () => {
  const all = [...sourcePictures(), ...sourceFlags()].map(({ emoji }) => emoji);
  expect(emojiIn(`a${all.join(' ')}z`)).toEqual(all);
  expect(emojiIn('🇫🇷🇩🇪')).toEqual(['🇫🇷', '🇩🇪']);
});

test.each(['👩‍🌾', '👨‍🍳', '👉', '🇫🇷', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'])(
  '%s is drawn among the letters of a text',
  async (emoji) => {
    const [[mixed], [plain]] = await Promise.all(
      [`a${emoji}b`, 'ab'].map((letter) => pagesOf({ letters: [letter] }, 'cards')),
    );
    expect(mixed.paths.length).toBeGreaterThan(plain.paths.length + 1);
  },
);

test('with low ink, pictures are outlines: no colour, and little black', async () => {
  const inkOf = async (ink) => {
    const [{ data }] = await picturesOf(
      await cardOf(
        { letter: '🐸', picture: 'bear' },
        { cards: { look: 'plain' }, print: { ink, marks: 'none' } },
      ),
      100,
    );
    const count = (isOne) => data.filter((_, at) => at % 4 === 0 && isOne(at)).length;
    return {
      coloured: count((at) => data[at] !== data[at + 2]),
      inked: count((at) => data[at + 2] < 200),
    };
  };
  const [full, low] = [await inkOf('full'), await inkOf('low')];
  expect([full.coloured > 5000, low.coloured]).toEqual([true, 0]);
  expect(low.inked / full.inked).toBeGreaterThan(0.1);
  expect(low.inked / full.inked).toBeLessThan(0.45);
});
