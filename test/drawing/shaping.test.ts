// Holds the glyphs that we choose, and their places, to HarfBuzz's.
import { readFileSync } from 'node:fs';
import fontverter from 'fontverter';
import * as hb from 'harfbuzzjs';
import { expect, test } from 'vitest';
import { loadFonts } from '../../src/type/fonts.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { fixture } from '../support/print.js';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
const CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** Names have few of the harder clusters. */
const HARD_WORDS = {
  hi: 'निर्णय उद्धार स्त्री राष्ट्रीय चिह्न लड्डू ट्रक द्वार श्रृंखला कृष्ण ज़्यादा आँख दुःख रुपया रूप',
  pa: 'ਪ੍ਰੇਮ ਸ੍ਵਰ ਚੜ੍ਹਨਾ ਖੁੱਲ੍ਹਾ ਪੜ੍ਹੂ ਅੰਮ੍ਰਿਤ ਰ੍ਵ੍ਹ',
  gu: 'બુઢ્ઢું બુઠ્ઠું જુઠ્ઠું ચિઠ્ઠી ટટ્ટુ રૂપિયો હૃદય દ્વાર જી શ્રી',
  ta: 'ஸ்ரீ க்ஷேத்திரம் பௌர்ணமி கொக்கு டூ',
  bn: 'লব্ধ স্তব্ধ নির্ণয় নির্ভুল উন্মুক্ত স্বাস্থ্য রাষ্ট্র লক্ষ্মী উজ্জ্বল হৃদয় গুরু চাঁদ উৎসব মৌমাছি দৈর্ঘ্য',
  th: 'ป่า ปี่ ฟ้า ฎีกา กตัญญู ฐุ น้ำ ป้ำ กระเป๋า ศักดิ์ เก็บ',
};

/** The names of countries and languages, as Node has them, and those of a list of our own. */
function wordsOf(language, script, list) {
  const names = ['region', 'language'].flatMap((type) => {
    const named = new Intl.DisplayNames(language, { type, fallback: 'none' });
    return CODES.map((code) => named.of(type === 'region' ? code.toUpperCase() : code));
  });
  const own = list ? readFileSync(fixture(`scripts/${list}.csv`), 'utf8') : '';
  const word = RegExp(String.raw`(?:(?=[\p{L}\p{M}])\p{scx=${script}})+`, 'gu');
  return [...new Set([...names, own, HARD_WORDS[language]].join(' ').normalize('NFC').match(word))];
}

/** HarfBuzz's reading of the very file that one of our fonts came from. */
const references = new Map();
async function referenceFor(font) {
  if (!references.has(font)) {
    const bytes = await fontverter.convert(Buffer.from(font.stream.buffer), 'truetype');
    references.set(font, new hb.Font(new hb.Face(new hb.Blob(bytes))));
  }
  return references.get(font);
}

/** Each inked glyph as its id and its place, in thousandths of an em. */
async function shapedByHarfBuzz(text, font, language) {
  const buffer = new hb.Buffer();
  buffer.addText(text);
  buffer.setLanguage(language);
  buffer.guessSegmentProperties();
  hb.shape(await referenceFor(font), buffer, [hb.Feature.fromString('-liga')]);
  const positions = buffer.getGlyphPositions();
  let x = 0;
  const glyphs = buffer.getGlyphInfos().map(({ codepoint: id }, at) => {
    const { xAdvance, xOffset, yOffset } = positions[at];
    x += xAdvance;
    return { id, x: (x - xAdvance + xOffset) / font.unitsPerEm, y: -yOffset / font.unitsPerEm };
  });
  return { glyphs, advance: x / font.unitsPerEm };
}

/** Marks that share a place may be stored in either order. */
const listed = (glyphs) =>
  glyphs
    .map(({ id, x, y }) => `${id} at ${Math.round(x * 1000)}, ${Math.round(y * 1000) + 0}`)
    .toSorted();

test.each([
  ['hi', 'Devanagari', 'hindi'],
  ['mr', 'Devanagari'],
  ['ne', 'Devanagari'],
  ['pa', 'Gurmukhi', 'punjabi'],
  ['gu', 'Gujarati', 'gujarati'],
  ['ta', 'Tamil', 'tamil'],
  ['bn', 'Bengali', 'bengali'],
  ['th', 'Thai', 'thai'],
  ['ar', 'Arabic'],
  ['ur', 'Arabic', 'urdu'],
  ['fa', 'Arabic', 'urdu'],
  ['he', 'Hebrew'],
  ['el', 'Greek'],
  ['uk', 'Cyrillic'],
  ['de', 'Latin'],
  ['zh', 'Han', 'chinese'],
  ['zh-Hant', 'Han', 'traditional'],
  ['ja', 'Katakana', 'japanese'],
  ['ko', 'Hangul', 'korean'],
])('%s is shaped as HarfBuzz shapes it, in bold and in regular', async (language, script, list) => {
  const words = wordsOf(language, script, list);
  expect(words.length).toBeGreaterThan(300);
  const fonts = await loadFonts(diskWorld(), { language }, () => {}, words.join(''));
  const wrong = [];
  for (const typeface of [fonts.face, fonts.regular])
    for (const word of words) {
      const { placed, missing } = typeface.shape(word);
      // A word's characters may come from several parts of a font, which are shaped apart.
      const runs = [];
      if (new Set(placed.map(({ font }) => font)).size === 1)
        runs.push({ text: word, font: placed[0].font });
      else
        for (const [at, character] of Array.from(word).entries())
          if (runs.at(-1)?.font === placed[at].font) runs.at(-1).text += character;
          else runs.push({ text: character, font: placed[at].font });
      const expected = [];
      let start = 0;
      for (const { text, font } of runs) {
        const { glyphs, advance } = await shapedByHarfBuzz(text, font, language);
        expected.push(...glyphs.map((one) => ({ ...one, x: one.x + start })));
        start += advance;
      }
      const ours = listed(placed.map(({ glyph: { id }, x, y }) => ({ id, x, y })));
      if (missing.length > 0 || ours.join() !== listed(expected).join())
        wrong.push({ word, ours: ours.join('; '), theirs: listed(expected).join('; ') });
    }
  expect(wrong).toEqual([]);
});
