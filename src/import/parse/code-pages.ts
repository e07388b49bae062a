// Tells the old code pages apart, by which of them spells a real alphabet.
import { shareOf } from '../../base/shares.js';
import type { Proposal } from '../choose.js';
import { CODE_PAGES, COMMONEST } from './alphabets.js';
import { decodeAs } from './decode-as.js';

const USUAL = 'windows-1252';
const BYTES_SAMPLED = 20_000;
/** Each stray letter divides the odds by this, and each misspelling by its square. */
const PENALTY = 30;

/** What no language writes. Each match ends with, or is, the character to blame. */
const MISSPELLINGS = [
  // Signs that no list uses, and bytes that the code page lacks.
  /[\u0080-\u009f\ufffd\ue000-\uf8ff†‡‰ˆ˜¨¯´¸¤¦¬ƒˇ˘˙˚˛˝◊ﬁﬂ∂∏∫]/gu,
  // A sign in the middle of a word, or one that can't start or end it.
  /(?<=\p{L})[^\0-\x7f\p{L}\p{M}\s’‘·•×÷–—\u00ad\u200e\u200f…](?=\p{L})/gu,
  /[^\0-\x7f\p{L}\p{M}\s\p{Pi}\p{Pf}\p{Ps}\p{Pd}\p{Cf}¿¡…•°·×÷](?=\p{L})/gu,
  /(?<=\p{L})[^\0-\x7f\p{L}\p{M}\s\p{Pi}\p{Pf}\p{Pd}\p{Cf}…·•×÷²³®™©°]/gu,
  // A capital inside a word.
  /(?<=\p{Ll})(?![A-Z])\p{Lu}|(?<=\p{Lu})(?![A-Z])\p{Lu}(?=(?!ß)\p{Ll})/gu,
  /(?<=\p{Lu}{2})(?![a-zß])\p{Ll}/gu,
  // Two scripts in one word.
  /(?<=[a-z])(?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}(?=[a-z])/giu,
  // A Latin word in which every letter has an accent.
  /(?<!\p{L})(?:(?![a-z])\p{sc=Latin}){3,}(?!\p{L})/giu,
  // Icelandic has no word that starts with ð or ends with þ, as Turkish would seem to.
  /(?<!\p{L})ð(?=(?!ð)\p{L})|(?<=(?!þ)\p{L})þ(?![aáeéiíoóuúyæörvj])/giu,
  // A word with no vowel, or a final form out of place.
  /(?<!\p{L})[бвгджзйклмнпстфхцчшщβγδζθκλμνξπρστφχψ]{3,}(?!\p{L})/giu,
  /[ςךםןףץ](?=\p{L})|(?<=\p{L}{2})[σכמנצ](?![\p{L}\p{M}])|(?<!\p{L})[ьъы](?=\p{L})/gu,
];

/** Fair in Windows-1252, but also what Polish letters turn into there. */
const SUSPECT_SIGNS = /[£¥](?! ?\d)|[³¹]/;

export function proposeCodePages(bytes: Uint8Array): Proposal[] {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 200);
  const sample = bytes.subarray(start, start + BYTES_SAMPLED);
  const fits = Object.entries(CODE_PAGES).map(([encoding, alphabets]) => {
    const text = decodeAs(encoding, sample);
    return { encoding, text, ...fitOf(text, Object.values(alphabets)) };
  });
  const usual = fits.find(({ encoding }) => encoding === USUAL);
  if (!usual) return [];
  // A Western list may mix languages. Only a faultless rival, with enough to go on, can unseat it.
  const rivals = fits.filter(
    ({ faults, text, isTelling }) =>
      faults < usual.faults &&
      text !== usual.text &&
      (usual.isMisspelt || (faults < 1 && (isTelling || usual.faults < 1))),
  );
  return [usual, ...rivals].map(({ encoding, faults, likeness }) => ({
    options: { encoding },
    odds: likeness / PENALTY ** Math.min(faults, 100),
  }));
}

function fitOf(text: string, alphabets: readonly string[]) {
  const foreign = (text.match(/(?![a-zA-Zµºª])\p{L}/gu) ?? []).join('');
  const letters = [...new Set(foreign.replaceAll('İ', 'ı').toLowerCase())];
  const strays = Math.min(
    ...alphabets.map((alphabet) => letters.filter((one) => !alphabet.includes(one)).length),
  );
  const isLatin = !/\P{sc=Latin}/u.test(foreign);
  const hasWords = /\p{L}(?![a-zA-Z])\p{L}|(?![a-zA-Z])\p{L}\p{L}/u.test(text);
  // A few lone letters fit Cyrillic or Greek by chance, and more so beside A, B and C.
  const isChance = !isLatin && !hasWords && (letters.length < 5 || hasLoneLatinLetters(text));
  const misspellings = new Set(MISSPELLINGS.flatMap((pattern) => text.match(pattern) ?? [])).size;
  // Turkish turns into Ý, Ð and Þ there, but with none of the accents that Icelandic is full of.
  const seemsTurkish = /ý/i.test(text) && /[ðþ]/i.test(text) && !/[áéíóúæ]/i.test(text);
  const isSuspect = seemsTurkish || SUSPECT_SIGNS.test(text);
  const isMany = strays === 0 && letters.length > 5;
  const isWhole =
    isMany && alphabets.some((one) => Array.from(one).every((letter) => letters.includes(letter)));
  const common = (foreign.match(COMMONEST)?.length ?? 0) / (foreign.length || 1);
  return {
    faults: strays + 2 * misspellings + (isChance ? 1 : 0) + (isSuspect ? 0.5 : 0),
    isMisspelt: misspellings > 0,
    isTelling: hasWords || letters.length > 2,
    // Six letters of one alphabet and none of any other are no accident, nor is a whole alphabet.
    likeness:
      letters.length < 4 ? 1 : (isMany ? PENALTY : 1) * (isWhole ? 10 : 1) * (1 + common * 4),
  };
}

function hasLoneLatinLetters(text: string): boolean {
  const lone = text.match(/(?<!\p{L})\p{L}(?!\p{L})/gu) ?? [];
  return shareOf(lone, (letter) => letter <= 'z') > 0.06;
}
