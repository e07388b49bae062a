// Parts each word into its sounds: as the list says, or as the dictionary does. What neither settles is asked.
import { msg, setting } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { HYPHEN, SPLIT_DIGRAPH, partingOf, partsSpelling } from '../base/parting.js';
import { onOneLine } from '../base/text.js';
import { lettersIn } from '../words/alphabets.js';
import type { Dictionary } from '../words/dictionary.js';
import { isGrapheme, partWord } from '../words/graphemes.js';
import { choicesIn, spellingOf, type Face, type FaceParting } from './face.js';

/** Only English has a dictionary. */
export interface Speech {
  readonly language: string;
  readonly dictionary?: Dictionary;
}

/** One word of a face. `whole` is it without any hyphens that only part its sounds. */
type Parted = FaceParting & { readonly whole: string };

const LATIN_WORD = /(\p{sc=Latin}(?:['’]?[\p{sc=Latin}\p{M}])*(?:(?<=s)['’])?)/u;

export function withSounds(face: Face, speech: Speech): Face {
  if (face.choices.length === 0) return face;
  const written = spellingOf(face.choices, face.isSpaced);
  const pieces = written.split(/([ \n])/);
  const words = pieces.map((word) => parted(word, speech));
  const whole = words.map((word) => word.whole).join('');
  const own = whole === written ? face : { ...face, choices: choicesIn(whole) };
  const found = words.flatMap(({ parts }) => parts).map(onOneLine);
  const { doubt: first } = words.find((word) => word.doubt) ?? {};
  // That column is for all of its words.
  const forAll = `if it is ${partingOf(found)}, write that in a column headed Sounds`;
  const doubt = first && pieces.length > 1 ? { ...first, hint: forAll } : first;
  if (face.sounds === undefined) {
    const isSaid = whole !== written && !doubt;
    const sounds = isSaid ? partingOf(found) : undefined;
    // Until it is all settled, it stays as it was typed.
    return { ...(doubt ? face : own), sounds, parting: { parts: found, doubt } };
  }
  const parts = partsSpelling(onOneLine(whole), face.sounds);
  const message = `${quote(face.sounds)} doesn't spell ${quote(whole)}`;
  const hint = `keep every letter, with hyphens between the sounds, as in ${partingOf(found)}`;
  return { ...own, parting: parts ? { parts } : { parts: found, doubt: { message, hint } } };
}

function parted(word: string, speech: Speech): Parted {
  const { dictionary } = speech;
  if (/^[aeiou]-e$/i.test(word)) return { whole: word, parts: [word] };
  const between = word.split(HYPHEN);
  if (between.length < 2 || between[0] === '' || !/\p{L}/u.test(word) || /\d/.test(word))
    return asTyped(word, speech);
  if (/--|[aeiouy]_e|-$/i.test(word) || areSounds(between, speech)) return asParting(word, speech);

  const typed = asTyped(word, speech);
  const joined = between.join('');
  const isName = between.slice(1).some((part) => /^\p{Lu}\p{Ll}/u.test(part));
  if (isName || (dictionary && (dictionary.has(word) || !dictionary.has(joined)))) return typed;
  const message = `${quote(word)} could have a hyphen of its own, or be the sounds of ${quote(joined)}`;
  const hint = `write ${partingOf(typed.parts)} to keep the hyphen, or ${word}- for just those tiles`;
  return { ...typed, doubt: { message, hint } };
}

/** Whether each part spells one sound, and they don't rather make a word such as "ho-ho" or "A-Z". */
function areSounds(parts: readonly string[], { language, dictionary }: Speech): boolean {
  const isSyllable = (part: string) => /[aeiou]/i.test(part) && /[^aeiou]/i.test(part);
  if (parts.every(isSyllable) || /^\p{Lu}-\p{Lu}$/u.test(parts.join('-'))) return false;
  const isLetter = (part: string) => lettersIn(part, language).length === 1;
  const isAlike = (part: string) => /^[a-z]{2,3}$/i.test(part) && !isSyllable(part);
  return parts.every(
    (part) => isLetter(part) || (dictionary ? isGrapheme(part, dictionary) : isAlike(part)),
  );
}

function asTyped(word: string, speech: Speech): Parted {
  const { language, dictionary } = speech;
  const runs = (dictionary ? word.split(LATIN_WORD) : [word]).map((run, at) => {
    if (dictionary && at % 2 === 1) return partWord(run, dictionary);
    const parts = lettersIn(run, language);
    return { parts, isSure: parts.filter((part) => /\p{L}/u.test(part)).length < 2 };
  });
  const parts = runs.flatMap((run) => run.parts);
  if (runs.every(({ isSure }) => isSure)) return { whole: word, parts };
  const guess = partingOf(parts);
  const isPlain = guess.includes('--') || areSounds(guess.split('-'), speech);
  const cure = `if it is ${guess}${isPlain ? '' : '-'}, write that in a column headed Sounds, or in the word's place`;
  const doubt = dictionary
    ? { message: `the dictionary doesn't give the sounds of ${quote(word)}`, hint: cure }
    : {
        message: `the dictionary is English, and can't give the sounds of ${quote(word)}`,
        hint: msg`${cure}; without ${setting('spell.sounds')}, each letter has a square`,
      };
  return { whole: word, parts, doubt };
}

function asParting(written: string, speech: Speech): Parted {
  const sounds = written
    .split(/(--)/)
    .flatMap((part) => (part === '--' ? '-' : part.split(HYPHEN).filter(Boolean)));
  const spellings = spellingsOf(sounds);
  const known = spellings.filter((one) => speech.dictionary?.has(one));
  const [whole, other] = known.length > 0 ? known : spellings;
  const parts = sounds.map((sound) =>
    SPLIT_DIGRAPH.test(sound) ? sound.replace('_', '-') : sound,
  );
  if (whole !== undefined && other === undefined) return { whole, parts };
  const message = `${quote(written)} doesn't say where its e goes`;
  const hint = 'write the word itself, with its sounds in a column headed Sounds';
  return { whole: written, parts, doubt: { message, hint } };
}

/** The e of a split digraph follows one of the consonants after it: in c-a_e-k-s the first, and in t-a_e-s-t the second. */
function spellingsOf(sounds: readonly string[]): string[] {
  const at = sounds.findIndex((sound) => SPLIT_DIGRAPH.test(sound));
  if (at < 0) return [sounds.join('')];
  const [vowel = '', , e = ''] = sounds[at] ?? '';
  const start = sounds.slice(0, at).join('') + vowel;
  const rest = sounds.slice(at + 1);
  return [1, 2].flatMap((count) => {
    const between = rest.slice(0, count);
    if (between.length < count || between.some((one) => !/^(qu|[^aeiou_-]+)$/i.test(one)))
      return [];
    return spellingsOf(rest.slice(count))
      .slice(0, 2)
      .map((end) => start + between.join('') + e + end);
  });
}
