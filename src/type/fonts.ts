// Opens the built-in fonts as they are needed, and tries out a user's font before trusting it.
import { create, type Font } from 'fontkit';
import { DiagnosticError, warningAt, type Diagnostic } from '../base/diagnostics.js';
import { baseOf } from '../base/languages.js';
import { lazy, memoize } from '../base/memoize.js';
import { fontError, type World } from '../base/world.js';
import { BOLD, REGULAR, builtInFiles, type FontFile } from './font-files.js';
import { scriptCharactersIn, scriptFontsFor, type ScriptChoice } from './script-fonts.js';
import { Typeface, type Fonts, type LazyFont } from './typeface.js';

/** Fonts know languages by tags of their own, and use them to choose local forms such as Serbian б. */
// prettier-ignore
const TAGS: Record<string, string> = {
  ar: 'ARA', az: 'AZE', ba: 'BSH', be: 'BEL', bg: 'BGR', ca: 'CAT', ckb: 'KUR', cs: 'CSY',
  cv: 'CHU', cy: 'WEL', da: 'DAN', de: 'DEU', el: 'ELL', es: 'ESP', et: 'ETI', fa: 'FAR',
  fi: 'FIN', fr: 'FRA', ga: 'IRI', he: 'IWR', hi: 'HIN', hr: 'HRV', hu: 'HUN', id: 'IND',
  is: 'ISL', it: 'ITA', ja: 'JAN', kk: 'KAZ', ko: 'KOR', ks: 'KSH', ku: 'KUR', lt: 'LTH',
  lv: 'LVI', mh: 'MAH', mk: 'MKD', mr: 'MAR', nb: 'NOR', ne: 'NEP', nl: 'NLD', nv: 'NAV',
  pl: 'PLK', ps: 'PAS', pt: 'PTG', ro: 'ROM', ru: 'RUS', sd: 'SND', sk: 'SKY', sl: 'SLV',
  sq: 'SQI', sr: 'SRB', sv: 'SVE', tr: 'TRK', tt: 'TAT', ug: 'UYG', uk: 'UKR', ur: 'URD',
  vi: 'VIT', yi: 'JII', zh: 'ZHS',
};

const GLYPHS_TRIED = 500;

/** Kept from run to run, with the words that they have shaped. */
const builtInFonts = memoize((load: World['builtInFont']) => {
  const lazily = (file: FontFile): LazyFont => lazy(() => firstFont(load(...file)));
  return memoize((weight: number) => {
    const { chain, reserves } = builtInFiles(weight);
    const sources = { chain: chain.map(lazily), reserves: reserves.map(lazily) };
    return {
      sources,
      typeface: memoize((language?: string) => new Typeface({ ...sources, language })),
    };
  });
});

export interface FontChoice extends ScriptChoice {
  /** The user's own. It leads for the game's letters, and fills gaps in names and titles. */
  readonly font?: string;
  /** The language of the game's letters, if that is another. */
  readonly alphabet?: string;
}

/** `text` is all that may be printed, so that the fonts for its scripts can be fetched beforehand. */
export async function loadFonts(
  world: World,
  choice: FontChoice,
  warn: (warning: Diagnostic) => void,
  text = '',
): Promise<Fonts> {
  const { font: name, language, alphabet = language } = choice;
  const font =
    name === undefined ? undefined : openUserFont(await world.userFont(name), name, warn);
  const lacked = scriptCharactersIn(text).filter(
    (character) => !font?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
  );
  const scripts = await scriptFontsFor(lacked, choice, world, warn);
  const typeface = (weight: number, tag: string | undefined, isOwnFirst = false) => {
    const builtIn = builtInFonts(world.builtInFont)(weight);
    if (!font && !scripts) return builtIn.typeface(tag);
    const { chain, reserves } = builtIn.sources;
    const own = font ? [() => font] : [];
    return new Typeface({
      chain: isOwnFirst ? [...own, ...chain] : [...chain, ...own],
      reserves,
      scripts: scripts?.(weight),
      language: tag,
    });
  };
  return {
    face: typeface(BOLD, fontTagOf(alphabet), true),
    light: typeface(REGULAR, fontTagOf(alphabet), true),
    bold: typeface(BOLD, fontTagOf(language)),
    regular: typeface(REGULAR, fontTagOf(language)),
  };
}

function firstFont(bytes: Uint8Array): Font {
  const opened = create(bytes);
  const font = 'fonts' in opened ? opened.fonts[0] : opened;
  if (!font) throw new Error('an empty collection');
  return font;
}

function openUserFont(bytes: Uint8Array, name: string, warn: (warning: Diagnostic) => void): Font {
  try {
    const opened = firstFont(bytes);
    if (opened.type === 'WOFF2')
      throw fontError(name, 'it is WOFF2; use its TTF, OTF or WOFF form');
    if (['COLR', 'sbix', 'CBDT'].some((table) => hasTable(opened, table)))
      throw fontError(name, 'it is a colour font; use a plain one');
    if (hasTable(opened, 'CFF2'))
      throw fontError(name, 'its CFF2 outlines are not supported; use its TTF or a static OTF');
    const font = inBold(opened);
    validateFont(font);
    if (forbidsEmbedding(font)) {
      const message = 'its maker has marked it as not to be embedded, and a PDF embeds it';
      const hint = 'check its licence before you share the file';
      warn(warningAt('font', { source: name }, message, hint));
    }
    if (String.fromCharCode(...bytes.subarray(0, 4)) === 'ttcf') {
      const message = `used the first font of the collection, ${opened.fullName ?? 'unnamed'}`;
      warn(warningAt('font', { source: name }, message));
    }
    return font;
  } catch (error) {
    if (error instanceof DiagnosticError) throw error;
    throw fontError(name, 'it is damaged, or not a TTF, OTF, WOFF or TTC file');
  }
}

/** A variable font's default may be its thinnest, as Montserrat's is. */
function inBold(font: Font): Font {
  const axis = font.variationAxes['wght'];
  if (!axis || !hasTable(font, 'gvar')) return font;
  return font.getVariation({ wght: Math.min(axis.max, Math.max(axis.min, BOLD)) });
}

function forbidsEmbedding(font: Font): boolean {
  if (!hasTable(font, 'OS/2')) return false;
  const { noEmbedding, viewOnly, editable, bitmapOnly } = font['OS/2'].fsType;
  // Where several permissions are set, the freest holds.
  return bitmapOnly || (noEmbedding && !viewOnly && !editable);
}

function hasTable(font: Font, tag: string): boolean {
  const directory: unknown = Reflect.get(font, 'directory');
  return (
    typeof directory === 'object' && directory !== null && tag in Reflect.get(directory, 'tables')
  );
}

/** fontkit reads lazily, so a damaged font would otherwise fail cryptically as the PDF is closed. */
function validateFont(font: Font): void {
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

function fontTagOf(language: string | undefined): string | undefined {
  return language && TAGS[baseOf(language)];
}
