// Pictures that are searched for, and those that are chosen unseen.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { choosePicturesFor } from '../../src/engine/found-pictures.js';
import { builtInPictureFor, searchPicturesFor } from '../../src/engine/index.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { libraryFrom } from '../../src/pictures/find.js';
import { folderWith } from '../support/cli.js';
import { ROOT, pdfOf } from '../support/print.js';

const world = diskWorld();
const NONE = undefined;

/** Each row is a front, or a front and its `other` side with a bar between. */
function chosen(list, { other = 'back', language = 'en', listOf } = {}) {
  const rows = list.split(', ').map((row) => row.split('|'));
  return choosePicturesFor(
    rows.map(([letter, text]) => ({ letter, [other]: text })),
    { language, listOf },
    world,
  );
}

test('the list says that it is model-labelled, and gives no word two pictures', async () => {
  const { nouns, verbs, others } = (await libraryFrom(world.builtInPictures)).wordList();
  const pairs = [...nouns, ...verbs, ...others];
  const byWord = new Map(pairs);
  expect(readFileSync(join(ROOT, 'data/picture-words.yaml'), 'utf8')).toContain('model-labelled');
  expect(byWord.size).toBeGreaterThan(900);
  expect(pairs.filter(([word, emoji]) => byWord.get(word) !== emoji)).toEqual([]);
  const found = await Promise.all([...byWord.keys()].map((word) => builtInPictureFor(word, world)));
  expect([...byWord.keys()].filter((_, at) => !found[at])).toEqual([]);
});

test.each([
  ['apple, ball, car, tree', ['red apple', 'soccer ball', 'automobile', 'deciduous tree']],
  ['APPLES, the Bus, an owl, to run', ['red apple', 'bus', 'owl', 'person running']],
  ['shoes, cherries, wolves, foxes, mice', ['mans shoe', 'cherries', 'wolf', 'fox', 'mouse']],
  ['glasses, glass, woods, leaves', [NONE, NONE, NONE, NONE]],
  ['can, will, saw, fly, well, flies, a fly', [NONE, NONE, NONE, NONE, NONE, NONE, 'fly']],
  ["she'll, I'll, c_t, -ear, to book, reds", [NONE, NONE, NONE, NONE, NONE, NONE]],
  ['bat, chips, football, table, om', [NONE, NONE, NONE, NONE, NONE]],
  ['sofa/couch, cat/dog', ['sofa', NONE]],
  ['car, van', ['automobile', 'van']],
  ['Rose, Robin, Daisy, Ben, Georgia', [NONE, NONE, NONE, NONE, NONE]],
  ['Hut, Boot, Kind, Gift, Rat, Hand', [NONE, NONE, NONE, NONE, NONE, 'raised hand']],
  ['Rose, Tulip', ['rose', 'tulip']],
  ['pain, chat, coin, main', [NONE, NONE, NONE, NONE]],
  ['coin, chien, maison, lion', [NONE, NONE, NONE, 'lion']],
  ['day|night, happy|sad, dry|wet', [NONE, 'grinning face', NONE]],
  ['hat|cat, sat|rat, pen|hen', ['womans hat', NONE, 'pen']],
  ['keyboard, mouse, printer', ['keyboard', 'computer mouse', 'printer']],
  ['guitar, keyboard, drums, triangle', ['guitar', 'musical keyboard', 'drum', NONE]],
  ['pencil, scissors, mouse', ['pencil', 'scissors', NONE]],
  ['heart, brain, lungs', ['anatomical heart', 'brain', 'lungs']],
  ['Turkey, France, Spain', [NONE, NONE, NONE]],
  ['bread, rice, chicken, lamb', ['bread', 'cooked rice', 'poultry leg', NONE]],
  ['root, bulb, leaf', [NONE, NONE, 'leaf fluttering in wind']],
  ['2 + 2|four, 🐶|dog', [NONE, NONE]],
  ['Which animal says moo?|cow, 2 x 3|six, opposite of hot|cold', [NONE, NONE, NONE]],
  ['tadpole|frog, lamb|sheep, egg|hen', [NONE, NONE, 'egg']],
  ['puppy|dog, kitten|a cat, apple|red, chick|hen', [NONE, NONE, NONE, 'front facing baby chick']],
  ['le chat|cat, le chien|dog', [NONE, NONE]],
  ['past, present, future', [NONE, NONE, NONE]],
  ['goat, kid, cow, calf', ['goat', NONE, 'cow', NONE]],
  ['king, queen, ruler', ['prince', 'princess', NONE]],
  ['cube, face, edge, net', [NONE, NONE, NONE, NONE]],
  ['tap, cat, dog', [NONE, 'cat', 'dog']],
  ['pencil, scissors, ruler', ['pencil', 'scissors', 'straight ruler']],
  ['apple, banana, orange', ['red apple', 'banana', 'tangerine']],
  ['blue, circle, red', ['blue circle', NONE, 'red circle']],
  ['table, chair, sofa, sink', ['table', 'chair', 'sofa', 'sink']],
  ['table, graph, ruler, pencil', [NONE, NONE, NONE, 'pencil']],
  ['float, sink, boat, stone', [NONE, NONE, 'sailboat', 'rock']],
  ['cat, hat, mat, tap, jam', ['cat', 'womans hat', 'mat', 'tap', 'jam']],
  ['car, bus, jam, road', ['automobile', 'bus', NONE, 'motorway']],
  ['bat, cap, ball, hoop, net, mat', [NONE, NONE, NONE, NONE, NONE, NONE]],
  ['tent, peg, map, bag, rope', ['tent', NONE, 'world map', 'handbag', 'knot']],
  ['jump, swing, throw, zip', [NONE, NONE, NONE, NONE]],
  ['swing, slide, kite', ['swing', 'playground slide', 'kite']],
  ['circle, square, triangle, oval, diamond', ['circle', 'square', 'triangle', 'oval', 'diamond']],
  ['ruby, diamond, crown', [NONE, NONE, 'crown']],
  ['sheep, lamb, cow', [NONE, NONE, 'cow']],
])('%s are given %j', async (list, pictures) => {
  expect(await chosen(list)).toEqual(pictures);
});

test.each([
  ['pain|bread, chat|cat, coin|corner, main|hand', ['bread', 'cat', NONE, NONE]],
  ['bread|pain, cat|chat, corner|coin, oven|four', ['bread', 'cat', NONE, 'oven']],
  [
    'Hut|hat, Boot|boat, Kind|child, Gift|poison, Rat|advice, Hand|hand',
    ['womans hat', 'sailboat', 'child', NONE, NONE, NONE],
  ],
  ['hat|Hut, boat|Boot, poison|Gift, advice|Rat', ['womans hat', 'sailboat', NONE, NONE]],
  ['猫|cat, собака|a dog', ['cat', 'dog']],
  [
    'orange|orange, rouge|red, jaune|yellow, café|brown, vert|green',
    ['orange circle', 'red circle', 'yellow circle', 'brown circle', 'green circle'],
  ],
  ['regarder|watch, manger|eat, courir|run', [NONE, NONE, 'person running']],
  ['regarder|watch, sonner|ring, attacher|tie, le chat|cat', [NONE, NONE, NONE, 'cat']],
])('the translations %s are given %j', async (list, pictures) => {
  expect(await chosen(list, { listOf: 'translations' })).toEqual(pictures);
});

test.each([
  ['French,English', '', 'cat'],
  ['Word,Translation', '', 'cat'],
  ['Question,Answer', '', NONE],
  ['Front,Back', '', NONE],
  ['Front,Back', '--list-of translations', 'cat'],
  ['French,English', '--list-of words', NONE],
])('headed %s, with "%s", a back finds %s', (headings, flags, picture) => {
  const folder = folderWith({ 'a.csv': `${headings}\nle chat,cat\nle chien,dog` });
  const { stdout, stderr } = folder.run(`check a.csv --find-pictures --json ${flags}`.trim());
  expect(JSON.parse(stdout).letters[0].picture).toBe(picture);
  expect(stderr.includes('use --list-of translations')).toBe(headings === 'Front,Back' && !flags);
});

test('a letter or a sound goes by its caption, and a word by itself', async () => {
  const found = await chosen('A|apple, sh|ship, ear|beard, pear|green', { other: 'caption' });
  expect(found).toEqual(['red apple', 'ship', 'person beard', 'pear']);
});

test('in another language, only the backs are read as English', async () => {
  expect(await chosen('bed, lion, chien|dog', { language: 'fr' })).toEqual([NONE, NONE, 'dog']);
  expect(await chosen('bed', { language: 'en-GB' })).toEqual(['bed']);
});

test('the command shows what it found, keeps what was chosen, and names every word left', () => {
  const left = 'the of and was said they there were what when which would could should'.split(' ');
  const folder = folderWith({
    'a.csv': `Word,Picture\napple,\nball,🏀\n${left.join(',\n')},`,
  });
  const { stdout, stderr } = folder.run('check a.csv --find-pictures --json');
  const pictures = JSON.parse(stdout).letters.flatMap(({ picture }) => picture ?? []);
  expect(pictures).toEqual(['red apple', '🏀']);
  expect(stderr).toMatch(/^note: no picture was found for /);
  expect(stderr).not.toContain('changes nothing');
  expect(stderr.match(/(?<=")\w+(?=")/g)).toEqual(left);
});

test('the note says why a word of two meanings has none', () => {
  const { stderr } = folderWith().run('check --letters said,ship,fish --find-pictures');
  expect(stderr).toContain('a word with two meanings, such as "ship", needs its picture chosen');
});

test('only the words of the groups that are printed are named', () => {
  const folder = folderWith({ 'a.csv': 'Word,Group\napple,one\nthe,one\nsaid,two' });
  const { stderr } = folder.run('check a.csv --find-pictures --group one');
  expect(stderr.match(/(?<=")\w+(?=")/g)).toEqual(['the']);
});

test.each([
  ['cards --letters apple,ball', ''],
  ['spell --letters apple,ball', ''],
  ['cards abc', 'note: --find-pictures changes nothing here'],
  ['racks --letters apple,ball', 'note: --find-pictures changes nothing here'],
])('%s says truly whether --find-pictures counts', (line, note) => {
  const { status, stderr } = folderWith().run(`${line} --find-pictures --dry-run --quiet`);
  expect([status, stderr.replace(/(?<=here).*\n/, '')]).toEqual([0, note]);
});

test('the key prints what naming the picture would, from a deck or from the settings', async () => {
  const [named, inDeck, inSettings, without] = await Promise.all([
    pdfOf({ letters: [{ letter: 'tree', picture: '🌳' }] }, 'cards'),
    pdfOf({ letters: ['tree'], findPictures: true }, 'cards'),
    pdfOf({ letters: ['tree'] }, 'cards', { findPictures: true }),
    pdfOf({ letters: ['tree'] }, 'cards'),
  ]);
  expect([inDeck, inSettings, without].map((pdf) => pdf.equals(named))).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([
  ['ball', '⚽'],
  ['lorries', '🚚'],
  ['trucks', '🚚'],
  ['aubergine', '🍆'],
  ['ladybug', '🐞'],
  ['biscuits', '🍪'],
  ['heart', '❤️'],
  ['tram car', '🚋'],
  ['arrow bow', '🏹'],
  ['quench', '🧯'],
  ['eleph', '🐘'],
  ['elefant', '🐘'],
  ['French flag', '🇫🇷'],
  ['Wales', '🏴󠁧󠁢󠁷󠁬󠁳󠁿'],
])('a search for %s gives %s first', async (word, emoji) => {
  expect((await searchPicturesFor(word, world))[0].emoji).toBe(emoji);
});

test('the pictures command lists the best first, and says when there is none', () => {
  const folder = folderWith();
  expect(JSON.parse(folder.run('pictures apple --json').stdout).pictures.slice(0, 2)).toEqual([
    { emoji: '🍎', name: 'red apple' },
    { emoji: '🍏', name: 'green apple' },
  ]);
  expect(folder.run('pictures fire truck').stdout).toMatch(/^🚒 {2}fire engine\n/);
  expect(JSON.parse(folder.run('pictures qqq --json').stdout)).toEqual({ pictures: [] });
  expect(folder.run('pictures qqq').stderr).toContain('No picture was found for "qqq"');
  expect(folder.run('pictures').status).toBe(2);
});
