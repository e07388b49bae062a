import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { pdfOf, picturesOf } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const source = (pdf) => Buffer.from(pdf).toString('latin1');

test('a PDF is vector, titled, embeds its fonts and asks not to be scaled', async () => {
  const pdf = await pdfOf('kidscrabble', 'tiles');
  for (const part of [
    '/PrintScaling /None',
    '/Duplex /Simplex',
    '(Kidscrabble: tiles)',
    '/FontFile2',
    '+Andika-Bold',
  ])
    expect(source(pdf)).toContain(part);
  expect(source(pdf)).not.toMatch(/\/Subtype \/Image|Helvetica/);
  expect((await readPdf(pdf))[0]).toMatchObject({
    width: expect.closeTo(210, 3),
    height: expect.closeTo(297, 3),
  });
});

test('every run gives the same bytes, from the command and from the API', async () => {
  const folder = folderWith();
  const [first, second] = [1, 2].map(() => folder.run('kit kidscrabble -o -').bytes);
  expect(first.equals(second)).toBe(true);
  expect(first.equals(await pdfOf('kidscrabble'))).toBe(true);
});

test.each([
  ['long', 'DuplexFlipLongEdge'],
  ['short', 'DuplexFlipShortEdge'],
])('duplex on the %s edge sets %s', async (flip, name) => {
  expect(
    source(await pdfOf({ letters: 'A B' }, 'tiles', { print: { backs: 'duplex', flip } })),
  ).toContain(`/Duplex /${name}`);
});

test('one file has bookmarks, and with duplex backs nothing lands behind a piece to be cut', async () => {
  const folder = folderWith();
  const { files } = JSON.parse(
    folder.run('kit alphabet-runner --backs duplex --players 3 -o game.pdf --json').stdout,
  );
  const pdf = folder.read('game.pdf');
  expect(source(pdf).match(/(?<=\/Title \()\w+(?=\))/g)).toEqual([
    'Cards',
    'Scores',
    'Rules',
    'Box',
  ]);

  const pages = await readPdf(pdf);
  const chapters = Object.fromEntries(
    files.map(({ piece, pages: count }) => [piece, pages.splice(0, count)]),
  );
  expect([pages.length, ...Object.values(chapters).map(({ length }) => length % 2)]).toEqual([
    0, 0, 0, 0, 0,
  ]);
  for (const piece of ['cards', 'scores', 'box']) {
    expect(chapters[piece].map(({ text }) => text !== '')).toEqual(
      chapters[piece].map((_, at) => at % 2 === 0),
    );
    expect(chapters[piece][1].paths.length > 0).toBe(piece === 'cards');
  }
  expect(chapters.rules[1].text).not.toBe('');
});

test('pictures are the very pages of the PDF, with their resolution recorded', async () => {
  const folder = folderWith();
  expect(folder.run('racks --format png --dpi 72').stdout).toBe(
    'out/kidscrabble/racks-1.png\nout/kidscrabble/racks-2.png\n',
  );
  for (const [at, page] of (await picturesOf(await pdfOf('kidscrabble', 'racks'), 72)).entries()) {
    const file = folder.read(`out/kidscrabble/racks-${at + 1}.png`);
    expect(PNG.sync.read(file).data.equals(page.data)).toBe(true);
    expect(file.readUInt32BE(file.indexOf('pHYs') + 4)).toBe(Math.round(72 / 0.0254));
  }
});

test('the printer test has true ladders, and its scales read the shift that cures the drift', async () => {
  // A shifted back stands in for a printer that puts its second side 2 mm right and 3 mm up.
  const [front, back] = await readPdf(
    folderWith().run('calibrate --back-shift 2mm,-3mm -o -').bytes,
  );
  const bars = front.lines.filter(
    ({ width, height, y }) => Math.abs(width - 4.4) < 0.01 && height < 0.01 && y < 20,
  );
  expect(bars.map(({ y }) => y - 0.2)).toEqual(
    Array.from({ length: 18 }, (_, at) => expect.closeTo(at + 1, 2)),
  );

  const reading = (axis, other, middle) => {
    const tick = back.lines.findIndex(
      (line) =>
        Math.abs(line[axis] - middle) < 0.01 && line[other === 'y' ? 'width' : 'height'] < 0.01,
    );
    const end = back.lines[tick + 2];
    const distance = (text) =>
      Math.hypot(text.x + text.width / 2 - end.x, text.y + text.height / 2 - end.y);
    return back.texts.toSorted((a, b) => distance(a) - distance(b))[0].text;
  };
  expect([reading('x', 'y', 105), reading('y', 'x', 148.5)]).toEqual(['-2', '3']);
});

test('every stream is what it says, packed or not, as strict readers need', async () => {
  const pdf = (await pdfOf('alphabet-runner', 'cards', { print: { sets: 2 } })).toString('latin1');
  const streams = [...pdf.matchAll(/ obj\n((?:(?!endobj)[^])*?)\nstream\n([^]*?)\nendstream/g)];
  const packed = streams.filter(([, dictionary]) => dictionary.includes('/FlateDecode'));
  expect(packed.length).toBeGreaterThan(0);
  expect(packed.length).toBeLessThan(streams.length);
  for (const [, , bytes] of packed)
    expect(inflateSync(Buffer.from(bytes, 'latin1'))).not.toHaveLength(0);
});
