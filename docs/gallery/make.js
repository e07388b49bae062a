// Remakes the manual's pictures from the real PDFs and the real page: npm run gallery
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { PAGE_ADDRESS, isSettled, startChromium } from '../../test/support/chromium.js';

const root = join(import.meta.dirname, '../..');
const GAP = 14;
const GROUND = 0xd9;
const WEEK = 'fixtures/games/words.csv --name Words';

/** Each picture is a row of pages: a command, and which of its pages. */
const PICTURES = {
  'alphabet-runner': [
    ['cards', 2],
    ['rules alphabet-runner', 1],
    ['scores alphabet-runner', 1],
    ['box', 1],
  ],
  kidscrabble: [
    ['tiles', 1],
    ['scores kidscrabble --players Ann,Ben,Cy,Dee', 1],
    ['racks', 1],
    ['board', 1],
  ],
  'ready-made': [
    ['cards abc', 1],
    ['cards numbers --only 4,5,6,7,8,9,10,11,12 --no-turn', 1],
    ['cards dolch', 3],
  ],
  phonics: [
    ['cards phonics --no-turn', 1],
    ['cards cvc', 2],
    ['spell cvc --sounds --only cat,pig,mug --no-turn', 1],
    ['tiles phonics', 1],
  ],
  tracing: [
    ['trace fixtures/classroom/class-of-30.txt --only Amelia', 1],
    ['trace cvc --only cat,hen,pig,mop,sun,jam,web,bus', 1],
    ['trace abc --tracing pages --only g', 1],
    ['trace numbers --tracing cards --only 2,3,5,8', 1],
  ],
  sums: [
    ['cards --sums 7x1..12 --no-turn', 1],
    ['bingo --sums 1..10+1..10 --per-sheet 2', 1],
    ['dominoes --sums 2..9x2..9 --no-turn', 1],
  ],
  classroom: [
    ['cards fixtures/classroom/french.csv --card-size 62x87mm --backs duplex', 1],
    ['cards fixtures/classroom/french.csv --card-size 62x87mm --backs duplex', 2],
    ['cards fixtures/classroom/phrases.txt --card-size 90x60mm --header 1', 1],
    ['spell fixtures/classroom/names.csv --no-turn', 1],
  ],
  'bingo-and-pairs': [
    [`bingo ${WEEK} --players Ann,Ben,Cy,Dee --games 4`, 1],
    [`bingo ${WEEK} --players Ann,Ben,Cy,Dee --games 4`, 5],
    ['pairs fixtures/games/times.csv --name Tables', 1],
    [`pairs ${WEEK} --three-part`, 1],
  ],
  'rings-and-dice': [
    [`dominoes ${WEEK}`, 1],
    ['loop fixtures/games/times.csv --name Tables', 1],
    [`dice ${WEEK} --die-size 56mm`, 1],
    [`spell ${WEEK} --sounds --only ship,chair,train --no-turn`, 1],
  ],
  pictures: [
    ['cards abc --card-size page --only g', 1],
    ['cards abc --ink low', 2],
    ['tiles abc --tile-size 36mm', 1],
    ['strip abc --players 2', 1],
  ],
  languages: [
    ['strip kidscrabble --alphabet cy --players 3', 1],
    ['rules kidscrabble --alphabet de', 1],
    ['tiles kidscrabble --alphabet uk --each 1 --tile-size 36mm', 1],
    ['rules kidscrabble --alphabet ar', 1],
  ],
  'score-pads': [
    ['scores tally --categories Birds,Eggs,Food,Nests,Bonus --per-sheet 4', 1],
    ['scores five-dice', 1],
    ['scores word-scores --players Ann,Ben', 1],
  ],
  charts: [
    ['scores star-chart --players Ann,Ben,Cy,Dee,Eli,Flo,Gus,Hal', 1],
    ['scores reward-chart --players Ada --goal 30', 1],
    [
      'scores tally --name Homework --style chart --cells ticks --players 24 --categories Reading,Spelling,Maths',
      1,
    ],
    ['scores fixtures/classroom/fruit.csv --name Fruit --style survey', 1],
  ],
  finishing: [
    ['cards --cutter silhouette --no-turn', 3],
    [`cards ${WEEK} --stock avery-c32011 --start 4`, 1],
    ['cards --only Z', 1],
    ['box kidscrabble', 1],
  ],
  crossways: [
    ['tiles RECIPE', 1],
    ['board RECIPE', 1],
    ['scores RECIPE', 1],
  ],
};

function pageOf([command, number], dpi, folder, cwd = root) {
  const flags = [
    '--format',
    'png',
    '--dpi',
    String(dpi),
    '-o',
    mkdtempSync(join(folder, 'page-')),
    '--quiet',
  ];
  const words = command.split(' ').map((word) => (word === 'RECIPE' ? recipe : word));
  const paths = execFileSync(process.execPath, [join(root, 'dist/cli.js'), ...words, ...flags], {
    cwd,
    encoding: 'utf8',
  });
  return PNG.sync.read(readFileSync(paths.split('\n')[number - 1]));
}

const scratch = mkdtempSync(join(tmpdir(), 'letterdeck-gallery-'));
const recipe = join(scratch, 'crossways.yaml');
writeFileSync(
  recipe,
  /```yaml\n([^]*?)```/.exec(readFileSync(join(root, 'docs/recipes.md'), 'utf8'))[1],
);
for (const [name, row] of Object.entries(PICTURES))
  save(
    name,
    row.map((wanted) => pageOf(wanted, Math.round(210 / row.length), scratch)),
  );

function save(name, pages) {
  const { width, height } = pages[0];
  const picture = new PNG({ width: pages.length * (width + GAP) + GAP, height: height + 2 * GAP });
  picture.data.fill(Buffer.from([GROUND, GROUND, GROUND, 0xff]));
  pages.forEach((one, at) =>
    PNG.bitblt(one, picture, 0, 0, width, height, GAP + at * (width + GAP), GAP),
  );
  writeFileSync(
    join(import.meta.dirname, `${name}.png`),
    PNG.sync.write(picture, { colorType: 2, filterType: 0, deflateStrategy: 0 }),
  );
}

const LOOKS = [
  'cards abc --only f',
  'cards harbour.csv --look game --only Yacht',
  'cards trivia.csv --look quiz',
  'cards guess.csv --look clues --colour crimson --only Pizza',
  'cards family.csv --look photo --colour teal --only Rex',
  'cards abc --look plain --only f',
  'cards alphabet-runner --only N:hearts',
];
/** Each of these is a row of single cards, from the manual's own examples: a command, and which of its files. */
const CARDS = {
  looks: LOOKS.map((command) => [`${command} --card-size poker`, 1]),
  'design-look': [1, 2, 3].map((at) => ['cards harbour.csv --look game', at]),
  'design-ticket': [1, 2, 3, 4].map((at) => [
    'cards harbour.csv --design ticket.yaml --card-size poker',
    at,
  ]),
  'design-poster': [1, 2, 3].map((at) => ['cards harbour.csv --design poster.yaml', at]),
};
for (const page of ['docs/recipes.md', 'docs/designs.md'])
  for (const [, file, text] of readFileSync(join(root, page), 'utf8').matchAll(
    /`([\w-]+\.(?:csv|yaml))`[^`]*\n```\w+\n([^]*?)```/g,
  ))
    writeFileSync(join(scratch, file), text);
for (const [name, row] of Object.entries(CARDS))
  save(
    name,
    row.map(([command, at]) => pageOf([`${command} --singles`, at], 90, scratch, scratch)),
  );
rmSync(scratch, { recursive: true });

const browser = await startChromium();
const tab = await browser.newPage({ viewport: { width: 1366, height: 820 }, locale: 'en-GB' });
await tab.goto(PAGE_ADDRESS);
await tab.waitForFunction(isSettled);
await tab.screenshot({ path: join(import.meta.dirname, 'page.png') });
await browser.close();
