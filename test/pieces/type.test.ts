// How words are broken and sized on real cards.
import { describe, expect, test } from 'vitest';
import { loadDeck, parseDeck } from 'letterdeck';
import { group, stamp } from '../../src/drawing/drawing.js';
import { loadFonts } from '../../src/type/fonts.js';
import { coveredTexts } from '../../src/drawing/inspect.js';
import { textAt } from '../../src/type/text.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { cardsOf } from '../support/cards.js';
import { folderWith } from '../support/cli.js';
import { fixture, pagesOf, pdfOf, refusal } from '../support/print.js';
import { boundsOf, gapBetween, piecesOn, pointsOf } from '../support/read-pdf.js';
import { workbook } from '../support/workbook.js';

const fault = (name) => fixture(`faults/${name}`);
const FRONTS = { print: { backs: 'none' } };
const PLAIN = { cards: { look: 'plain' } };
const UPRIGHT = [47, 70];
const writtenOn = (cards) => cards.map(({ written }) => written);

test('a sum stays on one line, as it was typed, and all are of one size', async () => {
  const letters = ['3 + 4', '12 + 9', '7 × 10', '12 / 4', '12 × 12', '☐ + 2 = 6'];
  const cards = await cardsOf({ letters }, {}, UPRIGHT);
  expect(writtenOn(cards)).toEqual(letters.map((sum) => [sum]));
  expect(new Set(cards.map(({ points }) => points)).size).toBe(1);
});

test('a sum in a column has its ones under each other', async () => {
  const [{ texts }] = await cardsOf({ letters: ['128\n+ 8'] });
  const [upper, lower] = texts.map(({ x, width }) => x + width);
  expect([texts.length, lower]).toEqual([2, expect.closeTo(upper, 1)]);
});

test('one word of forty letters leaves the other long ones large enough to read', async () => {
  const letters = [
    'Hund',
    'Wohnzimmer',
    'Hausaufgaben',
    'Lieblingsessen',
    'Schmetterling',
    'Geburtstag',
    'Straßenbahnhaltestelle',
    'Donaudampfschifffahrtsgesellschaftskapitän',
  ];
  expect((await cardsOf({ letters })).at(-2).points).toBeGreaterThan(14);
});

test('a sentence runs the way that most of its words do', async () => {
  const [{ texts }] = await cardsOf({ letters: ['iPad זה שלי'] }, {}, [190, 60]);
  const xOf = (part) => texts.find(({ text }) => text.includes(part)).x;
  expect(xOf('iPad')).toBeGreaterThan(xOf('ש'));
});

describe('a typed line break', () => {
  test('is kept on a back, though both lines would fit on one', async () => {
    const cards = await cardsOf(fault('typed-lines.csv'), {}, [140, 47]);
    expect(writtenOn(cards).slice(2)).toEqual([
      ['1. to go fast', '2. to manage'],
      ['1. an animal', '2. a club'],
    ]);
  });

  test.each([
    ['a.csv', 'Front,Back\r\n"go\r\n\r\n went ",x\r\n'],
    ['a.yaml', 'letters:\n  - letter: |\n      go\n      went\n    back: x\n'],
    ['a.json', '[{ "front": "go\\nwent", "back": "x" }]'],
    ['a.txt', '#separator:tab\n#html:true\ngo<br>went\tx\n'],
    [
      'a.xlsx',
      workbook({
        Words: [
          ['Front', 'Back'],
          ['go\nwent', 'x'],
        ],
      }),
    ],
  ])('is read from %s, and is kept by init', async (name, contents) => {
    const folder = folderWith({ [name]: contents });
    expect(folder.run(`init ${name} copy.yaml`).status).toBe(0);
    for (const file of [name, 'copy.yaml'])
      expect((await loadDeck(folder.path(file))).letters).toEqual([
        { letter: 'go\nwent', back: 'x', count: 1 },
      ]);
  });

  test('is a space in a group, on a mat, and to --only', async () => {
    const letters = [{ letter: 'go\non', group: 'two\nwords' }, 'stop'];
    expect((await parseDeck({ letters })).letters[0].group).toBe('two words');
    const [mat] = await pagesOf({ letters }, 'spell', {}, { only: ['go on'] });
    expect(mat.text).toMatch(/^go on\ng\no\no\nn\n/);
  });
});

test.each([
  ['I have cat. Who has dog?', ['I have cat.', 'Who has dog?']],
  ['I have 7. Who has the sum of 3 + 4?', ['I have 7.', 'Who has the', 'sum of 3 + 4?']],
  ['Donaudampfschiff-Gesellschaft', ['Donaudampfschiff-', 'Gesellschaft']],
  ['Schüler/Schülerinnen', ['Schüler/', 'Schülerinnen']],
])('%s breaks where a reader would pause', async (text, lines) => {
  expect(writtenOn(await cardsOf({ letters: [text] }, PLAIN))).toEqual([lines]);
});

test('long words leave the short ones large, in three sizes', async () => {
  const cards = await cardsOf(fault('long-and-short.txt'));
  const sizeOf = (word) => cards.find(({ written }) => written[0] === word).points;
  expect(new Set(cards.map(({ points }) => points)).size).toBe(3);
  expect(sizeOf('ja')).toBe(sizeOf('Fenster'));
  expect(sizeOf('ja')).toBeGreaterThan(40);
  expect(sizeOf('Straßenbahnhaltestelle')).toBeGreaterThan(14);
});

test('cards with pictures and cards without share their three sizes', async () => {
  const words = ['cat', 'horse', 'mosquito', 'grasshopper', 'hippopotamuses'];
  const letters = [
    ...words.map((letter) => ({ letter, picture: 'cat' })),
    'a',
    'breakfast',
    'Donaudampfschifffahrt',
  ];
  const sizes = (await cardsOf({ letters }, {}, UPRIGHT)).map(({ points }) => points);
  expect([new Set(sizes).size, sizes[5]]).toEqual([3, sizes[0]]);
});

test.each([
  ['long words', { letters: ['ja', 'Ei', 'Schmetterling'] }, '70 × 47'],
  ['long backs', { letters: [{ letter: 'ja', back: 'Geburtstagskuchen' }] }, '70 × 47'],
  ['sums', { letters: ['7 × 9', '7 × 10'] }, '70 × 47'],
  ['short words', { letters: ['cat', 'horse', 'ice cream'] }, '47 × 70'],
  ['one long word of many', { letters: 'a b c d e Schmetterling' }, '47 × 70'],
  ['one very long word', { letters: 'a b c d e Geschwindigkeitsbegrenzung' }, '70 × 47'],
  ['a chosen size', { letters: ['Schmetterling'], cards: { size: '47x70mm' } }, '47 × 70'],
  ['playing cards', { letters: ['Schmetterling'], cards: { look: 'playing' } }, '47 × 70'],
  ['pictures', { letters: [{ letter: 'Schmetterling', picture: 'butterfly' }] }, '47 × 70'],
])('with %s, cards are %j', (_, deck, size) => {
  const { stderr } = folderWith({ 'a.json': JSON.stringify(deck) }).run('cards a.json --dry-run');
  expect(stderr).toContain(`of ${size} mm`);
});

test('Chinese and Japanese wrap, large, and no line starts with their punctuation', async () => {
  const cards = await cardsOf(fault('no-spaces.csv'), FRONTS);
  expect(cards.map(({ written }) => written.length > 2)).toEqual([true, true, true, false]);
  expect(Math.min(...cards.map(({ points }) => points))).toBeGreaterThan(15);
  expect(writtenOn(cards).flat().join('\n')).not.toMatch(/^[，。？、]/m);
});

test('every line runs the way that its paragraph does, whatever it starts with', async () => {
  expect((await loadDeck(fault('mixed-direction.csv'))).letters).toHaveLength(2);
  const letters = ['אני אוהב מאוד, Lego עם', 'We all say this, שלום now'];
  const xOf = ({ texts }, part) => texts.find(({ text }) => text.includes(part)).x;
  const [hebrew, english] = await cardsOf({ letters }, PLAIN);
  expect([hebrew.written.length, english.written.length]).toEqual([2, 2]);
  const lastLine = ({ texts }) => ({
    texts: texts.filter(({ origin }) => origin.y > texts[0].origin.y + 1),
  });
  expect(xOf(lastLine(hebrew), 'Lego')).toBeGreaterThan(xOf(lastLine(hebrew), 'ע'));
  expect(xOf(lastLine(english), 'ש')).toBeLessThan(xOf(lastLine(english), 'now'));
});

test.each([
  ['plain', 38, 100],
  ['framed', 34, 90],
])("a %s word wall's words fill their strips", async (look, height, width) => {
  const cards = await cardsOf('dolch', { groups: ['pre-primer'], cards: { look } }, [190, 60]);
  const { texts } = cards.find(({ written }) => written[0] === 'funny');
  expect(texts[0].height).toBeGreaterThan(height);
  expect(texts[0].width).toBeGreaterThan(width);
});

test('two sentences that just fill a strip stay on its one line', async () => {
  const [{ written, texts }] = await cardsOf({ letters: ['你好。谢谢。'] }, {}, [190, 60]);
  expect([written, texts.filter(({ isClipped }) => isClipped)]).toEqual([['你好。谢谢。'], []]);
});

test.each([2, 4])(
  'among playing cards with %i corners, only ING changes for its length',
  async (corners) => {
    const settings = { cards: { look: 'playing', suits: 'hearts', corners }, print: { sets: 2 } };
    const shapesOf = async (letters) => {
      const [first] = await cardsOf({ letters }, { ...settings, print: {} }, UPRIGHT);
      const { x, y } = first.area;
      const panel = boundsOf(
        first.paths.flatMap((one) => [one, { x: one.x + one.width, y: one.y + one.height }]),
      );
      return [
        first.texts.map(({ size }) => size),
        Math.max(...first.paths.map(({ height }) => height)),
        panel.x - x,
        panel.y - y,
      ]
        .flat()
        .map((length) => length.toFixed(2));
    };
    expect(await shapesOf('A B C QU ING')).toEqual(await shapesOf('A B C QU'));
    expect(await pagesOf({ letters: 'A B C QU ING', ...settings }, 'cards')).toHaveLength(2);
  },
);

describe("a set's number", () => {
  test.each(['tiles', 'cards'])('is clear of the words on %s, beside pictures', async (piece) => {
    const [page] = await pagesOf(fault('overlap.csv'), piece, { print: { sets: 2, turn: false } });
    const numbers = page.texts.filter(({ text }) => text === '1');
    const words = page.texts.filter(({ text }) => /What|capital/.test(text));
    expect([numbers.length, words.length > 0]).toEqual([4, true]);
    for (const number of numbers)
      for (const word of words) expect(gapBetween(number, word)).toBeGreaterThan(0.7);
  });

  test('is found where it covers a letter, wherever that was drawn', async () => {
    const { bold: type } = await loadFonts(diskWorld(), {}, () => {});
    const word = stamp(
      { width: 40, height: 20 },
      textAt('ill o', { x: 0, y: 10 }, { type, size: 10, colour: '#000000' }),
    );
    const disc = { ...stamp({ x: -1, y: -1, width: 2, height: 2 }), isOverprint: true };
    const coveredAt = (x, y) =>
      coveredTexts([group({}, group({ x: 50, turn: 90 }, word), group({ x, y }, disc))]);
    expect(coveredAt(44, 2)).toEqual(['ill o']);
    // Over the o, but within the word's own box.
    expect(coveredAt(47.2, 15)).toEqual([]);
  });
});

test('with a bleed, corner marks lie outside every cut, and point along it', async () => {
  const print = { bleed: '3mm', marks: 'corners', turn: false };
  const [page] = await pagesOf({ letters: 'A B C D' }, 'cards', { print });
  const cards = piecesOn(page, 47, 70).map(({ area }) => area);
  const marks = page.lines.filter(({ isLoose }) => isLoose);
  expect(marks).toHaveLength(32);
  for (const mark of marks)
    expect(Math.min(...cards.map((card) => gapBetween(card, mark)))).toBeCloseTo(0.7, 1);
});

test.each([
  [undefined, 'en'],
  ['cy', 'cy'],
])('a PDF with the language %s says that it is in %s', async (language, said) => {
  const pdf = await pdfOf({ letters: 'A B', language }, 'cards');
  expect(pdf.toString('latin1')).toContain(`/Lang (${said})`);
});

test('an emoji that has no picture is named whole, and no font is offered for it', async () => {
  const { message } = await refusal(pdfOf({ letters: ['we 👨‍👩‍👧'] }, 'cards'));
  expect(message).toContain('there is no built-in picture of "👨‍👩‍👧"');
  expect(message).not.toContain('font');
});

test('a wide tile with a value keeps its word beside its picture', async () => {
  const letters = [{ letter: 'cat', picture: 'cat', value: 3 }];
  const [page] = await pagesOf({ letters, tiles: { wide: true } }, 'tiles');
  expect(page.texts.find(({ text }) => text === 'cat')).toMatchObject({ isClipped: false });
});

test('pinyin is large enough for its tone marks on a card that lies down', async () => {
  const [{ texts }] = await cardsOf({ letters: [{ letter: '苹果', caption: 'píngguǒ' }] });
  expect(pointsOf(texts.at(-1))).toBeGreaterThan(15);
});

test('lines that were typed shrink before they break', async () => {
  const letters = [
    'I am\nyou are\nhe is',
    'one line that is far too long for the width of any small card\nend',
  ];
  const [verbs, long] = await cardsOf({ letters }, {}, UPRIGHT);
  expect(verbs.written).toEqual(['I am', 'you are', 'he is']);
  expect([long.written.length > 2, long.written.at(-1), long.points > 9]).toEqual([
    true,
    'end',
    true,
  ]);
});
