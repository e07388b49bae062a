// Shares out the files that the page prints with: a few go in the page, and the rest in parts, as src/page/parts.ts reads them.
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import crc32 from 'crc-32';

/**
 * A file is in the first part that matches its path, and a site fetches them in this order: first
 * those that change with most releases. They are few and large, so that a request tells nothing of a list's words.
 */
// prettier-ignore
const PARTS = [
  ['readers', 'the reader for that kind of list', /^readers\.js$/],
  ['languages', 'the translations', /^languages\//],
  ['pictures', 'the pictures', /^(pictures\.jsonl|shelves\.json)$/],
  ['sounds', 'the English dictionary', /^sounds\.txt$/],
  ['alphabets', 'the fonts for those letters', /(-ext|vietnamese|cyrillic|greek)-\d00-|^fonts\/(index|signs)/],
  ['japanese', 'the Japanese font', /^fonts\/japanese/],
  ['korean', 'the Korean font', /^fonts\/korean/],
  ['simplified', 'the simplified Chinese font', /^fonts\/simplified/],
  ['traditional', 'the traditional Chinese font', /^fonts\/traditional/],
  ['scripts', 'the fonts for that script', /^fonts\/|-(arabic|hebrew)-\d00-|\.ttf$/],
];

export const shortHash = (content) =>
  createHash('sha256').update(content).digest('hex').slice(0, 16);

function partOf([name, about], files) {
  const bytes = Buffer.concat(files.map(([, one]) => one));
  let end = 0;
  const spans = Object.fromEntries(files.map(([path, one]) => [path, [end, (end += one.length)]]));
  const file = `letterdeck-${name}-${shortHash(bytes)}.bin`;
  return { bytes, part: { about, file, size: bytes.length, crc: crc32.buf(bytes), spans } };
}

/** Takes each file as its path and its contents. Those in no part are `packed`, as src/page/packed.ts reads them. */
export async function shareOut(files) {
  const deflated = await Promise.all(
    files.map(async ([path, contents]) => [path, await promisify(deflateRaw)(contents)]),
  );
  const filesOf = (part) =>
    deflated.filter(([path]) => PARTS.find(([, , paths]) => paths.test(path)) === part);
  return {
    packed: Object.fromEntries(filesOf().map(([path, bytes]) => [path, bytes.toString('base64')])),
    parts: PARTS.map((part) => partOf(part, filesOf(part))),
  };
}
