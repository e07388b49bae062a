// Cuts the fonts of the scripts that Andika lacks down to what learners need, as plain TTFs.
// src/type/script-fonts.ts reads them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'fontkit';
import subsetFont from 'subset-font';

const ROOT = join(import.meta.dirname, '..');
const read = (...path) => readFileSync(join(ROOT, 'node_modules', ...path));

/** Each has a regular and a bold. Thai children learn the letters with loops. */
const ALPHABETS = {
  devanagari: 'devanagari',
  gurmukhi: 'gurmukhi',
  gujarati: 'gujarati',
  tamil: 'tamil',
  bengali: 'bengali',
  thai: 'thai-looped',
};

/** Letterlike signs, arrows, operators, shapes, and boxes with their ticks. */
const SIGNS =
  /[\u2102-\u213f\u2190-\u2199\u21a6\u21c4\u21cc\u21d0-\u21d5\u2200-\u22ff\u2300\u2308-\u2312\u25a0-\u25ff\u2605\u2606\u2610-\u2612\u2713\u2715\u2717\u27c2\u27e8\u27e9\u27f5-\u27fa\u2a7d\u2a7e\u2b1f-\u2b22]/u;
const SIGN_FILES = [
  ['noto-sans-math', 'latin'],
  ['noto-sans-symbols-2', 'symbols'],
];

/** One weight serves for large letters and for captions. Any bolder, and dense characters clog. */
const HAN_WEIGHT = 600;
/** Punctuation, units, Roman numerals, numbers in rings, and letters and digits of full width. */
const WITH_HAN =
  /[\u203b\u2103\u2109\u2160-\u216b\u2460-\u2473\u3000-\u3020\u30fb\u338e-\u33a5\uff01-\uff5e\uffe5\uffe6]/u;
/** Fontsource numbers its slices so that the commonest characters come last. */
const isCommon = (slice, from) => Number(slice) >= from;

/** The characters in some rows of a national standard, by way of its encoding. */
function rowsOf(encoding, first, last) {
  const decoder = new TextDecoder(encoding);
  const cells = Array.from({ length: 0xbf }, (_, at) => 0x40 + at);
  const own = encoding === 'big5' ? cells : cells.filter((cell) => cell > 0xa0);
  const rows = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const all = rows.flatMap((row) => own.map((cell) => decoder.decode(Uint8Array.of(row, cell))));
  return new Set(all.filter((text) => /^[\p{sc=Han}\p{sc=Hangul}]$/u.test(text)));
}

/** By each font's name: its package, and whether it keeps a character of one of that's slices. */
function hanFonts() {
  const gb2312 = rowsOf('gbk', 0xb0, 0xf7);
  const big5 = rowsOf('big5', 0xa4, 0xc6);
  const rarerBig5 = rowsOf('big5', 0xc9, 0xf9);
  const jis = rowsOf('euc-jp', 0xb0, 0xcf);
  const rarerJis = rowsOf('euc-jp', 0xd0, 0xf4);
  const hanja = rowsOf('euc-kr', 0xca, 0xfd);
  // Written Cantonese, and Jōyō kanji that came after the standard.
  const cantonese = '嘅咗喺啲嘢冇佢哋嚟噉嗰咁唔嘞啱攞搵睇瞓餸裏着綫衞';
  const joyo = '𠮟塡剝頰';
  return {
    simplified: { code: 'sc', keeps: (one) => gb2312.has(one) || '啰瞭镕'.includes(one) },
    traditional: {
      code: 'tc',
      keeps: (one, slice) =>
        big5.has(one) ||
        (rarerBig5.has(one) && isCommon(slice, 104)) ||
        cantonese.includes(one) ||
        /[\u02c7\u02ca\u02cb\u02d9\u3105-\u312f]/u.test(one),
    },
    japanese: {
      code: 'jp',
      keeps: (one) =>
        jis.has(one) ||
        rarerJis.has(one) ||
        joyo.includes(one) ||
        /[\u3041-\u30ff\uff61-\uff9f]/u.test(one),
    },
    korean: {
      code: 'kr',
      keeps: (one) =>
        /[\u3131-\u318e\uac00-\ud7a3]/u.test(one) ||
        // The common hanja are those that its neighbours need too.
        (hanja.has(one) &&
          big5.has(one) &&
          (jis.has(one) || (rarerJis.has(one) && !gb2312.has(one)))),
    },
  };
}

const charactersOf = (font) =>
  create(font)
    .characterSet.filter((code) => code > 0x2c0 && code !== 0xffff)
    .map((code) => String.fromCodePoint(code));

function charactersIn(ranges) {
  return ranges.split(',').flatMap((range) => {
    const [first, last = first] = range.match(/[\da-f]+/gi).map((hex) => Number.parseInt(hex, 16));
    return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at));
  });
}

const TTF = { targetFormat: 'sfnt', noHinting: true };
/** Such characters stand side by side, each as it is. */
const UNSHAPED = { ...TTF, dropTables: ['GSUB', 'GPOS', 'GDEF', 'BASE', 'STAT', 'vhea', 'vmtx'] };

const staticFile = (family, subset, weight) =>
  read(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`);

/** Each part of each font, with its regular and its bold, or with one file for both. */
async function* parts() {
  for (const [name, family] of Object.entries(ALPHABETS)) {
    const whole = (weight) =>
      subsetFont(staticFile(`noto-sans-${family}`, name, weight), '', {
        ...TTF,
        keepAllGlyphs: true,
      });
    yield { name, files: [await whole(400), await whole(700)] };
  }
  for (const [name, { code, keeps }] of Object.entries(hanFonts())) {
    const folder = `@fontsource-variable/noto-sans-${code}`;
    for (const [key, ranges] of Object.entries(JSON.parse(read(folder, 'unicode.json')))) {
      const [slice] = key.match(/\d+/) ?? [];
      const kept = charactersIn(ranges).filter((one) => keeps(one, slice) || WITH_HAN.test(one));
      if (!slice || kept.length === 0) continue;
      const file = read(folder, `files/noto-sans-${code}-${slice}-wght-normal.woff2`);
      const options = { ...UNSHAPED, variationAxes: { wght: HAN_WEIGHT } };
      yield { name, files: [await subsetFont(file, kept.join(''), options)] };
    }
  }
  const taken = new Set();
  for (const [family, subset] of SIGN_FILES) {
    const file = staticFile(family, subset, 400);
    const kept = charactersOf(file).filter((one) => SIGNS.test(one) && !taken.has(one));
    for (const one of kept) taken.add(one);
    yield { name: 'signs', files: [await subsetFont(file, kept.join(''), UNSHAPED)] };
  }
}

export const FONT_PACKAGES = [
  ...Object.values(ALPHABETS).map((family) => `@fontsource/noto-sans-${family}`),
  ...['sc', 'tc', 'jp', 'kr'].map((code) => `@fontsource-variable/noto-sans-${code}`),
  ...SIGN_FILES.map(([family]) => `@fontsource/${family}`),
];

/** Each file's bytes by its name, with an index of the characters that each has. */
export async function scriptFonts() {
  const index = {};
  const all = new Map();
  for await (const { name, files } of parts()) {
    index[name] ??= [];
    const names = files.map((_, at) => `${name}-${index[name].length}${at > 0 ? '-bold' : ''}.ttf`);
    for (const [at, file] of files.entries()) all.set(names[at], file);
    index[name].push({ characters: charactersOf(files[0]).join(''), files: names });
  }
  return all.set('index.json', JSON.stringify(index));
}
