// Users' text, as typed or pasted.

/** Direction marks, zero-width spaces, soft hyphens and stray byte-order marks. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

export function cleanText(text: string): string {
  return text.replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** Characters as a reader counts them: a letter with its accents is one. */
export function characters(text: string): string[] {
  return text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

export function splitOn(separator: RegExp, text: string): string[] {
  return text.split(separator).map(cleanText).filter(Boolean);
}
