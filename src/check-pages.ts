// The one check on finished pages, for every piece: no missing glyph, and no clipped or tiny type
// or blurred picture without a note.
import { Refusal, type Finding } from './base/findings.js';
import { INCH, POINTS_PER_MM } from './base/lengths.js';
import { phrase, setting, type Phrase } from './base/phrase.js';
import type { KeyPath, Place } from './base/place.js';
import { namedCharacters, quote, series } from './base/wording.js';
import { casingOf, lower, upper } from './deck/casing.js';
import { isRecord } from './deck/overrides.js';
import type { Artwork } from './drawing/artwork.js';
import { TOLERANCE } from './drawing/geometry.js';
import { proofread } from './drawing/proofread.js';
import { SMALLEST_TYPE } from './drawing/text.js';
import type { CheckedDeck } from './format/schema.js';
import type { Printout } from './layout/printout.js';
import type { Tools } from './pieces/piece.js';

const LEAST_DPI = 100;

/** Gives the printout with the photos that were found on its pages. */
export function checkPages(
  printout: Printout,
  deck: CheckedDeck,
  cure: Phrase,
  note: Tools['note'],
): Printout {
  const { missing, sizes, clipped, photos } = proofread(printout.sets.flat(), printout.page);
  if (missing.size > 0) throw new Refusal('deck', missingFaults(missing, printout.piece, deck));
  if (clipped.size > 0) note(`the edge cuts off part of ${series([...clipped].map(quote))}`, cure);
  const small = [...sizes]
    .filter(([, size]) => size < SMALLEST_TYPE - TOLERANCE)
    .toSorted(([, a], [, b]) => a - b)
    // Rounded down, so that none seems to be 6 pt.
    .map(
      ([text, size]) =>
        `${quote(text)} at ${Math.floor(size * POINTS_PER_MM * 10 + TOLERANCE) / 10} pt`,
    );
  if (small.length > 0) note(`type under 6 pt is hard to read: ${series(small)}`, cure);
  const blurred = [...photos].flatMap(([{ name, size, isVector }, width]) => {
    const dpi = Math.round(size.width / (width / INCH));
    return dpi < LEAST_DPI && !isVector ? `${quote(name)} at ${dpi} dpi` : [];
  });
  if (blurred.length > 0)
    note(`a picture with few pixels looks blurred: ${series(blurred)}`, 'use a larger file');
  return { ...printout, photos };
}

/** What helps a piece that has no cure of its own. */
export function enlarging({ sizedBy }: Artwork): Phrase {
  return phrase`use a larger ${sizedBy?.[0] ?? setting('print.paper')}, or shorter text`;
}

/** A page doesn't know where its text was written, so each character is looked up in the deck. */
function missingFaults(missing: ReadonlySet<string>, piece: string, deck: CheckedDeck): Finding[] {
  const hint = phrase`name a font file that has it with ${setting('font')}, or take it out`;
  const faultFor = (text: string): Finding[] => {
    const own = [...new Set(text)].filter((character) => missing.has(character));
    return own.length > 0 ? [{ message: `no font has ${namedCharacters(own)}`, hint }] : [];
  };
  const faults = writtenTexts(piece, deck).flatMap(({ text, place }) =>
    faultFor(text).map((fault) => ({ ...fault, place })),
  );
  return faults.length > 0 ? faults : faultFor([...missing].join(''));
}

function writtenTexts(piece: string, deck: CheckedDeck): { text: string; place: Place }[] {
  const inFaces = deck.faces.map(({ choices, group, caption, back, place }) => {
    const text = choices.join('');
    const cased = [text, upper(text, casingOf(deck)), lower(text, casingOf(deck))];
    return { text: [...cased, group, caption, back].join(''), place };
  });
  const textOf = (value: unknown): string => {
    if (typeof value === 'string') return value;
    return Array.isArray(value) || isRecord(value) ? Object.values(value).map(textOf).join('') : '';
  };
  const inKey = (path: KeyPath, value: unknown) => ({
    text: textOf(value),
    place: deck.locate(path),
  });
  const own: unknown = Reflect.get(deck, piece);
  return [
    ...inFaces,
    inKey(['name'], deck.name),
    inKey(['players'], deck.players),
    ...Object.entries(deck.words ?? {}).map(([key, message]) => inKey(['words', key], message)),
    ...(Array.isArray(own)
      ? own.map((item, at) => inKey([piece, at], item))
      : [inKey([piece], own)]),
  ];
}
