// The new places for a column, and the files that bring their own pictures.
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { IN_DOCUMENTS, wordFile, wordTable } from '../support/documents.js';
import { isSame, newDeck } from '../support/page.js';
import { drawing, metadataIn, snapshot } from '../support/photos.js';
import { fixture } from '../support/print.js';
import { EAST_ASIAN } from '../support/readings.js';
import { withFloating } from '../support/workbook.js';

const OPEN = 'Open a list or photos';
const VERBS = 'Verb\tPast\tMeaning\tCost\nfly\tflew\tvolar\t2\nsing\tsang\tcantar\t3';
const printed = (files, line) => folderWith(files).run(`cards ${line} -o -`);

test('columns that are given one place are joined, and stay so through an edit and a reload', async () => {
  const user = await newDeck('Flashcards', VERBS);
  expect(await user.field('Back, row 1').inputValue()).toBe('flew\nvolar');
  await user.select('What column 4 holds', 'field');
  await user.select('What column 3 holds', 'backCaption');
  await user.select('What column 2 holds', 'more');
  const command = printed(
    { 'Flashcards.txt': VERBS },
    'Flashcards.txt --columns letter,letter,backCaption,field',
  );
  expect(isSame(await user.pdf(), command)).toBe(true);

  await user.field('Cost, row 2').fill('9');
  await user.reload();
  await user.select('What column 2 holds', 'back');
  const { bytes } = await user.download('Save');
  const { letters } = JSON.parse(folderWith({ 'a.yaml': bytes }).run('check a.yaml --json').bytes);
  expect(letters[1]).toEqual({
    letter: 'sing sang',
    back: 'cantar',
    fields: { Cost: '9' },
    count: 1,
  });

  await user.choose('Open', { 'a.yaml': bytes });
  expect(await user.field('Cost, row 2').inputValue()).toBe('9');
  await user.select('What column 3 holds', 'back');
  expect(await user.field('Back, row 2').inputValue()).toBe('cantar\n9');
});

test.each(Object.entries(IN_DOCUMENTS))("a .%s gives the command's PDF", async (kind, write) => {
  const files = {
    [`a.${kind}`]: Buffer.from(
      write([
        ['English', 'Chinese', 'Pinyin'],
        ['cat', '猫', 'māo'],
      ]),
    ),
  };
  const user = await newDeck('Flashcards');
  await user.choose(OPEN, files);
  expect(await user.field('Under the back, row 1').inputValue()).toBe('māo');
  expect(isSame(await user.pdf(), printed(files, `a.${kind}`))).toBe(true);
});

test("a workbook's pictures go to their rows without their metadata, and its saved zip is a deck for the command", async () => {
  const bytes = await snapshot().jpeg().toBuffer();
  const book = withFloating([['Word'], ['cat'], ['dog']], [{ from: [1, 2], to: [2, 3], bytes }]);
  const user = await newDeck('Flashcards');
  await user.choose(OPEN, { 'a.xlsx': Buffer.from(book) });
  const saved = await user.download('Save');
  expect(await metadataIn(unzipSync(saved.bytes)['pictures/image1.jpg'])).toEqual([]);
  expect(JSON.stringify(await user.stored())).not.toContain('Secret');
  const folder = folderWith({ 'a.zip': saved.bytes });
  expect(JSON.parse(folder.run('check a.zip --json').bytes).letters).toEqual([
    { letter: 'cat', count: 1 },
    { letter: 'dog', count: 1, picture: 'pictures/image1.jpg' },
  ]);
  expect(folder.run('kit a.zip').status).toBe(0);
});

test.each(['in', 'over'])(
  'pictures %s cells are on the cards that the command puts them on',
  async (kind) => {
    const file = fixture(`lists/pictures-${kind}-cells.xlsx`);
    const user = await newDeck('Flashcards');
    await user.choose(OPEN, [file]);
    const folder = folderWith({ 'a.zip': (await user.download('Save')).bytes });
    const [saved, direct] = ['a.zip', file].map(
      (one) => JSON.parse(folder.run(['check', one, '--json']).bytes).letters,
    );
    expect(saved).toEqual(direct);
    expect(saved.map(({ picture }) => picture)).toEqual([
      'pictures/image1.png',
      'pictures/image2.png',
    ]);
  },
);

test('what Word crops away is not kept', async () => {
  const picture =
    '<pic:pic><pic:blipFill><a:blip r:embed="rId2"/><a:srcRect r="60000" t="60000"/></pic:blipFill><pic:spPr><a:xfrm rot="5400000"/></pic:spPr></pic:pic>';
  const table = wordTable([
    ['Word', 'Picture'],
    ['cat', { xml: `<w:r>${picture}</w:r>` }],
  ]);
  const user = await newDeck('Flashcards');
  await user.choose(OPEN, {
    'a.docx': Buffer.from(wordFile(table, [await drawing().jpeg().toBuffer()])),
  });
  const [, bytes] = Object.entries(unzipSync((await user.download('Save')).bytes)).find(([name]) =>
    name.endsWith('.jpg'),
  );
  const [{ width, height }, { channels }] = [
    await sharp(bytes).metadata(),
    await sharp(bytes).stats(),
  ];
  expect([width, height, channels.map(({ stdev }) => stdev < 3)]).toEqual([
    320,
    480,
    [true, true, true],
  ]);
});

test('a list in an East Asian encoding is read once its language is chosen', async () => {
  const user = await newDeck('Flashcards');
  for (const [encoding, bytes, word] of EAST_ASIAN) {
    await user.choose(OPEN, { 'a.csv': bytes });
    await user.select('Language of the file', encoding);
    expect(await user.field('Letter or word, row 1').inputValue()).toBe(word);
    expect(
      isSame(await user.pdf(), printed({ 'a.csv': bytes }, `a.csv --encoding ${encoding}`)),
    ).toBe(true);
  }
});
