// Every page against a reference picture, with no pixel allowed to differ.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { toPng } from '../src/output/png.js';
import { folderWith } from './support/cli.js';
import { ROOT, bareEdges, fixture, pdfOf, picturesOf } from './support/print.js';

const DPI = 150;
const REFERENCES = fixture('snapshots');
const FAILURES = join(ROOT, 'out/snapshot-failures');
const IS_UPDATING = process.env.npm_lifecycle_event === 'test:update';

const KITS = {
  'alphabet-runner': { cards: 4, scores: 3, rules: 2, box: 1 },
  kidscrabble: { tiles: 1, scores: 1, rules: 2, racks: 2, strip: 1, board: 4 },
};
const only = ['A', 'J:hearts', 'V:clubs'];
const cases = [
  ...Object.entries(KITS).flatMap(([deck, kit]) =>
    ['a4', 'letter'].flatMap((paper) =>
      Object.entries(kit).map(([piece, pages]) => [
        `${deck}-${piece}-${paper}`,
        pages,
        () => pdfOf(deck, piece, { print: { paper } }),
      ]),
    ),
  ),
  [
    'cards-duplex',
    2,
    () =>
      pdfOf('alphabet-runner', 'cards', { print: { backs: 'duplex', marks: 'corners' } }, { only }),
  ],
  [
    'cards-fold-low-ink',
    1,
    () => pdfOf('alphabet-runner', 'cards', { print: { backs: 'fold', ink: 'low' } }, { only }),
  ],
  ['cards-awkward', 1, () => pdfOf(fixture('decks/awkward.yaml'), 'cards')],
  [
    'tiles-awkward-sets',
    2,
    () => pdfOf(fixture('decks/awkward.yaml'), 'tiles', { print: { sets: 2 } }),
  ],
  ['tiles-turkish', 1, () => pdfOf(fixture('decks/turkish.yaml'), 'tiles')],
  ['tiles-greek', 1, () => pdfOf(fixture('decks/greek.yaml'), 'tiles')],
  [
    'scores-two-names',
    1,
    () => pdfOf(fixture('decks/welsh.yaml'), 'scores', { scores: { gates: 10 } }),
  ],
  ['calibrate', 2, () => folderWith().run('calibrate -o -').bytes],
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
        threshold: 0.1,
        includeAA: true,
      })
    : width * height;
  if (count === 0) return 0;
  mkdirSync(IS_UPDATING ? REFERENCES : FAILURES, { recursive: true });
  writeFileSync(IS_UPDATING ? path : join(FAILURES, `${name}.actual.png`), toPng(actual, DPI));
  if (!IS_UPDATING && isComparable)
    writeFileSync(join(FAILURES, `${name}.diff.png`), toPng({ width, height, data: diff }, DPI));
  return IS_UPDATING ? 0 : count;
}

test.each(cases)(
  '%s looks like its reference, and keeps inside the margin',
  async (name, pages, make) => {
    const pictures = await picturesOf(await make(), DPI);
    expect(pictures).toHaveLength(pages);
    const differing = pictures.map((picture, at) => differingPixels(`${name}-${at + 1}`, picture));
    expect(
      differing,
      'see out/snapshot-failures; `npm run test:update` accepts the new pages',
    ).toEqual(pictures.map(() => 0));

    const margin = name === 'calibrate' ? 0 : 6.35;
    for (const { sides, ends, pixel } of pictures.map((picture) => bareEdges(picture, DPI))) {
      expect(Math.min(sides, ends)).toBeGreaterThanOrEqual(margin - pixel);
    }
  },
);

test('no reference is orphaned', () => {
  const wanted = cases.flatMap(([name, pages]) =>
    Array.from({ length: pages }, (_, at) => `${name}-${at + 1}.png`),
  );
  const orphans = () => readdirSync(REFERENCES).filter((file) => !wanted.includes(file));
  if (IS_UPDATING) for (const file of orphans()) rmSync(join(REFERENCES, file));
  expect(orphans()).toEqual([]);
});
