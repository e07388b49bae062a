// `pieces` and `groups`: a deck file can say all that a run does.
import { expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { brief, pagesOf, pdfOf, refusal } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const DECK = `name: Animals
letters:
  - { letter: cat, group: pets }
  - { letter: dog, group: pets }
  - { letter: fox, group: wild }
cards:
tiles:
scores:
`;
const SAID = `${DECK}pieces: [tiles, spell]\ngroups: [pets]\n`;

const printed = (folder, line) =>
  JSON.parse(folder.run(`${line} --json --dry-run`).stdout).files.map(
    ({ piece, count }) => `${count} ${piece}`,
  );

test('the keys, the flags and the API give the same bytes', async () => {
  const folder = folderWith({ 'plain/a.yaml': DECK, 'a.yaml': SAID });
  const { bytes } = folder.run('kit a.yaml -o -');
  expect(printed(folder, 'kit a.yaml')).toEqual(['2 tiles', '2 spell']);
  expect(
    folder.run('kit plain/a.yaml --pieces tiles,spell --group pets -o -').bytes.equals(bytes),
  ).toBe(true);
  const settings = { pieces: ['tiles', 'spell'], groups: ['pets'] };
  expect((await pdfOf(folder.path('plain/a.yaml'), undefined, settings)).equals(bytes)).toBe(true);
});

test.each([
  ['cards a.yaml', ['2 cards']],
  ['kit a.yaml --pieces cards', ['2 cards']],
  ['kit a.yaml --pieces cards --pieces tiles --group wild', ['1 cards', '1 tiles']],
  ['tiles a.yaml --group all', ['3 tiles']],
  ['kit --pieces tiles,box', ['1 box', '78 tiles']],
])('%s beats the file', (line, expected) => {
  expect(printed(folderWith({ 'a.yaml': SAID }), line)).toEqual(expected);
});

test('init keeps both keys, and the letters that are not printed', () => {
  const folder = folderWith({ 'a.yaml': SAID });
  folder.run('init a.yaml b.yaml');
  expect(printed(folder, 'kit b.yaml')).toEqual(['2 tiles', '2 spell']);
  expect(printed(folder, 'tiles b.yaml --group wild')).toEqual(['1 tiles']);
});

test.each([
  ['pieces: [tils]', /a\.yaml:9:10: pieces, item 1[^]*did you mean tiles/],
  ['groups: [pest]', /a\.yaml:9:9: groups: there is no group "pest"[^]*did you mean pets/],
])('%s is refused with its place and a hint', (line, said) => {
  const { status, stderr } = folderWith({ 'a.yaml': DECK + line }).run('kit a.yaml');
  expect([status, stderr]).toEqual([1, expect.stringMatching(said)]);
});

test('a piece that needs letters is refused where there are none', async () => {
  const deck = await parseDeck({ scores: {}, pieces: ['scores', 'tiles'] });
  expect((await refusal(renderPdf(deck))).message).toContain('tiles: this deck has no letters');
});

test("another program's list under such a name is still a list", async () => {
  expect(brief(await parseDeck('{ "pieces": ["king", "queen"] }'))).toBe('king×1 queen×1');
});

test("pieces are printed in a kit's order, as on the page", () => {
  const folder = folderWith({ 'a.yaml': `${DECK}pieces: [tiles, cards]` });
  expect(printed(folder, 'kit a.yaml')).toEqual(['3 cards', '3 tiles']);
});

test.each([
  [
    ['tiles', 'rules', 'box'],
    [true, false, true],
  ],
  [['rules'], [true, true, false]],
])("with %j, the rules' list of the kit is true", async (pieces, expected) => {
  const [{ text }] = await pagesOf('kidscrabble', 'rules', { pieces });
  expect(['78 tiles', '4 racks', 'A box'].map((line) => text.includes(line))).toEqual(expected);
});

test('a flag can name a group that has a comma', () => {
  const folder = folderWith({ 'a.csv': 'Word,Group\nbun,"bread, cakes"\ncat,pets\nfox,wild' });
  expect(printed(folder, 'cards a.csv --group "bread, cakes" --group pets')).toEqual(['2 cards']);
});

test.each(['--only fox', '--letters "a b"'])(
  "%s says when the file's groups are in the way",
  (flags) => {
    const folder = folderWith({ 'a.yaml': SAID });
    expect(folder.run(`cards a.yaml ${flags}`).stderr).toContain('--group all');
    expect(folder.run(`cards a.yaml ${flags} --group all`).status).toBe(0);
  },
);

test.each([
  ['check a.yaml', SAID, 'and 1 in groups that are not printed'],
  ['kit a.yaml --pieces scores --only cat', DECK, '--only: has no cards, tiles or mats'],
  ['check a.yaml', `${DECK}groups: { pets: [cat] }`, 'as in group: pets'],
  ['check a.yaml', `${DECK}pieces: []`, 'write some of cards, tiles'],
])('%s names the cause', (line, deck, said) => {
  const { stdout, stderr } = folderWith({ 'a.yaml': deck }).run(line);
  expect(stdout + stderr).toContain(said);
});

test('letters are no setting, and are not offered as one', async () => {
  const { message } = await refusal(parseDeck('A', { settings: { letters: 'B' } }));
  expect(message).toMatch(/unknown key\n {2}hint: choose from /);
});

test.each(['alphabet: cy', 'scores:', 'name: Quiz\nscores: { style: pad }'])(
  'beside %j, a misspelt piece is refused, and is not printed as a word',
  async (keys) => {
    const refused = parseDeck(`${keys}\npieces: [scroes]`, { fileName: 'a.yaml' });
    expect((await refusal(refused)).message).toContain('did you mean scores?');
  },
);

test('with no deck, a piece that neither game has is refused, and is not left out', () => {
  const folder = folderWith();
  const { status, stderr } = folder.run('kit --pieces tiles,spell');
  expect([status, stderr, folder.files()]).toEqual([
    2,
    expect.stringContaining('spell: needs a deck'),
    [],
  ]);
});

test("with no deck, a game's rules list no piece of the other game", async () => {
  const folder = folderWith();
  folder.run('kit --pieces tiles,rules,box');
  const [{ text }] = await readPdf(folder.read('out/kidscrabble/rules.pdf'));
  expect([text.includes('78 tiles'), text.includes('A box')]).toEqual([true, false]);
});
