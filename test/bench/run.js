// Times each work, in turn, and holds the medians against the targets in docs/benchmark.md.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import module from 'node:module';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { IN_DOCUMENTS } from '../support/documents.js';
import { GAME_PICTURES, gameTable } from '../support/game-table.js';
import { GROWING } from '../support/growing.js';
import { OVER_LIMITS, wordsFor } from '../support/over-limits.js';
import { workbook } from '../support/workbook.js';
import { median, report } from './report.js';

const ROUNDS = 15;
const root = join(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'letterdeck-bench-'));
const pdf = join(scratch, 'out.pdf');
// Extra certificates add a fixed cost to every start of Node, which would flatter the ratios.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const node = (...words) => [
  process.execPath,
  '-r',
  join(import.meta.dirname, 'peak-memory.cjs'),
  ...words,
];
const cli = join(root, 'dist/cli.js');
const manyTiles = join(scratch, 'many.csv');
const rows = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXY', (letter) => `${letter},2000`);
writeFileSync(manyTiles, ['letter,count', ...rows].join('\n'));

const letters = Array.from('abcdefghijklmnopqrstuvwxyz');
execFileSync(
  process.execPath,
  [join(import.meta.dirname, 'make-photos.js'), ...letters.map((one) => `${one}.jpg`)],
  { cwd: scratch },
);
const photos = join(scratch, 'photos.csv');
writeFileSync(photos, ['letter,picture', ...letters.map((one) => `${one},${one}.jpg`)].join('\n'));
copyFileSync(join(root, 'fixtures/bench/photos.typ'), join(scratch, 'photos.typ'));

/** Names of countries. In Japanese, every other one makes way for two kanji, so that most parts of the font are needed. */
const vocabulary = (language) => {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  const codes = letters.flatMap((first) => letters.map((second) => (first + second).toUpperCase()));
  const words = [...new Set(codes.flatMap((code) => names.of(code) ?? []))].slice(0, 200);
  const kanji = (at) =>
    new TextDecoder('euc-jp').decode(Uint8Array.of(0xb0 + (at % 31), 0xa1 + ((at * 7) % 94)));
  const all =
    language === 'ja'
      ? words.map((word, at) => (at % 2 ? word : kanji(at) + kanji(at + 201)))
      : words;
  const path = join(scratch, `${language}.csv`);
  writeFileSync(path, ['Word', ...all.map((word) => `"${word}"`)].join('\n'));
  return node(cli, 'cards', path, '--columns', 'letter', '-o', pdf);
};

const bingo = (boards) =>
  node(
    cli,
    'bingo',
    join(root, 'fixtures/games/words.csv'),
    '--players',
    boards,
    '--games',
    boards,
    '-o',
    pdf,
  );

const MAT_WORDS = `ship rain key very going away four jumped night chair queen cake goose horse apple
  square bridge knee lamb eight door carrot station garden thumb pencil rabbit flower turtle beach`;

const CLASS = join(root, 'fixtures/classroom/class-of-30.txt');

const TABLE = [
  ['Word', 'Meaning', 'Count'],
  ...wordsFor(5000).map((word) => [word, `a ${word}`, 1]),
];
const OFFICE = { xlsx: (all) => workbook({ List: all }), ...IN_DOCUMENTS };
const officeWorks = Object.entries(OFFICE).map(([kind, write]) => {
  const path = join(scratch, `table.${kind}`);
  writeFileSync(path, write(TABLE));
  return [`cards, 5,000 rows of ${kind}`, node(cli, 'cards', path, '-o', pdf)];
});

for (const count of [1000, 5000])
  writeFileSync(join(scratch, `game-${count}.csv`), gameTable(count));
const game = (count, ...flags) => [
  cli,
  'cards',
  join(scratch, `game-${count}.csv`),
  '--card-size',
  'poker',
  '--backs',
  'none',
  '-o',
  pdf,
  ...flags,
];
const RIVER = ['--design', join(root, 'fixtures/designs/river.yaml')];
const { icons } = module.createRequire(import.meta.url)(
  '@iconify-json/fluent-emoji-flat/icons.json',
);
for (const name of GAME_PICTURES)
  writeFileSync(
    join(scratch, `${name}.svg`),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${icons[name].body}</svg>`,
  );
copyFileSync(join(root, 'fixtures/bench/designed.typ'), join(scratch, 'designed.typ'));

const works = {
  'cards, 1,000 plain': node(
    ...game(1000, '--look', 'plain', '--columns', 'letter,value,group,picture,caption,colour'),
  ),
  'cards, 1,000 designed': node(...game(1000, ...RIVER)),
  'cards, 1,000 in the game look': node(...game(1000, '--look', 'game')),
  'cards, 5,000 designed': node('--max-old-space-size=256', ...game(5000, ...RIVER)),
  ...Object.fromEntries(officeWorks),
  'bare pdfkit, 56': node(join(root, 'fixtures/bench/bare-pdfkit.mjs'), '56', pdf),
  'cards, 56': node(cli, 'cards', '-o', pdf),
  'cards, 560': node(cli, 'cards', '--sets', '10', '-o', pdf),
  'cards, 5,600': node(cli, 'cards', '--sets', '100', '-o', pdf),
  'cards, 56, warm': node(join(import.meta.dirname, 'warm.js'), pdf),
  'cards, abc': node(cli, 'cards', 'abc', '-o', pdf),
  'cards, 200 English': vocabulary('en'),
  'cards, 200 Japanese': vocabulary('ja'),
  'bingo, 30': bingo('30'),
  'bingo, 100': bingo('100'),
  'sound mats, 30': node(
    cli,
    'spell',
    '--letters',
    MAT_WORDS.split(/\s+/).join(),
    '--sounds',
    '-o',
    pdf,
  ),
  'tracing, 30 names': node(cli, 'trace', CLASS, '-o', pdf),
  'cards, 26 photos': node(cli, 'cards', photos, '-o', pdf),
  'tiles, 50,000': node('--max-old-space-size=256', cli, 'tiles', manyTiles, '-o', pdf),
};
const typst = spawnSync('typst', ['--version'], { encoding: 'utf8' }).stdout?.trim();
const hasGnuTime = process.platform === 'linux' && existsSync('/usr/bin/time');
const cardsTyp = join(root, 'fixtures/bench/cards.typ');
const typstWorks = {
  'Typst, 56': ['--input', 'n=56', cardsTyp],
  'Typst, 5,600': ['--input', 'n=5600', cardsTyp],
  'Typst, 1,000 designed': [
    '--font-path',
    join(root, 'node_modules/@expo-google-fonts/andika'),
    join(scratch, 'designed.typ'),
  ],
  'Typst, 26 photos': [join(scratch, 'photos.typ')],
};
for (const [name, words] of typst ? Object.entries(typstWorks) : []) {
  const timer = hasGnuTime ? ['/usr/bin/time', '-f', '%M', '-o', join(scratch, 'peak')] : [];
  works[name] = [...timer, 'typst', 'compile', ...words, pdf];
}

function measure([program, ...words], output = pdf) {
  rmSync(pdf, { force: true });
  const start = performance.now();
  const run = spawnSync(program, words, { env, stdio: ['ignore', 'pipe', 'pipe', 'pipe'] });
  // A work that times itself says so on its standard output.
  const ms = Number(/^([\d.]+) ms$/m.exec(String(run.stdout))?.[1] ?? performance.now() - start);
  if (run.status !== 0) throw new Error(`${words.join(' ')} failed: ${String(run.stderr)}`);
  const peak = words.includes('%M') ? readFileSync(join(scratch, 'peak')) : run.output[3];
  return { ms, megabytes: Number.parseInt(String(peak), 10) / 1024, bytes: statSync(output).size };
}

const MANY_FAULTS = [
  'YAML with a fault on every line',
  'deck.yaml',
  () => `letters:\n${`  - @word # ${'note '.repeat(200)}\n`.repeat(4000)}`,
  '',
];

function timeRefusal([what, name, make, flags]) {
  writeFileSync(join(scratch, name), make());
  const [program, ...words] = node(
    '--max-old-space-size=256',
    cli,
    'kit',
    join(scratch, name),
    '-o',
    pdf,
  );
  const start = performance.now();
  const { status } = spawnSync(program, [...words, ...flags.split(' ').filter(Boolean)], {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
  });
  if (status !== 1) throw new Error(`${what} was not refused`);
  return { what, ms: Math.round(performance.now() - start) };
}

const middleOfThree = (run) => [run(), run(), run()].toSorted((a, b) => a.ms - b.ms)[1];

/** A tenth of the largest size, and then all of it. */
function timeGrowth([what, make, command]) {
  const [small, large] = [0.1, 1].map((share) => {
    const [name, content] = make(share);
    writeFileSync(join(scratch, name), content);
    const words = [...command.split(' '), join(scratch, name), '-o', pdf];
    return middleOfThree(() => measure(node('--max-old-space-size=256', cli, ...words)));
  });
  return {
    what,
    'a tenth, ms': Math.round(small.ms),
    'all, ms': Math.round(large.ms),
    'peak MB': Math.round(large.megabytes),
    ratio: Number((large.ms / small.ms).toFixed(1)),
  };
}

const refusals = [];
const growths = [];
const samples = Object.fromEntries(Object.keys(works).map((name) => [name, []]));
try {
  // Round 0 only warms the disk cache.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [name, command] of Object.entries(works)) {
      const sample = measure(command);
      if (round > 0) samples[name].push(sample);
    }
  }
  for (const refusal of [...OVER_LIMITS, MANY_FAULTS])
    refusals.push(middleOfThree(() => timeRefusal(refusal)));
  growths.push(...GROWING.map(timeGrowth));
  const png = measure(
    node(cli, 'tiles', '--format', 'png', '--dpi', '1200', '-o', scratch),
    join(scratch, 'kidscrabble/tiles-1.png'),
  );
  console.log(`A4 at 1200 dpi: ${Math.round(png.ms)} ms, ${Math.round(png.megabytes)} MB`);
} finally {
  rmSync(scratch, { recursive: true });
}

const middle = (name, key) => median(samples[name].map((sample) => sample[key]));
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, ${typst ?? 'no Typst'}; medians of ${ROUNDS}`,
);
console.table(
  Object.keys(works).map((work) => ({
    work,
    ms: Math.round(middle(work, 'ms')),
    'peak MB': Math.round(middle(work, 'megabytes')),
    bytes: middle(work, 'bytes'),
  })),
);

/** Each round is taken as a pair, since a shared machine's speed drifts. */
const ratioOf = (work, baseline, key) =>
  median(samples[work].map((sample, round) => sample[key] / samples[baseline][round][key]));

const targets = [
  ['cards, 56', 'bare pdfkit, 56', 'ms', 'enableCompileCache' in module ? 1.75 : 2.17],
  ['cards, 5,600', 'Typst, 5,600', 'ms', 0.6],
  ['cards, 5,600', 'Typst, 5,600', 'bytes', 0.25],
  ['cards, 1,000 designed', 'cards, 1,000 plain', 'ms', 2],
  ['cards, 1,000 in the game look', 'cards, 1,000 plain', 'ms', 2],
  ['cards, abc', 'cards, 56', 'ms', 1.5],
  ['cards, 200 Japanese', 'cards, 200 English', 'ms', 2],
  ['bingo, 30', 'cards, 56', 'ms', 2],
  ['bingo, 100', 'cards, 56', 'ms', 10],
  ['sound mats, 30', 'cards, 56', 'ms', 1.5],
  ['tracing, 30 names', 'cards, 56', 'ms', 2],
  ['cards, 5,000 rows of docx', 'cards, 5,000 rows of xlsx', 'ms', 2],
  ['cards, 5,000 rows of ods', 'cards, 5,000 rows of xlsx', 'ms', 2],
  ['cards, 5,600', 'cards, 560', 'ms', 3],
  ['cards, 5,600', 'cards, 560', 'megabytes', 1.5],
];
for (const [work, baseline, key, most] of targets.filter((target) => target[1] in works))
  report(`${work} / ${baseline}, ${key}`, ratioOf(work, baseline, key), most);
const besideTypst = [
  ['cards, 56, warm', 'Typst, 56'],
  ['cards, 1,000 designed', 'Typst, 1,000 designed'],
];
for (const [work, baseline] of typst ? besideTypst : [])
  console.log(`       ${work} / ${baseline}, ms: ${ratioOf(work, baseline, 'ms').toFixed(2)}`);

for (const [key, most] of Object.entries({ bytes: 5e6, megabytes: 400 }))
  report(`cards, 26 photos, ${key}`, middle('cards, 26 photos', key), most);

report('tracing, 30 names, bytes', middle('tracing, 30 names', 'bytes'), 3e5);

const [slowest] = refusals.toSorted((a, b) => b.ms - a.ms);
report(`slowest of ${refusals.length} refusals, ${slowest.what}, ms`, slowest.ms, 2000);

console.table(growths);
const [steepest] = growths.toSorted((a, b) => b.ratio - a.ratio);
report(`ten times the input, ${steepest.what}, ms`, steepest.ratio, 12);

await import('./page.js');
