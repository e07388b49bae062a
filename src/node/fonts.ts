// Opens the built-in fonts as they are needed, and tries out a user's font before trusting it.
import { readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { Refusal, fileFault, type Finding } from '../base/findings.js';
import { printable } from '../base/wording.js';
import { Typeface, type Fonts, type LazyFont } from '../drawing/typeface.js';
import { causeOf, codeOf } from './file-errors.js';

/** Fontsource splits each font by script. Andika is drawn for early readers, but has no Greek. */
const SUBSETS = {
  andika: ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext'],
  'noto-sans': ['greek', 'greek-ext', 'latin-ext', 'cyrillic-ext'],
};
const GLYPHS_TRIED = 500;

const BOLD = builtInChain(700);
const REGULAR = builtInChain(400);

/** The user's font leads for the game's letters, and is a last resort for names and titles. */
export function loadFonts(userFont: string | undefined, notice: (note: Finding) => void): Fonts {
  const font = userFont === undefined ? undefined : openUserFont(userFont, notice);
  const own = font ? [() => font] : [];
  const bold = new Typeface([...BOLD, ...own]);
  return {
    face: font ? new Typeface([...own, ...BOLD]) : bold,
    bold,
    regular: new Typeface([...REGULAR, ...own]),
  };
}

function builtInChain(weight: number): LazyFont[] {
  return Object.entries(SUBSETS).flatMap(([family, subsets]) =>
    subsets.map((subset) => {
      const file = `@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`;
      let font: Font | undefined;
      return () => (font ??= firstFont(readFileSync(createRequire(import.meta.url).resolve(file))));
    }),
  );
}

function firstFont(bytes: Uint8Array): Font {
  const opened = create(bytes);
  const font = 'fonts' in opened ? opened.fonts[0] : opened;
  if (!font) throw new Error('an empty collection');
  return font;
}

function openUserFont(path: string, notice: (note: Finding) => void): Font {
  const unusable = (cause: string) => fileFault(path, `this font can't be used: ${cause}`);
  try {
    if (!statSync(path).isFile()) throw unusable('it is not a file');
    const bytes = readFileSync(path);
    const font = firstFont(bytes);
    if (font.type === 'WOFF2') throw unusable('it is WOFF2; use its TTF, OTF or WOFF form');
    if (['COLR', 'sbix', 'CBDT'].some((table) => hasTable(font, table)))
      throw unusable('it is a colour font; use a plain one');
    tryOut(font);
    if (bytes.toString('latin1', 0, 4) === 'ttcf') {
      notice({
        place: { source: path },
        message: `used the first font of the collection, ${printable(font.fullName ?? 'unnamed')}`,
      });
    }
    return font;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw unusable(
      codeOf(error)?.match(/^E[A-Z]+$/)
        ? causeOf(error)
        : 'it is damaged, or not a TTF, OTF, WOFF or TTC file',
    );
  }
}

function hasTable(font: Font, tag: string): boolean {
  const directory: unknown = Reflect.get(font, 'directory');
  return (
    typeof directory === 'object' && directory !== null && tag in Reflect.get(directory, 'tables')
  );
}

/** fontkit reads lazily, so a damaged font would otherwise fail cryptically as the PDF is closed. */
function tryOut(font: Font): void {
  const step = Math.ceil(font.characterSet.length / GLYPHS_TRIED);
  const sample = font.characterSet.filter((code, at) => code < 128 || at % step === 0);
  const subset = font.createSubset();
  const glyphs = sample.map((code) => font.glyphForCodePoint(code));
  for (const glyph of glyphs) subset.includeGlyph(glyph);
  subset.encode();
  font.layout('Hamburg');
  const isWhole =
    font.unitsPerEm > 0 && font.ascent !== undefined && font.italicAngle !== undefined;
  if (!isWhole || glyphs.filter((glyph) => glyph.bbox.width > 0).length === 0)
    throw new Error('no outlines');
}
