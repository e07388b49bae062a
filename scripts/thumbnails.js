// The page's pictures of what it can make, cut from real sheets that the built core draws.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';

const DIST = join(import.meta.dirname, '../dist');
const PIXELS = { width: 240, height: 180 };
const BORDER = 12;
const REPRINT_TOP = 20;

/** As the page starts it. */
function fileOf(id) {
  const products = JSON.parse(readFileSync(join(DIST, '../src/page/products.json'), 'utf8'));
  const {
    title,
    file,
    sample,
    isSamplePictured: findPictures,
  } = products.find((one) => one.id === id);
  return { name: title, letters: sample, findPictures, ...file };
}

const pictured = (letter) => ({ letter, picture: letter });

/**
 * By each product's id: a deck, some of one piece, and the part of the A4 sheet to show, in
 * millimetres. That is the middle of the sheet, where a few pieces lie, unless it has a `top` or is a reprint.
 */
// prettier-ignore
const PICTURES = {
  'alphabet-runner': { only: ['A:hearts', 'N:spades'], width: 95, height: 71 },
  kidscrabble: { only: ['A', 'B', 'C', 'D', 'E', 'F'], piece: 'tiles', width: 73, height: 49 },
  flashcards: { deck: { letters: ['sun', 'frog'].map(pictured) }, width: 95, height: 71 },
  tiles: { deck: { letters: 's a t p i n', colour: 'teal' }, piece: 'tiles', width: 73, height: 49 },
  'name-mats': { deck: { letters: ['Anna'] }, piece: 'spell', width: 108, height: 77 },
  tracing: { deck: { letters: ['R'] }, settings: { trace: { layout: 'pages' } }, piece: 'trace', left: 10, top: 30, width: 100, height: 58 },
  'word-games': { deck: { ...fileOf('word-games'), name: 'Our words' }, settings: { players: ['Ann'] }, piece: 'bingo', top: 20, width: 196, height: 108 },
  tally: { piece: 'scores', left: 9, top: 14, width: 110, height: 80 },
  categories: { deck: fileOf('categories'), settings: { print: { perSheet: 4 } }, piece: 'scores', left: 9, top: 14, width: 94, height: 72 },
  'five-dice': { piece: 'scores', left: 9, top: 14, width: 110, height: 80 },
  'word-scores': { piece: 'scores', left: 9, top: 14, width: 110, height: 80 },
  'star-chart': { settings: { players: ['Ann', 'Ben', 'Cy', 'Dee', 'Eli', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit', 'Lou'] }, piece: 'scores', left: 9, top: 14, width: 110, height: 80 },
  'reward-chart': { settings: { players: ['Ada'] }, piece: 'scores', left: 9, top: 14, width: 150, height: 112 },
  survey: { deck: fileOf('survey'), piece: 'scores', left: 9, top: 48, width: 128, height: 94 },
  abc: { only: ['a', 'b'], width: 125, height: 88 },
  phonics: { only: ['s', 'ck', 'sh', 'ee', 'ay', 'ou'], piece: 'tiles', width: 73, height: 49 },
  cvc: { only: ['cat', 'sun'], width: 95, height: 71 },
  dolch: { only: ['the', 'said', 'was', 'who'], width: 132, height: 89 },
  numbers: { only: ['3', '7'], width: 125, height: 88 },
  sums: { deck: { sums: '3 + 4, 9 − 2, 2 × 5, 8 ÷ 4', cards: { size: '70x47mm' } }, width: 141, height: 95 },
  'printer-test': { left: 24, top: 0, width: 130, height: 78 },
  opened: { deck: { letters: [{ letter: 'mine', picture: 'open file folder' }], cards: { size: '80x60mm' } }, width: 81, height: 61 },
  icon: { deck: { letters: ['a'], vowels: ['a'] }, piece: 'tiles', width: 22, height: 22 },
};

async function sheetOf(id, { deck, only, piece = 'cards', settings: own, width }) {
  if (id === 'printer-test') return testSheet();
  const { loadDeck, parseDeck, renderSvg } = await import(
    pathToFileURL(join(DIST, 'index.js')).href
  );
  // A reprint runs across the top of the sheet, as far as its margin lets it.
  const margin = only && `${REPRINT_TOP}mm,${(210 - width) / 2}mm`;
  const settings = { print: { turn: false, margin }, tiles: { each: 1 }, ...own };
  const read = await (deck
    ? parseDeck(deck, { settings })
    : loadDeck(join(DIST, `../templates/${id}.yaml`), { settings }));
  const [svg] = await renderSvg(read, { pieces: [piece], only });
  return svg;
}

/** Only the command prints it. */
function testSheet() {
  const folder = mkdtempSync(join(tmpdir(), 'letterdeck-'));
  const words = ['calibrate', '--format', 'svg', '-o', folder, '--quiet'];
  const [path] = String(execFileSync(process.execPath, [join(DIST, 'cli.js'), ...words])).split(
    '\n',
  );
  const svg = readFileSync(path, 'utf8');
  rmSync(folder, { recursive: true });
  return svg;
}

/** At `scale` pixels to the millimetre. */
async function cutOut(id, scale) {
  const picture = PICTURES[id];
  const { only, width, height, left = (210 - width) / 2 } = picture;
  const { top = only ? REPRINT_TOP - 0.5 : (297 - height) / 2 } = picture;
  const frame = `width="${width * scale}" height="${height * scale}" viewBox="${left} ${top} ${width} ${height}"`;
  const svg = (await sheetOf(id, picture)).replace(/width="[^>]*viewBox="[^"]*"/, frame);
  return sharp(Buffer.from(svg)).flatten({ background: 'white' });
}

async function thumbnail(id) {
  const drawn = await cutOut(id, 5);
  if ((await sharp(await drawn.clone().png().toBuffer()).stats()).entropy < 0.2)
    throw new Error(`the picture of ${id} is blank`);
  const inside = { width: PIXELS.width - 2 * BORDER, height: PIXELS.height - 2 * BORDER };
  const sized =
    id === 'icon'
      ? drawn.resize(96)
      : drawn.resize({ ...inside, fit: 'contain', background: 'white' }).extend({
          top: BORDER,
          bottom: BORDER,
          left: BORDER,
          right: BORDER,
          background: 'white',
        });
  return [id, await addressOf(sized)];
}

async function addressOf(picture) {
  const bytes = await picture.webp({ quality: 78, smartSubsample: true }).toBuffer();
  return `data:image/webp;base64,${bytes.toString('base64')}`;
}

/** It stands in until the page has drawn that piece from a deck's own words. */
async function example([piece, address]) {
  const svg = decodeURIComponent(address.slice(address.indexOf(',') + 1));
  const drawn = sharp(Buffer.from(svg), { density: 300 }).flatten({ background: 'white' });
  return [`piece-${piece}`, await addressOf(drawn.resize(PIXELS))];
}

/** `examples` draws the pieces that a list can be made into. */
export async function thumbnails(examples) {
  const products = Promise.all(Object.keys(PICTURES).map(thumbnail));
  const pieces = Object.entries(await examples());
  return Object.fromEntries([...(await products), ...(await Promise.all(pieces.map(example)))]);
}

/** For a home screen, as a PNG. A phone may cut it to a circle, so the tile has white round it. */
export async function appIcon(side) {
  const border = Math.round(side / 12);
  const tile = (await cutOut('icon', 24)).resize(side - 2 * border);
  const edges = { top: border, bottom: border, left: border, right: border };
  return tile
    .extend({ ...edges, background: 'white' })
    .png({ palette: true })
    .toBuffer();
}
