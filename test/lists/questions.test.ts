// What a question offers, what it leaves out, and what mustn't pass without one.
import { expect, test } from 'vitest';
import { parseDeck } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { brief, refusal } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';
import { checkedOutcome } from '../support/readings.js';
import { workbook } from '../support/workbook.js';

const lettersOf = (line) =>
  JSON.parse(folderWith().run(['check', '--letters', line, '--json']).bytes).letters.map(
    ({ letter }) => letter,
  );
const SPARSE = [
  'Word,Zork,Meaning',
  ...Array.from({ length: 80 }, (_, at) => `${at % 3 ? `w${at}w` : ''},z${at}z z,m${at}m m`),
].join('\n');

test('no reading drops the rows that lack a word, and the question comes alone', async () => {
  const { readings, message } = await checkedOutcome(SPARSE);
  expect(new Set(readings.map(({ total }) => total))).toEqual(new Set([80]));
  expect(message.split('\n')).toHaveLength(readings.length + 2);
  expect(message).toMatch(/^list: this can be read in/);
});

test('leaving out titles and notes leaves out no row that lacks its front', async () => {
  for (const columns of [['letter', 'skip', 'back'], ['letter']]) {
    const { faults } = await refusal(parseDeck(SPARSE, { columns, strays: 'skip' }));
    expect([faults.length, faults[0].message]).toEqual([27, 'is empty']);
  }
  const { notices } = await parseDeck('Notes,Word\n,cat\nask Ann,\n,dog', { strays: 'skip' });
  expect(notices).toContain('deck: skipped row 3 ("ask Ann")');
});

// prettier-ignore
test.each([
  ['dates', '1. Januar\n24. Dezember', '1. Januar | 24. Dezember'],
  ["a game's lists", '{"cards": [{"name": "Otter", "zork": "swims"}], "piles": [{"name": "River", "size": 3, "side": "left"}]}', 'Otter'],
  ['days of words', 'mon: [[chat, cat], [lit, bed]]\ntue: [["", ""]]\nwed: [[mer, sea]]', 'chat | lit | mer', 'a.yaml'],
  ['two scripts on every other line', 'Animals\ncat\nкот\ndog\nпёс\nfox\nлиса', 'cat | dog | fox'],
  ['Japanese commas', '猫、犬、鳥', '猫 | 犬 | 鳥'],
  ['a typed line break', 'Front,Back\ngo\\nwent,aller', 'go\nwent'],
  ['a tag that is closed with a backslash', 'Front,Back\n<b>chat<\\b>,cat', 'chat'],
  ["a tag that Anki's note never ends", '#separator:tab\n<b>chat</b\tcat', 'chat'],
  ['a tag that is opened twice', 'Front,Back\n<i>chat<i>,cat', 'chat'],
  ['opposites', 'front\tback\nup\tdown\nsweet\tsour', 'front | up | sweet'],
  ['hyphens for bullets', '-castle: château\n-bridge: pont', 'castle | bridge'],
  ['the parts of a wide table', 'Name,Count,Effect\nAnimals,,\nOtter,1,Swap.\nHeron,1,Draw.\nWeather,,\nFlood,1,Lose.\nRain,1,Wait.', 'Otter | Heron | Flood | Rain'],
])('a list with %s is asked about, and its first reading is right', async (_, text, meant, fileName) => {
  const { isAsked, results } = await checkedOutcome(text, { fileName });
  expect([isAsked, results[0]]).toEqual([true, meant]);
});

test('"front" and "back" still head any other pairs', async () => {
  expect(brief(await parseDeck('front\tback\nchat\tcat'))).toBe('chat×1');
});

test('cards in blocks of rows are told that each needs a row of its own', async () => {
  const named = [
    ['Name', 'Otter', 'Heron'],
    ['Effect', 'Swap.', 'Draw.'],
    [],
    ['Name', 'Flood'],
    ['Effect', 'Lose.'],
  ];
  const bare = [
    ['rain', 'bed'],
    ['wet', 'soft'],
    ['drop', 'sleep'],
    [],
    ['ship', 'bee'],
    ['sea', 'honey'],
    ['sail', 'hive'],
  ];
  const [labelled, unlabelled] = await Promise.all(
    [named, bare].map((rows) => checkedOutcome(workbook({ Cards: rows }))),
  );
  for (const { message } of [labelled, unlabelled])
    expect(message).toContain('each card needs a row of its own');
  expect(labelled.faces[0].map(({ letter, caption }) => `${letter} ${caption}`)).toEqual([
    'Otter Swap.',
    'Heron Draw.',
    'Flood Lose.',
  ]);
});

test('text that its format hides is left out, and a date that is left out is shown as one', () => {
  const styles =
    '<styleSheet><numFmts><numFmt numFmtId="200" formatCode=";;;"/></numFmts><cellXfs><xf/><xf numFmtId="200"/><xf numFmtId="14"/></cellXfs></styleSheet>';
  const rows = [
    ['Name', 'Zork', 'Caption'],
    ['Ann', { xml: ' s="2"><v>44259</v>' }, { xml: ' s="1" t="str"><v>secret</v>' }],
  ];
  const folder = folderWith({ 'a.xlsx': workbook({ A: rows }, { 'xl/styles.xml': styles }) });
  const { stderr } = folder.onTerminal('check a.xlsx', 'q');
  expect([stderr.includes('Ann  | 2021-03-04'), /secret|#DATE/.test(stderr)]).toEqual([
    true,
    false,
  ]);
  expect(folder.run('check a.xlsx --columns letter,back').stderr).toContain(
    'is a date that each computer',
  );
});

test.each([
  ['001..004', '001 002 003 004'],
  ['08..10', '08 09 10'],
  ['0..2', '0 1 2'],
  ['猫、犬、鳥', '猫 犬 鳥'],
])('--letters %s gives %s', (line, letters) => expect(lettersOf(line).join(' ')).toBe(letters));

test("a stock's places follow the order of the list", async () => {
  const placesOf = async (line) => {
    const [{ texts }] = await readPdf(
      folderWith().run(`cards --letters ${line} --stock avery-5160 -o -`).bytes,
    );
    return ['Ann', 'Ben']
      .map((name) => texts.find(({ text }) => text === name))
      .map(({ x, y }) => [x, y].map(Math.round));
  };
  expect(await placesOf('_,Ann,_,Ben')).toEqual(await placesOf('Cal,Ann,Di,Ben'));
});

test('beside a first name, Name is the surname that tells two children apart', async () => {
  expect(brief(await parseDeck('Name;Vorname\nRoth;Lena\nKern;Lena'))).toBe('Lena R×1 Lena K×1');
});

test('two languages on every other line are asked about, and one language alone is not', async () => {
  const codes = Array.from({ length: 676 }, (_, at) =>
    String.fromCharCode(65 + at / 26, 65 + (at % 26)),
  );
  const [english, polish] = ['en', 'pl'].map((locale) => {
    const names = new Intl.DisplayNames(locale, { type: 'region', fallback: 'none' });
    return codes.flatMap((code) => names.of(code)?.replace(/[,:(–-].*/, '') ?? []);
  });
  const { faces } = await checkedOutcome(
    english.flatMap((one, at) => [one, polish[at]]).join('\n'),
  );
  expect(faces[0].find(({ letter }) => letter === 'Hungary').back).toBe('Węgry');
  const drill = codes.map((code) => `st${code.toLowerCase()}`);
  for (const alone of [english, polish, drill])
    expect((await checkedOutcome(alone.join('\n'))).isAsked).toBe(false);
});

test.each([
  ['gato,cat,perro,dog,vaca,cow', 'cat'],
  ['le chat,the cat,la vache,the cow,le lit,the bed', 'the cat'],
  ['tree,albero,house,casa,book,libro,milk,latte,cheese,formaggio', 'albero'],
  ['gato,perro,vaca,pato,oveja,cerdo'],
  ['Mia,Jack,Anna,Tom,Sofia,Max'],
  ['cat,banana,dog,zebra,cow,horse'],
  ['vap,thazz,ot,shog,osk,quemp'],
])('the few lines %s are asked about only if every other is English', async (words, back) => {
  const { isAsked, faces } = await checkedOutcome(words.replaceAll(',', '\n'));
  expect([isAsked, faces[0][0].back]).toEqual([back !== undefined, back]);
});

test('no reading of a typed quiz takes its questions for titles', async () => {
  const { results } = await checkedOutcome(
    'Who flies?\na) eel\nb) owl\nWho swims?\na) eel\nb) owl',
  );
  expect([results.length > 1, results.filter((one) => !one.includes('Who swims?'))]).toEqual([
    true,
    [],
  ]);
});
