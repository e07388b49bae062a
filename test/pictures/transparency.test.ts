// What is transparent in a user's picture stays so.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { channelsOf } from '../../src/base/colour.js';
import { group } from '../../src/drawing/drawing.js';
import { rectangle } from '../../src/drawing/shapes.js';
import { toPdf } from '../../src/export/pdf.js';
import { openPhoto } from '../../src/node/photos.js';
import { folderWith } from '../support/cli.js';
import { LOGO_ALPHAS, alphasIn, alphasOf, drawing, logoSvg } from '../support/photos.js';
import { picturesOf } from '../support/print.js';
import { zipped } from '../support/workbook.js';

const logo = () => sharp(logoSvg());
const listWith = (name, bytes) => ({ [name]: bytes, 'a.csv': `Word,Picture\nsun,${name}` });
const printed = (name, bytes) => folderWith(listWith(name, bytes)).run('cards a.csv -o -').bytes;

/** A page that is all one colour, and then all the picture. */
async function onGround(bytes, fill, dpi) {
  const photo = await openPhoto('logo', async () => bytes);
  const box = { x: 0, y: 0, width: 38.1, height: 25.4 };
  const art = group({}, rectangle(box, { fill }), { kind: 'image', photo, box });
  const printout = { page: box, photos: new Map([[photo, box.width]]) };
  const pdf = await toPdf({ title: 'Logo', pages: [{ drawing: art, printout }] });
  return (await picturesOf(pdf, dpi))[0];
}

test.each([
  ['a.png', () => logo().png().toBuffer()],
  ['palette.png', () => logo().png({ palette: true }).toBuffer()],
  ['deep.png', () => logo().toColourspace('rgb16').png({ progressive: true }).toBuffer()],
  ['grey.png', () => logo().toColourspace('b-w').png().toBuffer()],
  ['a.webp', () => logo().webp().toBuffer()],
  ['a.svg', async () => logoSvg()],
  ['filter.svg', async () => logoSvg('<filter id="a"/>')],
])('%s has its alpha in the PDF', async (name, make) => {
  expect(alphasIn(printed(name, await make()))).toEqual([LOGO_ALPHAS]);
});

test('a dark ground shows through, in full and by half', async () => {
  const { data, width } = await onGround(await logo().png().toBuffer(), '#102040', 100);
  const colours = [0.52, 0.25, 0.75].flatMap((share) => {
    const at = (50 * width + Math.round(width * share)) * 4;
    return [...data.subarray(at, at + 3)];
  });
  const wanted = ['#102040', '#e6be46', '#7b6f43'].flatMap(channelsOf);
  expect(colours).toEqual(wanted.map((level) => expect.closeTo(level, -0.7)));
});

test.each([72, 300, 900])('on its own colour, a logo has no fringe at %i dpi', async (dpi) => {
  const { data } = await onGround(await logo().png().toBuffer(), '#e6be46', dpi);
  const gold = [...channelsOf('#e6be46'), 255];
  const worst = data.reduce((most, level, at) => Math.max(most, Math.abs(level - gold[at % 4])), 0);
  expect(worst).toBeLessThan(8);
});

test('an SVG page and the files that init unpacks keep it', async () => {
  const folder = folderWith({
    'a.zip': zipped(listWith('a.webp', await logo().webp().toBuffer())),
  });
  folder.run('cards a.zip --format svg -o pages');
  const page = String(folder.read(folder.files().find((name) => name.endsWith('.svg'))));
  expect(await alphasOf(Buffer.from(/base64,([^"]+)/.exec(page)[1], 'base64'))).toEqual(
    LOGO_ALPHAS,
  );
  folder.run('init a.zip b.yaml');
  expect(await alphasOf(folder.read('b-files/1-a.png'))).toEqual(LOGO_ALPHAS);
});

test('alpha that hides nothing changes nothing', async () => {
  const plain = await drawing().png().toBuffer();
  const withAlpha = await sharp(plain).ensureAlpha().png().toBuffer();
  expect(printed('a.png', withAlpha).equals(printed('a.png', plain))).toBe(true);
  expect(alphasIn(printed('a.svg', logoSvg('<rect width="1200" height="800"/>')))).toEqual([]);
});
