// The works of the command and the API, each a whole process.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as inputs from './inputs.js';
import { CLI, ROOT, node, timeProcess } from './processes.js';

const MAJOR = Number.parseInt(process.versions.node, 10);
const TYPST = spawnSync('typst', ['--version'], { encoding: 'utf8' }).stdout?.match(/[\d.]+/)?.[0];
const ANDIKA = join(ROOT, 'node_modules/@expo-google-fonts/andika');

const fixture = (path) => join(ROOT, 'fixtures', path);
const letterdeck = (line, ...paths) => node(CLI, ...line.split(' '), ...paths);

const WORKS = [
  {
    name: '56 cards',
    rounds: 21,
    run: letterdeck('cards'),
    targets: { ratio: 1.6 },
  },
  {
    name: '5,600 cards',
    rounds: 11,
    run: letterdeck('cards --sets 100'),
    inTypst: ['--input', 'n=5600', fixture('bench/cards.typ')],
    targets: { typst: 0.5 },
  },
  {
    name: 'npm start',
    rounds: 5,
    // npm runs it in the checkout, so it is told where to write.
    run: (out) => ['npm', 'start', '--prefix', ROOT, '--no-update-notifier', '--', '-o', out],
    targets: { ms: 2250 },
  },
  {
    name: '56 cards, warm API',
    rounds: 5,
    run: node(join(import.meta.dirname, 'warm.js')),
    // Warm code doesn't drift as a cold start does, so this ratio moves by a fifth on its own.
    floors: { ratio: 0.35 },
  },
  {
    name: '1,000 different cards',
    rounds: 5,
    files: inputs.game,
    run: letterdeck(
      'cards game-1000.csv --card-size poker --backs none --design',
      fixture('designs/river.yaml'),
    ),
    inTypst: ['--font-path', ANDIKA, 'designed.typ'],
  },
  {
    name: '200 Japanese cards',
    rounds: 5,
    files: inputs.japanese,
    run: letterdeck('cards japanese.csv --columns letter'),
  },
  { name: '8 photo cards', rounds: 5, files: inputs.photos, run: letterdeck('cards photos.csv') },
  {
    name: '30 bingo boards',
    rounds: 5,
    run: letterdeck('bingo --players 30 --games 30', fixture('games/words.csv')),
  },
  {
    name: '30 names to trace',
    rounds: 5,
    run: letterdeck('trace', fixture('classroom/class-of-30.txt')),
  },
  { name: 'Tiles for a Cricut', rounds: 5, run: letterdeck('tiles --cutter cricut') },
  {
    name: 'A chart of 5,000 names',
    rounds: 5,
    files: inputs.manyNames,
    run: letterdeck('scores names.csv --style chart'),
  },
  {
    name: '5,000 tiles from a workbook',
    rounds: 5,
    files: inputs.manyRows,
    run: letterdeck('tiles words.xlsx'),
  },
];

export const command = {
  name: `Node ${MAJOR}`,
  against: 'bare pdfkit',
  works: WORKS,
  // The targets count on Node's compile cache.
  noOutcome: MAJOR < 24 ? 'for Node 24 or later' : undefined,
  async start(works, folder) {
    for (const { files } of works)
      for (const [name, contents] of Object.entries((await files?.()) ?? {}))
        writeFileSync(join(folder, name), contents);
    const time = (words) => timeProcess(words, folder);
    return {
      versions: [`Node ${process.versions.node}`, ...(TYPST ? [`Typst ${TYPST}`] : [])],
      yardstick: () => time(node(fixture('bench/bare-pdfkit.mjs'), '56', 'out/bare.pdf')).ms,
      measure({ run, inTypst }) {
        const sample = time(Array.isArray(run) ? run : run(join(folder, 'out')));
        const rival = TYPST && inTypst && time(['typst', 'compile', ...inTypst, 'out/typst.pdf']);
        return { ...sample, typst: rival ? sample.ms / rival.ms : undefined };
      },
    };
  },
};
