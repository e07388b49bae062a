// Any design, with any rows, prints whole or is refused by name.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexColour } from '../../src/base/colour.js';
import { cardsOf } from '../support/cards.js';
import { clearanceIn } from '../support/read-pdf.js';

const COLUMNS = ['Title', 'Rules', 'Cost'];
const WORDS = [
  ...'a card Otter WWW jiggly Ångström 12 well-known Donaudampfschifffahrt λόγος 図書館'.split(' '),
  // These would mean something in a design.
  ...'{x} {Title} {{ } **bold** ** ../up.png /etc/passwd C:\\a.jpg =1+1'.split(' '),
];
const cell = fc.oneof(
  { weight: 1, arbitrary: fc.constant('') },
  ...[2, 2, 14].map((maxLength) => ({
    weight: 2,
    arbitrary: fc
      .array(fc.tuple(fc.constantFrom(...WORDS), fc.constantFrom(' ', ' ', ' ', '\n')), {
        minLength: 1,
        maxLength,
      })
      .map((parts) => parts.flat().join('').trim()),
  })),
);
const rows = fc.array(fc.record(Object.fromEntries(COLUMNS.map((name) => [name, cell]))), {
  minLength: 1,
  maxLength: 4,
});

const seldom = (arbitrary) => fc.oneof(fc.constant(), fc.constant(), fc.constant(), arbitrary);
const length = (min, max) => fc.integer({ min, max }).map((halves) => `${halves / 2}mm`);
const oneOf = (...some) => seldom(fc.constantFrom(...some));
const column = fc.constantFrom(...COLUMNS);
const ANY_BOX = {
  width: seldom(fc.oneof(length(20, 160), fc.constant('fit'))),
  height: seldom(fc.oneof(length(10, 120), fc.constant('fit'))),
  grow: oneOf(0.5, 2, 3),
  maxHeight: seldom(length(20, 80)),
  minWidth: seldom(length(10, 80)),
  at: oneOf('top start', 'bottom', 'end'),
  margin: seldom(length(0, 4)),
  padding: seldom(length(0, 6)),
  radius: seldom(length(0, 20)),
  border: oneOf('0.5mm black'),
  align: oneOf('start', 'end'),
  valign: oneOf('top', 'bottom'),
};
const pictureBox = fc.record({ ...ANY_BOX, picture: oneOf('owl'), fit: oneOf('cover') });
const leaf = fc.oneof(
  { weight: 1, arbitrary: pictureBox },
  {
    weight: 4,
    arbitrary: fc.record({
      ...ANY_BOX,
      names: fc.array(column, { minLength: 1, maxLength: 2 }),
      when: seldom(column),
      unless: seldom(seldom(column)),
      size: oneOf('7pt', '11pt', '30pt'),
      bold: oneOf(true),
      emphasis: oneOf(true),
    }),
  },
);
const holding = (child) =>
  fc
    .tuple(
      fc.constantFrom('row', 'column', 'column', 'stack'),
      fc.array(child, { minLength: 1, maxLength: 3 }),
      fc.record({ ...ANY_BOX, gap: seldom(length(0, 6)) }),
      pictureBox,
    )
    // pdfium reads only one of two texts that lie on each other.
    .map(([kind, boxes, own, under]) => ({
      ...own,
      [kind]: kind === 'stack' ? [under, boxes[0]] : boxes,
    }));
const trees = holding(fc.oneof(leaf, holding(fc.oneof(leaf, leaf, holding(leaf))))).map((tree) =>
  JSON.parse(JSON.stringify(tree)),
);
const sizes = fc.constantFrom([63.5, 88.9], [70, 120], [127, 76], [148, 210]);

/** Gives each text a ground and an ink of its own, by which the PDF tells whose box is whose. */
function designFrom(tree) {
  const texts = [];
  const boxOf = ({ names, ...box }) => {
    const kind = ['row', 'column', 'stack'].find((one) => box[one]);
    if (kind) return { ...box, [kind]: box[kind].map(boxOf) };
    if (!names) return box;
    const [fill, colour] = [250, 0].map((base) => hexColour([base, base, 100 + texts.length]));
    texts.push({ ...box, names, fill, colour });
    return { ...box, text: names.map((name) => `{${name}}`).join(' '), fill, colour };
  };
  return { front: boxOf(tree), texts };
}

/** A line may end anywhere in a long word, with a hyphen. */
const lettersOf = (text) => text.replace(/[\s-]/g, '');

function checkText({ names, when, unless, emphasis, fill, colour }, row, card) {
  const isLeftOut = (when && !row[when]) || (unless && row[unless]);
  const wanted = isLeftOut ? '' : names.map((name) => row[name]).join(' ');
  const lines = card.texts.filter((text) => text.colour === colour);
  // Nor does it read a line that touches its like.
  const likeOf = (line) => lines.find(({ width }) => Math.abs(width - line.width) < 0.001);
  const printed = lines.map((line) => line.text || likeOf(line).text).join('');
  const asAsked = (text) => lettersOf(emphasis ? text.replaceAll('*', '') : text);
  expect(asAsked(printed)).toBe(asAsked(wanted));
  const box = card.paths.find((path) => path.fill === fill);
  for (const line of lines) {
    // pdfium adds a 64th to the height of a glyph.
    const slack = 0.02 + line.size / 60;
    expect(line.isClipped).toBe(false);
    expect(clearanceIn(box, line), JSON.stringify([box, line])).toBeGreaterThanOrEqual(-slack);
    expect(clearanceIn(card.area, line)).toBeGreaterThanOrEqual(3 - slack);
  }
}

/** It quotes the start of a text that the design has no room for. */
function checkRefusal({ message }, texts, cells) {
  const [, quoted] = /(?:no room for|cut off part of) "(.+?)…?"(?:,| and|$)/m.exec(message) ?? [];
  const all = cells.flatMap((row) =>
    texts.map(({ names }) => names.map((name) => row[name]).join('')),
  );
  const bare = (text) => lettersOf(text).replace(/[*↵\\]/g, '');
  expect(
    all.some((text) => quoted && bare(text).startsWith(bare(quoted))),
    message,
  ).toBe(true);
}

test('every cell is printed as it stands and inside its box, or is refused by name', async () => {
  let [printed, refused] = [0, 0];
  const property = fc.asyncProperty(trees, rows, sizes, async (tree, cells, size) => {
    const { front, texts } = designFrom(tree);
    const letters = cells.map((fields, at) => ({ letter: `card ${at}`, fields }));
    const deck = {
      letters,
      headings: { Title: 'field', Rules: 'field', Cost: 'field' },
      han: 'japanese',
    };
    const cards = await cardsOf(deck, { cards: { design: { front } } }, size).catch((error) => {
      if (error.name !== 'LetterdeckError') throw error;
      checkRefusal(error, texts, cells);
      refused++;
    });
    if (!cards) return;
    printed++;
    expect(cards).toHaveLength(cells.length);
    for (const [at, card] of cards.entries())
      for (const text of texts) checkText(text, cells[at], card);
  });
  await fc.assert(property, { numRuns: 200 });
  expect(printed).toBeGreaterThan(refused);
});
