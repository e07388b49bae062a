// Several columns on a side, a caption on the back, and fields.
import { describe, expect, test } from 'vitest';
import { parseDeck, renderPdf } from 'letterdeck';
import { folderWith } from '../support/cli.js';
import { refusal } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';
import { checkedOutcome } from '../support/readings.js';

const csv = (text, columns, more) =>
  parseDeck(text, { fileName: 'a.csv', columns: columns?.split(','), ...more });
const textsOn = async (deck, piece = 'cards') =>
  (await readPdf(await renderPdf(deck, { pieces: [piece] }))).map(({ texts }) => texts);
const QUIZ = 'Question,A,B,C,Answer\nWhich can fly?,eel,owl,mole,B\nWhich can dig?,eel,owl,mole,c';

test('columns that share a role give a line each, and those of the front are joined by spaces', async () => {
  const text =
    'Article,Word,Sound,Hint,Plural,Meaning,Example,Cost\nder,Hund,hʊnt,barks,Hunde,dog,Er bellt.,2\n,Eltern,,,,parents,,';
  const { letters, notices } = await csv(
    text,
    'letter,letter,caption,caption,back,back,backCaption,field',
  );
  expect(letters).toEqual([
    {
      letter: 'der Hund',
      caption: 'hʊnt\nbarks',
      back: 'Hunde\ndog',
      backCaption: 'Er bellt.',
      fields: { Cost: '2' },
      count: 1,
    },
    { letter: 'Eltern', back: 'parents', count: 1 },
  ]);
  expect(notices).toEqual(['a.csv: kept, but did not print, column "Cost"']);
  expect((await refusal(csv(text, 'letter,group,group'))).message).toContain('only one group');
});

test('a field with no heading, or with that of another, goes by its column', async () => {
  const { letters } = await csv('Word,Zork,Zork,,Count\ncat,a,b,c,1', 'letter,field,field,field', {
    header: 1,
  });
  expect(letters[0].fields).toEqual({ 'Zork 2': 'a', 'Zork 3': 'b', 'Column 4': 'c' });
});

test('fields and captions of backs come through init, and tell two rows apart', () => {
  const folder = folderWith({
    'a.csv': 'Name,Cost,Back,Example\nOtter,2,swims,in a river\nOtter,3,swims,in a river',
  });
  const flags = '--columns letter,field,back,backCaption';
  expect(folder.run(`init a.csv ${flags}`).status).toBe(0);
  const [list, deck] = [`a.csv ${flags}`, 'a.yaml'].map(
    (one) => JSON.parse(folder.run(`check ${one} --json`).bytes).letters,
  );
  expect([deck, deck.map(({ fields }) => fields.Cost)]).toEqual([list, ['2', '3']]);
  expect(folder.run('check a.yaml').stdout).toMatch(/Back caption +{Cost}\n.*in a river +2\n/);
});

test("a back's caption is printed behind, under the back and smaller", async () => {
  const [front, back] = await textsOn(
    await csv('English,Chinese,Pinyin,Example\ncat,猫,mao,我有猫。'),
  );
  const [word, reading, example] = ['猫', 'mao', '我'].map((one) =>
    back.find(({ text }) => text.startsWith(one)),
  );
  expect(front.map(({ text }) => text).join()).not.toMatch(/mao|猫/);
  expect([reading.y > word.y, example.y > reading.y, reading.size < word.size]).toEqual([
    true,
    true,
    true,
  ]);
});

test('a game has the reading of a back, and no example', async () => {
  const words = [
    ['cat', '猫', 'māo'],
    ['dog', '狗', 'gǒu'],
    ['fish', '鱼', 'yú'],
  ];
  const printed = async (heading, third) => {
    const deck = await csv(
      [`English,Chinese,${heading}`, ...words.map((row) => [row[0], row[1], third(row)])].join(
        '\n',
      ),
    );
    return (await textsOn(deck, 'dominoes'))
      .flat()
      .map(({ text }) => text)
      .join('');
  };
  expect(await printed('Pinyin', (row) => row[2])).toContain('gǒu');
  expect(await printed('Example', (row) => `I like my ${row[0]}.`)).not.toContain('like');
});

test.each([
  [
    "a quiz's choices",
    'Question,A,B,C,D\nWhich planet is known as the Red Planet?,Venus,Earth,Mars,Jupiter',
    'Jupiter',
  ],
  [
    "a game's rules",
    'Name,Text\nFlood,"Everyone discards a card. If you have no fish left, put this card back on the pile and take another turn."',
    'discards',
  ],
])('%s have room enough to be 9 pt or more', async (_, text, word) => {
  const columns = text.split('\n')[0].replace(/\w+/g, (__, at) => (at ? 'caption' : 'letter'));
  const [texts] = await textsOn(await csv(text, columns, { header: 1 }));
  expect(texts.find((one) => one.text.includes(word)).size).toBeGreaterThanOrEqual((9 * 25.4) / 72);
});

test("cards with values are plain where they have a game's rules, unless a look is chosen", async () => {
  const text = 'Word,Value,Caption\nOtter,2,"Animal\nSwap a card."';
  const names = async (look) =>
    (await textsOn(await csv(text, undefined, { settings: { cards: { look } } })))[0].filter(
      (one) => one.text === 'Otter',
    );
  expect([(await names()).length, (await names('playing')).length]).toEqual([1, 3]);
});

test('a cell may have 600 characters, and the hint for a longer one leaves out its column alone', async () => {
  const long = 'word '.repeat(120).trim();
  const deck = await csv(`Front,Back,Example\n${long}!,${long}?,${long}.`);
  expect(
    (await textsOn(deck))
      .flat()
      .map(({ text }) => text)
      .join()
      .match(/word/g),
  ).toHaveLength(360);
  const { message } = await refusal(
    csv(`a,b,${long}!!,c`, 'letter,back,back,back', { header: 'none' }),
  );
  expect(message).toMatch(
    /601 characters is over the limit of 600\n.*\["letter","back","skip","back"\]/,
  );
});

describe('the first reading', () => {
  // prettier-ignore
  test.each([
    ['a verb', 'Infinitive,Past,Participle,Meaning\nfly,flew,flown,volar\ngo,went,gone,ir', { letter: 'fly', back: 'flew\nflown\nvolar' }],
    ['a quiz with letters', QUIZ, { letter: 'Which can fly?', caption: 'eel\nowl\nmole', back: 'owl' }],
    ['a quiz that counts from 1', 'Frage,Antwort 1,Antwort 2,Richtig\nWer fliegt,Aal,Eule,2\nWer schwimmt,Aal,Eule,1', { letter: 'Wer fliegt', caption: 'Aal\nEule', back: 'Eule' }],
    ['a quiz that counts from 0', '[{"question":"Who flies?","options":["eel","owl","cod"],"answer":1},{"question":"Who swims?","options":["eel","owl"],"answer":0}]', { letter: 'Who flies?', caption: 'eel\nowl\ncod', back: 'owl' }],
    ['a quiz whose choices are numbers', 'Question,Answer 1,Answer 2,Answer 3,Correct\nLegs of a spider?,6,8,2,2\n6 ÷ 3,1,3,2,3\nEyes?,2,8,4,1', { letter: 'Legs of a spider?', caption: '6\n8\n2', back: '8' }],
    ['a typed quiz with its key at the end', '1. Who flies?\na) eel\nb) owl\n2. Moles dig.\na) yes\nb) no\n\nAnswers\n1. b\n2. a', { letter: 'Who flies?', caption: 'a) eel\nb) owl', back: 'b) owl' }],
    ['a quiz with ticks', '## Birds\n1. Who flies?\n   - [ ] eel\n   - [x] owl\n2. Who swims?\n   - [x] eel\n   - [ ] owl\n   - [ ] hen', { letter: 'Who flies?', caption: 'eel\nowl', back: 'owl' }],
    ['a quiz with stars', 'Who flies?,eel,*owl,cod\nWho swims?,*eel,owl,hen', { letter: 'Who flies?', caption: 'eel\nowl\ncod', back: 'owl' }],
    ['a quiz with letters and no header', 'Who flies?,eel,cod,owl,C\nWho swims?,eel,owl,hen,A', { letter: 'Who flies?', caption: 'eel\ncod\nowl', back: 'owl' }],
    ['a quiz with remarks', 'Q1\nWho flies?\neel\nowl\nAnswer: owl\nWhy: it has wings\nQ2\nWho swims?\neel\nowl\nAnswer: eel', { letter: 'Who flies?', caption: 'eel\nowl', back: 'owl', backCaption: 'Why: it has wings' }],
    ['a typed quiz with colons', 'A bird is:\na) an owl\nb) an eel, or a cod\nANSWER: a\nA fish is:\na) an owl\nb) an eel\nANSWER: b', { letter: 'A bird is:', caption: 'a) an owl\nb) an eel, or a cod', back: 'a) an owl' }],
    ['a mark book with no header', 'Jan Nowak,Maths,6\nJan Nowak,Art,4\nEwa Lis,Maths,5\nEwa Lis,Art,3', { letter: 'Jan Nowak', count: 2 }],
    ['a quiz that ends each question with a number', '(1)Who flies?\n1: eel\n2: owl\n2\n(2)Who swims?\n1: eel\n2: owl\n1\n(3)Who hoots?\n1: eel\n2: owl\n2', { letter: 'Who flies?', caption: '1: eel\n2: owl', back: '2: owl' }],
    ['a glossary with its sounds', 'LAND\nbay\n/beɪ/\nlahti\nhill\n/hɪl/\nmäki\nlake\n/leɪk/\njärvi', { letter: 'bay', caption: '/beɪ/', back: 'lahti' }],
    ['a heading that only sounds like bookkeeping', 'Principal part,Meaning\n"amo, amare",love\n"video, videre",see', { letter: 'amo, amare', back: 'love' }],
    ['a register with no header', 'Roy;Zoé;01/02/2019\nFaure;Noé;03/04/2019', { letter: 'Roy Zoé' }],
    ["a game's card with a back", 'Name,Effect,Attack,Back\nOtter,Swap.,3,River\nHeron,Draw.,1,Sky', { letter: 'Otter', caption: 'Swap.\nAttack 3', back: 'River' }],
    ['a quiz about languages', 'Which is first?,one,two,six,one\nWhich do Poles speak?,Polish,Dutch,French,Polish\nWhich is last?,a,m,z,z', { letter: 'Which is first?', caption: 'one\ntwo\nsix', back: 'one' }],
    ['a register in Chinese with no header', '王芳,女\n李伟,男\n张敏,女', { letter: '王芳' }],
    ['a class list with words of a game', 'Name,Ability,Health,Born\nAnn,High,asthma,01/02/2019\nBen,Low,none,03/04/2019', { letter: 'Ann' }],
    ['a class list by ability', 'Name,Ability\nAnn,High\nBen,Low', { letter: 'Ann' }],
    ['a game with flags', 'name,effect,is_playable\nOtter,Swap.,true\nHeron,Draw.,false', { letter: 'Otter', caption: 'Swap.' }],
    ['a game with a cost of X', 'Name,Cost,Effect\nOtter,2,Swap.\nHeron,3,Draw.\nFlood,X,Lose.', { letter: 'Otter', caption: 'Cost 2\nSwap.' }],
    ['a quiz of sums', 'Question,Option 1,Option 2,Option 3,Answer\n1 + 1,3,1,2,2\n1 + 2,1,3,2,3', { letter: '1 + 1', caption: '3\n1\n2', back: '2' }],
    ['a quiz with no header', 'Who flies?,eel,owl,mole,owl\nWho digs?,cod,bat,vole,vole', { letter: 'Who flies?', caption: 'eel\nowl\nmole', back: 'owl' }],
    ['a quiz that marks its answers', '[{"question":"Who flies?","answers":[{"text":"eel","correct":false},{"text":"owl","correct":true}]}]', { letter: 'Who flies?', caption: 'eel\nowl', back: 'owl' }],
    ['a quiz with its wrong answers apart', 'question,correct_answer,incorrect_1,incorrect_2\nWho flies?,owl,eel,cod', { letter: 'Who flies?', back: 'owl', fields: { incorrect_1: 'eel', incorrect_2: 'cod' } }],
    ['a typed quiz', 'Animals\n\n1. Who flies?\na) eel\nb) owl\nAnswer: b\n\n2. Who digs?\na) mole\nb) cod\nAnswer: a', { letter: 'Who flies?', caption: 'a) eel\nb) owl', back: 'b) owl' }],
    ['typed questions and answers', 'Q: Who flies?\nA: the owl\nQ: Who digs?\nA: the mole', { letter: 'Who flies?', back: 'the owl' }],
    ['true or false', 'Owls can fly.,true\nEels can dig.,false\nCod can swim.,true', { letter: 'Owls can fly.', back: 'true' }],
    ["a game's card", 'ID,Name,Cost,Attack,Effect,Art\n1,Otter,2,3,Swap a card.,https://example.org/1.png\n2,Heron,4,1,Draw two.,https://example.org/2.png', { letter: 'Otter', value: 2, caption: 'Attack 3\nSwap a card.' }],
    ['forbidden words', '[{"word":"rain","taboo":["wet","cloud","drop"]}]', { letter: 'rain', caption: 'wet\ncloud\ndrop' }],
    ['an unknown language', 'Sana,Käännös,Esimerkki\nkissa,cat,Kissa nukkuu.\nkoira,dog,Koira haukkuu.', { letter: 'kissa', back: 'cat', backCaption: 'Kissa nukkuu.' }],
    ['a class list', 'Nom et prénom;Ville;Allergie\nRoy Zoé;Lyon;noix\nFaure Noé;Pau;lait', { letter: 'Roy Zoé' }],
    ['a class list in Chinese', '姓名\n王芳\n李伟', { letter: '王芳' }],
  ])('of %s keeps its whole row', async (_, text, face) => {
    expect((await checkedOutcome(text, { fileName: 'a.txt' })).faces[0][0]).toEqual({ count: 1, ...face });
  });

  test("does without a column that can't be printed, and keeps the rest", async () => {
    const { faces, message } = await checkedOutcome(
      'Name,Icon,Effect\nOtter,otter-paw,Swap.\nHeron,heron-leg,Draw.',
    );
    expect(faces[0][0]).toEqual({ letter: 'Otter', caption: 'Swap.', count: 1 });
    expect(message).toMatch(
      /"picture","caption"\] would keep more, and says what to mend in row 2$/,
    );
  });
});

test("an answer's letter counts the choices that are left out, too", async () => {
  expect(
    (await csv(QUIZ, 'letter,skip,skip,skip,back', { header: 1 })).letters.map(({ back }) => back),
  ).toEqual(['owl', 'mole']);
});

test("each of a cloze's numbers makes a card, with any extra text under its answer", async () => {
  const { letters } = await csv(
    '#separator:tab\n#html:true\n{{c1::Cows}} eat <b>{{c2::grass::a plant}}</b>.\tOn a farm',
  );
  expect(letters).toEqual([
    { letter: '___ eat grass.', back: 'Cows', backCaption: 'On a farm', count: 1 },
    { letter: 'Cows eat ___ (a plant).', back: 'grass', backCaption: 'On a farm', count: 1 },
  ]);
});

test('ruby over part of a word gives the reading of all of it, on its own side', async () => {
  const { letters } = await csv(
    '#html:true\n#separator:tab\nto eat\t<ruby>食<rt>た</rt></ruby>べる',
  );
  expect(letters).toEqual([{ letter: 'to eat', back: '食べる', backCaption: 'たべる', count: 1 }]);
});

test('answers that could count the choices from 0 or from 1 are refused', async () => {
  const text = 'Question,Options,Answer\nWho flies?,eel|owl|cod,1\nWho digs?,eel|mole|cod,2';
  expect((await refusal(csv(text, 'letter,caption,back'))).message).toMatch(
    /from 0 or from 1\n.*in words/,
  );
});

test('a question that ends with no question mark still has a card and an answer of its own', async () => {
  const questions = ['Who flies?', 'Who swims?', 'Name the one that digs.', 'Who hoots?'];
  const text = questions.map((question) => `${question}\nowl\neel\nmole`).join('\n');
  expect((await checkedOutcome(text)).results[0]).toBe(questions.join(' | '));
});

test('a back that lacks its word has its reading in that place', async () => {
  const text = 'English,Kanji,Kana\nriver,川,かわ\nbread,,パン\ntelevision,,テレビ';
  const deck = await csv(text, 'letter,back,backCaption');
  const sizes = (await textsOn(deck))[1].filter(({ text: own }) => /パン|かわ/.test(own));
  expect(sizes.toSorted((a, b) => b.size - a.size).map((one) => one.text)).toEqual([
    'パン',
    'かわ',
  ]);
  expect(await textsOn(deck, 'dominoes')).not.toHaveLength(0);
});

test.each([
  [
    'questions',
    '# Quiz\n\n### Who flies?\n- eel\n- owl\n\n### Who swims?\n- eel\n- owl\n\n### Who digs?\n- mole\n- owl',
    'Who flies? | Who swims? | Who digs?',
  ],
  [
    'words',
    '## root\ntakes up water\n## stem\nholds it up\n## leaf\nmakes food',
    'root | stem | leaf',
  ],
])("a page's headings are kept where they are its %s", async (_, text, fronts) => {
  expect((await checkedOutcome(text, { fileName: 'a.md' })).results[0]).toBe(fronts);
});
