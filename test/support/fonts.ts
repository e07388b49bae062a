// Makes a tiny TrueType font, for scripts that the built-in fonts lack.

const words = (...values) =>
  Buffer.from(values.flat().flatMap((value) => [(value >> 8) & 255, value & 255]));
const longs = (...values) => words(values.flatMap((value) => [value >>> 16, value]));
const zeros = (count) => Array(count).fill(0);

/** Each of `characters` is a solid block. */
export function blockFont(characters, moreTables = () => ({})) {
  const codes = Array.from(characters, (character) => character.codePointAt(0)).toSorted(
    (a, b) => a - b,
  );
  const count = codes.length + 1;
  const block = Buffer.concat([
    words(1, 50, 0, 550, 700, 3, 0),
    Buffer.from([1, 1, 1, 1]),
    words(50, 0, 500, 0, 0, 700, 0, -700),
  ]);
  const name = Buffer.from('Blocks', 'utf16le').swap16();
  const groups = codes.flatMap((code, at) => [code, code, at + 1]);
  const tables = {
    cmap: Buffer.concat([
      words(0, 1, 3, 10, 0, 12, 12, 0),
      longs(16 + groups.length * 4, 0, codes.length, ...groups),
    ]),
    glyf: Buffer.concat(Array(count).fill(block)),
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, zeros(8), 0, 0, 600, 700, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 800, -200, 0, 600, 0, 0, 600, 1, zeros(7), count),
    hmtx: words(zeros(count).flatMap(() => [600, 50])),
    loca: words(zeros(count + 1).map((_, at) => (at * block.length) / 2)),
    maxp: words(1, 0, count, 4, 1, zeros(11)),
    name: Buffer.concat([
      words(
        0,
        2,
        30,
        [6, 256].flatMap((id) => [3, 1, 0x409, id, name.length, 0]),
      ),
      name,
    ]),
    post: words(3, zeros(15)),
    ...moreTables(count),
  };
  let offset = 12 + 16 * Object.keys(tables).length;
  const directory = Object.entries(tables).flatMap(([tag, { length }]) => [
    Buffer.from(tag),
    longs(0, (offset += length) - length, length),
  ]);
  return Buffer.concat([
    words(1, 0, Object.keys(tables).length, 0, 0, 0),
    ...directory,
    ...Object.values(tables),
  ]);
}

/** Its blocks are 500 units wide at its default weight of 100, and 600 more at 700. */
export function variableFont(characters) {
  const fixed = (...values) => longs(...values.map((value) => value << 16));
  // One tuple at the axis's top, for every point: four corners and four phantom points.
  const deltas = Buffer.concat([
    Buffer.from([0, 0x47]),
    words(0, 0, 600, 600, 0, 600, 0, 0),
    Buffer.from([0x87, 0]),
  ]);
  const glyph = Buffer.concat([words(1, 10, deltas.length, 0xa000, 0x4000), deltas]);
  return blockFont(characters, (count) => {
    const start = 20 + 2 * (count + 1);
    const offsets = words(zeros(count + 1).map((_, at) => (at * glyph.length) / 2));
    return {
      fvar: Buffer.concat([
        words(1, 0, 16, 2, 1, 20, 0, 8),
        Buffer.from('wght'),
        fixed(100, 100, 700),
        words(0, 256),
      ]),
      gvar: Buffer.concat([
        words(1, 0, 1, 0),
        longs(start),
        words(count, 0),
        longs(start),
        offsets,
        ...Array(count).fill(glyph),
      ]),
    };
  });
}

/** An OS/2 table with the flags that say how a font may be embedded. */
export function embeddingRights(fsType) {
  return { 'OS/2': words(1, 600, 400, 5, fsType, zeros(38)) };
}

export function collectionOf(font) {
  const moved = Buffer.from(font);
  for (let at = 20; at < 12 + 16 * font.readUInt16BE(4); at += 16)
    moved.writeUInt32BE(font.readUInt32BE(at) + 16, at);
  return Buffer.concat([Buffer.from('ttcf'), longs(0x10000, 1, 16), moved]);
}

/** The names of those that a PDF embeds. */
export const fontsIn = (pdf) =>
  [
    ...new Set(
      Buffer.from(pdf)
        .toString('latin1')
        .match(/(?<=\/FontName \/\w{6}\+)[\w-]+/g),
    ),
  ].toSorted();
