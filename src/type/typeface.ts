// Text in, positioned glyphs out. What is measured here is exactly what is painted.
import bidiFactory from 'bidi-js';
import type { Font, Glyph } from 'fontkit';
import { hasRightToLeft, withoutDirectionMarks } from '../base/direction.js';
import { aroundEmoji, isEmoji } from '../base/emoji.js';
import { lazy, memoize } from '../base/memoize.js';
import { IN_LINE, type Emoji } from '../base/picture.js';
import { characters, onOneLine } from '../base/text.js';
import { inLine, inkOf, type Glyphs, type PlacedGlyph } from '../drawing/glyphs.js';
import { shapeRun } from './shaping.js';

interface Run {
  /** In reading order: shaping reverses it. */
  readonly text: string;
  readonly isRightToLeft: boolean;
}

const bidi = lazy(() => bidiFactory());

/** A font that is opened when first needed. */
export type LazyFont = () => Font;

export interface Fonts {
  /** For the letters of the game. */
  readonly face: Typeface;
  /** For those letters where they stand second. A user's font has only the one weight. */
  readonly light: Typeface;
  readonly bold: Typeface;
  readonly regular: Typeface;
}

/** They steer shaping, and need no glyph. */
const JOINERS = /\p{Join_Control}|\p{Variation_Selector}/u;
/** Andika has some of these, in its own weight. */
const SIGN = /[\u02c0-\u02ff\u2000-\u2bff]/;
/** Enough for the largest deck. */
const WORDS_KEPT = 20_000;
/** Thousands of longer words than any language has would fill the memory. */
const LONG_WORD = 41;
const LONG_TEXTS_KEPT = 100;
const ACCENT_GAP = 0.05;
/** Andika's hyphens all but touch, so that the two before a flag would pass for one dash. */
const HYPHEN_GAP = 0.09;

export interface Sources {
  /** Each character comes from the first that has it. */
  readonly chain: readonly LazyFont[];
  /** Come after those, and after the emoji. */
  readonly reserves: readonly LazyFont[];
  /** The fonts of other scripts that have a character. For a sign they come last, and else first. */
  readonly scripts?: (character: string) => readonly LazyFont[];
  readonly emoji?: ReadonlyMap<string, Emoji>;
  /** By the fonts' own tag for it. */
  readonly language?: string;
}

/** All that wrapping and fitting need of a typeface. */
export type Shaper = Pick<Typeface, 'shape' | 'capHeight'>;

export class Typeface {
  readonly #sources: Sources;
  readonly #fonts: readonly LazyFont[];

  constructor(sources: Sources) {
    this.#sources = sources;
    this.#fonts = [...sources.chain, ...sources.reserves];
  }

  withEmoji(emoji: ReadonlyMap<string, Emoji>): Typeface {
    return new Typeface({ ...this.#sources, emoji });
  }

  /** The characters that it would leave out, if it had those pictures. It shapes nothing. */
  lacks(text: string, pictures: ReadonlyMap<string, unknown>): string[] {
    const parts = aroundEmoji(text).flatMap((part, at) =>
      at % 2 === 0 ? Array.from(onOneLine(part)) : pictures.has(part) ? [] : part,
    );
    return [...new Set(parts)].filter((part) => !this.#fontFor(part));
  }

  /** The measured height of H, in ems. */
  get capHeight(): number {
    return -this.shape('H').ink.top;
  }

  /** Shaping is slow and words recur, so a line is put together from its words where it can be. */
  readonly shape = (text: string): Glyphs =>
    text.includes(' ') || text.includes('\n') ? this.#shapeLine(text) : this.#shapeWord(text);

  readonly #shapeLine = memoize((written: string): Glyphs => {
    // Where there is only one line, a typed break is a space.
    const text = onOneLine(written);
    const words = hasRightToLeft(text) ? [text] : text.split(/( )/).filter(Boolean);
    return words.length > 1 ? inLine(text, words.map(this.#shapeWord)) : this.#shapeWord(text);
  }, LONG_TEXTS_KEPT);

  readonly #shapeKept = memoize((word: string) => this.#shapeAfresh(word), WORDS_KEPT);
  readonly #shapeLong = memoize((word: string) => this.#shapeAfresh(word), LONG_TEXTS_KEPT);
  readonly #shapeWord = (word: string) =>
    word.length > LONG_WORD ? this.#shapeLong(word) : this.#shapeKept(word);

  #shapeAfresh(text: string): Glyphs {
    const placed: PlacedGlyph[] = [];
    const emoji: Glyphs['emoji'][number][] = [];
    const missing: string[] = [];
    let advance = 0;
    for (const run of directionalRuns(text).flatMap((whole) => this.#apartFromEmoji(whole))) {
      if ('kind' in run) {
        emoji.push({ picture: run, x: advance });
        advance += IN_LINE.side;
        continue;
      }
      let known = '';
      // An emoji is named whole, as its parts may each have a picture.
      for (const character of isEmoji(run.text) ? [run.text] : run.text) {
        if (/\p{Cc}/u.test(character) || !this.#fontFor(character)) missing.push(character);
        else known += character;
      }
      const spans = this.#spans(known);
      for (const span of run.isRightToLeft ? spans.toReversed() : spans) {
        const start = placed.length;
        advance = place(span, run, this.#sources.language, advance, placed);
        for (const accent of span.accents) this.#stack(accent, placed, start);
      }
    }
    return { text, missing, placed, emoji, advance, ink: inkOf(placed, emoji) };
  }

  /** In the order that they are seen. A sign that a font has, such as ™, stays text. */
  #apartFromEmoji(run: Run): (Run | Emoji)[] {
    const { chain, emoji } = this.#sources;
    const parts = aroundEmoji(run.text).map(
      (text, at) =>
        (at % 2 === 1 && !this.#fontFor(text, chain) && emoji?.get(text)) || { ...run, text },
    );
    return run.isRightToLeft ? parts.toReversed() : parts;
  }

  #fontsFor(character = ''): readonly LazyFont[] {
    const others = this.#sources.scripts?.(character) ?? [];
    if (others.length === 0) return this.#fonts;
    return SIGN.test(character) ? [...this.#fonts, ...others] : [...others, ...this.#fonts];
  }

  #fontFor(text: string, among?: readonly LazyFont[]): Font | undefined {
    const needed = Array.from(text).filter((character) => !JOINERS.test(character));
    const fonts = among ?? this.#fontsFor(needed.at(-1));
    const covers = (open: LazyFont) =>
      needed.every((character) => open().hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
    return fonts.find(covers)?.();
  }

  #spans(text: string): Span[] {
    const spans: Span[] = [];
    for (const character of characters(text)) {
      const last = spans.at(-1);
      const whole = JOINERS.test(character[0] ?? '') && last ? last.font : this.#fontFor(character);
      const [base = '', ...accents] = whole ? [character] : Array.from(character);
      const font = whole ?? this.#fontFor(base);
      if (!font) continue;
      if (whole && last?.font === font && last.accents.length === 0) last.text += base;
      else spans.push({ font, text: base, accents });
    }
    return spans;
  }

  /** Sets an accent from another font over or under the glyphs from `start` on. */
  #stack(accent: string, placed: PlacedGlyph[], start: number): void {
    const font = this.#fontFor(accent);
    if (!font || JOINERS.test(accent)) return;
    const mark = { font, glyph: font.glyphForCodePoint(accent.codePointAt(0) ?? 0), x: 0, y: 0 };
    const base = inkOf(placed.slice(start));
    const own = inkOf([mark]);
    const y =
      own.bottom < 0 ? base.top - ACCENT_GAP - own.bottom : base.bottom + ACCENT_GAP - own.top;
    placed.push({ ...mark, x: (base.left + base.right - own.left - own.right) / 2, y });
  }
}

/** Text that one font can shape, and any accents on it that the font lacks. */
interface Span {
  readonly font: Font;
  text: string;
  readonly accents: readonly string[];
}

function place(
  { font, text }: Span,
  { isRightToLeft }: Run,
  language: string | undefined,
  start: number,
  placed: PlacedGlyph[],
): number {
  const run = shapeRun(font, text, language, isRightToLeft);
  const { unitsPerEm } = font;
  let x = start;
  for (const [at, glyph] of run.glyphs.entries()) {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[at] ?? {};
    if (glyph.id !== 0)
      placed.push({
        font,
        glyph,
        x: x + xOffset / unitsPerEm,
        y: -yOffset / unitsPerEm,
      });
    x += xAdvance / unitsPerEm;
    if (isHyphen(glyph) && isHyphen(run.glyphs[at + 1])) x += HYPHEN_GAP;
  }
  return x;
}

function isHyphen(glyph: Glyph | undefined): boolean {
  return glyph?.codePoints[0] === 0x2d;
}

/** Each unit of a line from left to right on the page. One of an odd level runs from the right. */
export function visualOrderOf(text: string): { at: number; level: number }[] {
  if (!hasRightToLeft(text))
    return Array.from({ length: text.length }, (_, at) => ({ at, level: 0 }));
  const embedding = bidi().getEmbeddingLevels(text);
  const order = bidi().getReorderedIndices(text, embedding);
  return order.map((at) => ({ at, level: embedding.levels[at] ?? 0 }));
}

/** Runs of one direction, from left to right on the page. */
export function directionalRuns(text: string): Run[] {
  if (!hasRightToLeft(text)) return [{ text: withoutDirectionMarks(text), isRightToLeft: false }];
  const runs: { text: string; level: number }[] = [];
  for (const { at, level } of visualOrderOf(text)) {
    const unit = text.charAt(at);
    const last = runs.at(-1);
    const shown = level % 2 === 1 ? (bidi().getMirroredCharacter(unit) ?? unit) : unit;
    if (!last || last.level !== level) runs.push({ text: shown, level });
    else last.text = level % 2 === 1 ? shown + last.text : last.text + shown;
  }
  return runs.map((run) => ({
    text: withoutDirectionMarks(run.text),
    isRightToLeft: run.level % 2 === 1,
  }));
}
