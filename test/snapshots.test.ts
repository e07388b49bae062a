// Each design against its reference picture, with no pixel allowed to differ.
import {
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { ownPictures } from '../scripts/pictures.js';
import { folderWith } from './support/cli.js';
import { ROOT, fixture, pdfOf, picturesOf } from './support/print.js';

const DPI = 150;
const toPng = (picture) =>
  PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateLevel: 9, deflateStrategy: 0 });
const REFERENCES = fixture('snapshots');
const FAILURES = join(ROOT, 'out/snapshot-failures');
const IS_UPDATING = process.env.npm_lifecycle_event === 'test:update';

const runner = (piece, print = {}, options = {}) =>
  pdfOf('alphabet-runner', piece, { print }, options);
const kids = (piece) => pdfOf('kidscrabble', piece);
const awkward = fixture('decks/awkward.yaml');
const [week, sums] = [fixture('games/words.csv'), fixture('games/times.csv')];
const only = ['A:spades', 'J:hearts', 'V:clubs', 'Z:diamonds'];

const designed = (list, cards) =>
  pdfOf(fixture(`designs/${list}.csv`), 'cards', { cards, print: { turn: false } });

const EVERY_STROKE = [
  'abcdefghijklmnopqrstuvwxyz',
  'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
  '0123456789-’ßæœøðđþłÆØÐÞŁ',
  'àáâãāăėäảåőčģșçąơďệ!?.,',
];

function ownTiles(ink) {
  const letters = ownPictures().map(({ name }) => ({ letter: name, picture: name }));
  return pdfOf({ letters }, 'tiles', { print: { ink } });
}

const [, recipe] = /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/recipes.md'), 'utf8'));

/** One entry for each design: its name, the pages that show it, and how to print it. */
const DESIGNS = [
  ['alphabet-runner-cards', [2], () => runner('cards')],
  ['alphabet-runner-scores', [1], () => runner('scores')],
  ['alphabet-runner-rules', [1, 2], () => runner('rules')],
  ['alphabet-runner-box', [1], () => runner('box')],
  ['kidscrabble-tiles', [1], () => kids('tiles')],
  ['kidscrabble-scores', [1], () => kids('scores')],
  ['kidscrabble-rules', [1, 2], () => kids('rules')],
  ['kidscrabble-racks', [1], () => kids('racks')],
  ['kidscrabble-strip', [1], () => kids('strip')],
  ['kidscrabble-board', [1], () => kids('board')],
  ['cards-duplex', [1, 2], () => runner('cards', { backs: 'duplex', marks: 'corners' }, { only })],
  [
    'cards-fold-low-ink',
    [1],
    () => runner('cards', { backs: 'fold', ink: 'low' }, { only: ['J:hearts'] }),
  ],
  ['cards-awkward', [1], () => pdfOf(awkward, 'cards')],
  ['tiles-awkward-sets', [2], () => pdfOf(awkward, 'tiles', { print: { sets: 2 } })],
  ['tiles-turkish', [1], () => pdfOf(fixture('decks/turkish.yaml'), 'tiles')],
  ['tiles-greek', [1], () => pdfOf(fixture('decks/greek.yaml'), 'tiles')],
  [
    'scores-two-names',
    [1],
    () => pdfOf(fixture('decks/welsh.yaml'), 'scores', { scores: { gates: 10 } }),
  ],
  [
    'cards-scripts',
    [1],
    () => {
      const letters = [
        '图书馆',
        'きのう、えきへ行きました。',
        '도서관',
        'ผีเสื้อ',
        'विद्यालय',
        'নির্ণয়',
        'பூனை',
        '☐ + 2 = 6',
        'ਪੰਜਾਬੀ',
        'સૂર્ય',
      ];
      return pdfOf({ name: 'Scripts', letters, print: { turn: false } }, 'cards');
    },
  ],
  [
    'cards-logo',
    [2],
    () => pdfOf({ letters: ['A'], logo: 'owl', print: { backs: 'duplex' } }, 'cards'),
  ],
  ['cards-phrases', [1], () => pdfOf(fixture('small-type/phrases.txt'), 'cards')],
  [
    'scores-long-headings',
    [1],
    () => pdfOf(fixture('small-type/five-columns.yaml'), 'scores', { players: 1 }),
  ],
  [
    'cards-finished',
    [1],
    () =>
      pdfOf(
        {
          name: 'Finished',
          letters: { A: { value: 1 }, 'Q/Å': { value: 9 }, CH: { value: -2 }, _: { value: 0 } },
          colour: 'darkorange',
          cards: { size: 'poker', corners: 4 },
          print: { gap: '5mm', radius: '3mm', turn: false },
        },
        'cards',
      ),
  ],
  ['cards-stock', [1], () => runner('cards', { stock: 'avery-c32011', turn: false }, { only })],
  ['cards-silhouette', [1], () => runner('cards', { cutter: 'silhouette' }, { only })],
  ['box-tiles', [1], () => pdfOf('kidscrabble', 'box')],
  [
    'shared-keys',
    [9],
    () =>
      pdfOf(
        { letters: 'cat dog sun bus fish hat pig bed fox cup hen map', findPictures: true },
        undefined,
        { pieces: 'bingo,dominoes,loop' },
      ),
  ],
  ['scores-pad', [1], () => pdfOf('tally', 'scores', { players: ['Owls', 'Foxes', 'Bees'] })],
  ['scores-five-dice', [1], () => pdfOf('five-dice')],
  ['scores-word-scores', [1], () => pdfOf('word-scores', 'scores', { players: ['Ann', 'Ben'] })],
  [
    'scores-star-chart',
    [1],
    () => pdfOf('star-chart', 'scores', { players: ['Ann', 'Ben', 'Cy', 'Dee', 'Zoë'] }),
  ],
  [
    'scores-survey',
    [1],
    () =>
      pdfOf(fixture('classroom/fruit.csv'), 'scores', {
        name: 'Our favourite fruit',
        scores: { style: 'survey' },
      }),
  ],
  [
    'scores-four-up',
    [1],
    () =>
      pdfOf('tally', 'scores', {
        scores: { categories: 'Birds,Eggs,Food,Bonus cards' },
        print: { perSheet: 4 },
      }),
  ],
  [
    'scores-runner-pad',
    [1],
    () => pdfOf('alphabet-runner', 'scores', { players: 3, scores: { style: 'pad' } }),
  ],
  ['board-marked', [1], () => folderWith({ 'a.yaml': recipe }).run('board a.yaml -o -').bytes],
  ['abc', [1], () => pdfOf('abc')],
  ['abc-low-ink', [2], () => pdfOf('abc', 'cards', { print: { ink: 'low' } })],
  ['abc-poster', [1], () => pdfOf('abc', 'cards', { cards: { size: 'page' } }, { only: ['g'] })],
  ['abc-tiles', [1], () => pdfOf('abc', 'tiles', { tiles: { size: '36mm' } })],
  ['abc-strip', [1], () => pdfOf('abc', 'strip', { players: 1 })],
  ['numbers', [2], () => pdfOf('numbers')],
  ['dolch', [3], () => pdfOf('dolch')],
  ['phonics', [1], () => pdfOf('phonics')],
  ['phonics-board', [1], () => pdfOf('phonics', 'board', { board: { columns: 7, rows: 9 } })],
  [
    'cards-sentences',
    [1],
    () => pdfOf(fixture('classroom/phrases.txt'), 'cards', { cards: { size: '90x60mm' } }),
  ],
  [
    'cards-two-sided',
    [1, 2],
    () =>
      pdfOf(fixture('classroom/french.csv'), 'cards', {
        cards: { size: '62x87mm' },
        print: { backs: 'duplex' },
      }),
  ],
  [
    'cards-playing-pictures',
    [1],
    () => pdfOf(fixture('classroom/valued.csv'), 'cards', { cards: { suits: 'hearts' } }),
  ],
  [
    'design-river',
    [1, 2],
    () => designed('river', { design: fixture('designs/river.yaml'), size: 'poker' }),
  ],
  ['look-framed', [1], () => designed('game', { look: 'framed' })],
  ['look-game', [1], () => designed('game', { look: 'game' })],
  ['look-game-arabic', [1], () => designed('arabic', { look: 'game' })],
  ['look-game-japanese', [1], () => designed('japanese', { look: 'game' })],
  ['look-quiz', [1, 2], () => designed('quiz', { look: 'quiz' })],
  ['look-clues', [1], () => designed('clues', { look: 'clues' })],
  ['look-photo', [1], () => designed('game', { look: 'photo' })],
  ['spell', [1], () => pdfOf(fixture('classroom/names.csv'), 'spell')],
  [
    'sound-mats',
    [1],
    () =>
      pdfOf(week, 'spell', { spell: { sounds: true, word: 'hide' } }, { only: ['ship', 'train'] }),
  ],
  ['name-mats', [1], () => pdfOf({ letters: ['Christopher', 'Mary Jane', 'فاطمة'] }, 'spell')],
  [
    'sentence-mats',
    [1],
    () => pdfOf({ letters: ['The cat sat.', 'I can see a big red bus.'] }, 'spell'),
  ],
  [
    'marked-sounds',
    [1],
    () => pdfOf({ letters: ['night', 'cake'], spell: { sounds: true } }, 'spell'),
  ],
  ['trace-page', [1], () => pdfOf({ letters: ['Chloé-Mae'] }, 'trace')],
  ['trace-rows', [1], () => pdfOf('cvc', 'trace', {}, { only: ['jam', 'web', 'zip', 'hug'] })],
  [
    'trace-cards',
    [1],
    () => pdfOf('numbers', 'trace', { trace: { layout: 'cards' } }, { only: ['4', '8'] }),
  ],
  [
    'trace-letters',
    [1],
    () =>
      pdfOf({ letters: EVERY_STROKE, trace: { height: '10mm' } }, 'trace', {
        print: { paper: 'a3', ink: 'low' },
      }),
  ],
  ['own-pictures', [1], () => ownTiles('full')],
  ['own-pictures-low-ink', [1], () => ownTiles('low')],
  ['phonics-cards', [1], () => pdfOf('phonics', 'cards', {}, { only: ['s', 'ck', 'igh', 'a-e'] })],
  ['cvc', [1], () => pdfOf('cvc', 'cards', {}, { only: ['mat', 'peg', 'lid', 'mop', 'jug'] })],
  [
    'scores-reward-chart',
    [1],
    () => pdfOf('reward-chart', 'scores', { players: ['Ada'], scores: { goal: 30 } }),
  ],
  ['sums-cards', [1, 2], () => pdfOf({ sums: '6 x 5..9' }, 'cards')],
  // The winning sum must run from the left, which only a picture can show.
  [
    'sums-caller-he',
    [2],
    () =>
      pdfOf({ sums: '50 - 21..29' }, 'bingo', { language: 'he', players: 1, bingo: { games: 1 } }),
  ],
  [
    'bingo',
    [1, 2, 3],
    () =>
      pdfOf(week, 'bingo', {
        players: ['Ann', 'Ben'],
        bingo: { free: true },
        print: { perSheet: 2 },
      }),
  ],
  ['pairs', [1], () => pdfOf(sums, 'pairs', {}, { only: ['2 × 3', '9 × 7'] })],
  [
    'pairs-three-part',
    [1],
    () => pdfOf(week, 'pairs', { pairs: { threePart: true } }, { only: ['frog'] }),
  ],
  [
    'dominoes-arabic',
    [1, 3],
    () => pdfOf(fixture('games/arabic.csv'), 'dominoes', { language: 'ar' }),
  ],
  ['loop', [1], () => pdfOf(sums, 'loop')],
  ['dice', [1], () => pdfOf({ letters: '1 2 3 4 6 9' }, 'dice')],
  ['welsh-strip', [1], () => pdfOf('kidscrabble', 'strip', { alphabet: 'cy', players: 1 })],
  ['arabic-rules', [1], () => pdfOf('kidscrabble', 'rules', { alphabet: 'ar' })],
  ['arabic-racks', [1], () => pdfOf('kidscrabble', 'racks', { alphabet: 'ar', players: ['ليلى'] })],
  ['hebrew-strip', [1], () => pdfOf('kidscrabble', 'strip', { alphabet: 'he', players: 1 })],
  ['calibrate', [1, 2], () => folderWith().run('calibrate -o -').bytes],
];

function differingPixels(name, actual) {
  const path = join(REFERENCES, `${name}.png`);
  const expected = existsSync(path) && PNG.sync.read(readFileSync(path));
  const { width, height } = actual;
  const isComparable = expected && expected.width === width && expected.height === height;
  if (isComparable && expected.data.equals(actual.data)) return 0;
  const diff = Buffer.alloc(width * height * 4);
  const count = isComparable
    ? pixelmatch(expected.data, actual.data, diff, width, height, {
        threshold: 0,
        includeAA: true,
      })
    : width * height;
  if (count === 0) return 0;
  mkdirSync(IS_UPDATING ? REFERENCES : FAILURES, { recursive: true });
  writeFileSync(IS_UPDATING ? path : join(FAILURES, `${name}.actual.png`), toPng(actual));
  if (!IS_UPDATING && isComparable)
    writeFileSync(join(FAILURES, `${name}.diff.png`), toPng({ width, height, data: diff }));
  return IS_UPDATING ? 0 : count;
}

test.each(DESIGNS)('%s looks like its reference', async (name, pages, make) => {
  const pictures = await picturesOf(await make(), DPI);
  const differing = pages.map((page) => differingPixels(`${name}-${page}`, pictures[page - 1]));
  expect(
    differing,
    'see out/snapshot-failures; `npm run test:update` accepts the new pages',
  ).toEqual(pages.map(() => 0));
});

test('the references stay small, and none is orphaned', () => {
  const wanted = DESIGNS.flatMap(([name, pages]) => pages.map((page) => `${name}-${page}.png`));
  const orphans = () => readdirSync(REFERENCES).filter((file) => !wanted.includes(file));
  if (IS_UPDATING) for (const file of orphans()) rmSync(join(REFERENCES, file));
  expect(orphans()).toEqual([]);
  const bytes = wanted.reduce((sum, file) => sum + statSync(join(REFERENCES, file)).size, 0);
  expect(bytes).toBeLessThanOrEqual(12e6);
});
