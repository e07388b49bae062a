// fontkit's shaping, mended where it differs from HarfBuzz's for the fonts that we ship.
import type { Font, GlyphRun } from 'fontkit';
import { memoizeWeak } from '../base/memoize.js';

const BENGALI = /[\u0980-\u09ff]/;
/** Those of Bengali, Gurmukhi and Gujarati. */
const VIRAMA = /[\u09cd\u0a4d\u0acd]/;

/** `language` is the font's own tag for it. */
export function shapeRun(
  font: Font,
  text: string,
  language: string | undefined,
  isRightToLeft: boolean,
): Pick<GlyphRun, 'glyphs' | 'positions'> {
  // Andika joins f and i, which a child should see apart.
  const layOut = (part: string, features = {}) =>
    font.layout(part, { liga: false, ...features }, null, language, isRightToLeft ? 'rtl' : 'ltr');
  if (VIRAMA.test(text)) attachMarksToLastPart(font);
  if (!BENGALI.test(text)) return layOut(text);
  // fontkit lets a conjunct join the syllable before it, as in লব্ধ and নির্ণয়, so the two are shaped apart.
  const parts = text.split(/(?<![\u09cd\u200c\u200d])(?=\p{L}\u09cd)/u);
  const runs = parts.map((part) => layOut(part, { init: false }));
  const glyphs = runs.flatMap((run) => run.glyphs);
  const positions = runs.flatMap((run) => run.positions);
  if (!/^[েৈ]$/.test(String.fromCodePoint(...(glyphs[0]?.codePoints ?? []))))
    return { glyphs, positions };
  // These vowels have a form for the start of a word, which fontkit would give them everywhere.
  const start = layOut(parts[0] ?? '');
  return {
    glyphs: [...start.glyphs.slice(0, 1), ...glyphs.slice(1)],
    positions: [...start.positions.slice(0, 1), ...positions.slice(1)],
  };
}

interface LayoutEngine {
  glyphInfos?: { isMultiplied: boolean; isMark: boolean; ligatureComponent: number | null }[];
  position(run: unknown): unknown;
}

/** A font may join two consonants only to part them again. A vowel under them then belongs to the second. */
const attachMarksToLastPart = memoizeWeak((font: Font): true => {
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- fontkit's types leave it out
  const { engine }: { engine?: LayoutEngine } = Reflect.get(font, '_layoutEngine');
  const position = engine?.position.bind(engine);
  if (engine && position)
    engine.position = (run) => {
      for (const glyph of engine.glyphInfos ?? [])
        if (glyph.isMultiplied && !glyph.isMark) glyph.ligatureComponent = 0;
      return position(run);
    };
  return true;
});
