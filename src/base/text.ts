// Users' text, as typed or pasted.

/** Direction marks, zero-width spaces, soft hyphens and stray byte-order marks. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Any spacing but one plain space: replacing those too is slow on a long line. */
const ODD_SPACING = /\s{2,}|[^\S ]/g;

const LINE_BREAK = /[\n\r\v\u2028\u2029]/;

export function cleanText(text: string): string {
  // A table may have a million such cells.
  if (/^[!-~]*$/.test(text)) return text;
  return text.replace(INVISIBLE, '').replace(ODD_SPACING, ' ').trim().normalize('NFC');
}

/** As `cleanText`, but it keeps the line breaks that were typed, each once. */
export function cleanLines(text: string): string {
  return LINE_BREAK.test(text) ? splitOn(LINE_BREAK, text).join('\n') : cleanText(text);
}

export function onOneLine(text: string): string {
  return text.replaceAll('\n', ' ');
}

/** Characters as a reader counts them: a letter with its accents is one, and so is an Indian conjunct such as प्रि. */
export function characters(text: string): string[] {
  return text.match(/\P{M}(?:[\u094d\u09cd\u0a4d\u0acd]\p{Lo}|\p{M})*|\p{M}+/gu) ?? [];
}

/** How many `characters` there are, without making a list that could run to millions. */
export function characterCount(text: string): number {
  return text
    .replace(/(?<!^)(?:[\u094d\u09cd\u0a4d\u0acd]\p{Lo}|\p{M})+/gu, '')
    .replace(/[\u{10000}-\u{10ffff}]/gu, '.').length;
}

/** Chinese, Japanese and Korean characters and their punctuation, which each fill a square. */
const FULL_WIDTH = /[\u3000-\ud7ff\uff00-\uff60]/g;

export function fullWidthCount(text: string): number {
  return text.match(FULL_WIDTH)?.length ?? 0;
}

/** Parts titles on one line. A comma in brackets is part of its title. */
export const TITLE_COMMA = /,(?![^()]{0,60}\))/;

export function splitOn(separator: RegExp, text: string): string[] {
  return text.split(separator).map(cleanText).filter(Boolean);
}

const LEVEL = '0123456789+-−=()nxyaik';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣʸᵃⁱᵏ';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ ₐᵢₖ';

/** Text that was set above or below the line, so that 10³ doesn't become 103. */
export function superOrSubscript(text: string, isRaised: boolean): string {
  // The ending of 1st or 2ème means the same on the line.
  if (/^(\p{L}{2,}|[eo]|\W*)$/u.test(text) && !/[-+−]/.test(text)) return text;
  const small = Array.from(text.trim(), (one) => (isRaised ? RAISED : LOWERED)[LEVEL.indexOf(one)]);
  const hasAll = small.every((one) => one?.trim());
  return text.replace(text.trim(), () =>
    hasAll ? small.join('') : `${isRaised ? '^' : '_'}(${text.trim()})`,
  );
}
