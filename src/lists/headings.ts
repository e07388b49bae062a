// What the heading of a column means.
import { lazy } from '../base/memoize.js';
import { TRAITS, type ListKind, type Trait } from '../base/traits.js';
import { ANSWERS, HEADING_WORDS, QUESTIONS, SCRIPT_READINGS, SURNAMES } from './heading-words.js';

export type Meaning = keyof typeof HEADING_WORDS | 'sounds';

const meanings = lazy(() => {
  const byWord = new Map<string, Meaning>();
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- entries forgets the names
  for (const [meaning, words] of Object.entries(HEADING_WORDS) as [Meaning, string][])
    for (const word of folded(words).split(/\s+/)) byWord.set(word, meaning);
  return byWord;
});

/** Languages whose names are headings, in their own words and in those of the first twenty. */
const LANGUAGES = `en ar cs cy da de el es fi fr he hu it nl pl pt ru sv tr uk af bg bn ca eo et eu fa
  ga gd gu hi hr hy id is ja ka ko la lt lv mi ms mt no pa ro sk sl so sq sr sw ta th ur vi zh`;
const LONG_CODES =
  /^(deu|ger|fra|fre|spa|esp|ita|por|lat|rus|pol|jpn|zho|chn|kor|ukr|tur|nld|swe)$/;
const CODES = LANGUAGES.split(/\s+/);

const languageNames = lazy(() => {
  const names = CODES.flatMap((locale, at) => {
    const inLocale = new Intl.DisplayNames(locale, { type: 'language' });
    return (at < 20 ? CODES : [locale]).map((code) => inLocale.of(code) ?? '');
  });
  return new Set(names.map((one) => wordsOf(one).join('')));
});

/** Words that add nothing in "Number of tiles" or "Points per letter". */
const FILLER =
  /^(of|per|each|the|in|to|a|print|bag|set|deck|game|list|(letter|tile|card|piece)s?)$/;

/** A marked item, or a phrase such as "the student". */
const NO_HEADING = /^([-*+•] |\d|(a|the|to) |.{61})/i;

/** In "Example translation" or "Student ID", the one that comes first here decides. */
// prettier-ignore
const DECIDING: readonly Meaning[] = ['wrong', 'example', 'clue', 'aside', 'number', 'count', 'value',
  'cost', 'picture', 'reading', 'section', 'kind', 'back', 'choice', 'rule', 'stat', 'firstName', 'pupil',
  'language', 'word', 'form', 'front', 'letter', 'title', 'name'];

/** Of a heading whose words are all known. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading === '#' || heading.startsWith('№')) return 'aside';
  // A school's export may head the names with how many there are.
  if (/^\d{1,3} \p{L}+$/u.test(heading))
    return meaningOf(heading.replace(/^\d+ /, '')) === 'pupil' ? 'pupil' : undefined;
  if (NO_HEADING.test(heading)) return undefined;
  const words = wordsOf(heading.replace(/^#/, 'number '));
  const exact = known(words.join(''));
  if (exact || words.length < 2) return exact;
  // "Nom et prénom" is a whole name, while "Last name" is not.
  const surname = words.find((word) => word !== 'last' && hasSurname(word));
  if (surname && words.some((one) => one !== surname && /name/i.test(known(one) ?? '')))
    return 'pupil';
  const core = words.filter((word) => !FILLER.test(word));
  const meaning = known(core.join('') || (words[0] ?? ''));
  // "Number of tiles" is a count, while "Tile number" may only number the rows.
  if (meaning === 'number' && known(words[0] ?? '') === meaning) return 'count';
  if (meaning && meaning !== 'pupil') return meaning;
  // "Word count" is no count, "Total points" no value, and "First word" no pupil.
  const hint = core.every((word) => known(word, heading)) ? hintIn(heading) : undefined;
  return /count|value|pupil|first/.test(hint ?? '') ? undefined : hint;
}

/** What a heading would mean by those of its words that are known. */
export function hintIn(heading: string): Meaning | undefined {
  const words = NO_HEADING.test(heading) ? [] : wordsOf(heading);
  // Chinese has no spaces, and most of its words have two characters.
  const pairs = heading.length < 9 ? heading.matchAll(/(?=([\u4e00-\u9fff]{2}))/g) : [];
  const each = [...words, ...Array.from(pairs, ([, pair = '']) => pair)].map((word) =>
    known(word, heading),
  );
  return words.length > 4 ? undefined : DECIDING.find((one) => each.includes(one));
}

/** A language's code counts only in a heading with no spaces, such as `word_en`. */
function known(name: string, heading = ' '): Meaning | undefined {
  const isCode = !heading.includes(' ') && (CODES.includes(name) || LONG_CODES.test(name));
  const isLanguage = () => isCode || (name.length > 3 && languageNames().has(name));
  return meanings().get(name) ?? (isLanguage() ? 'language' : undefined);
}

/** Gives a test of whether a heading is one of those words, or has one in it. */
function naming(words: string): (heading: string) => boolean {
  const all = lazy(() => new Set(folded(words).split(/\s+/)));
  return (heading) =>
    [wordsOf(heading).join(''), ...wordsOf(heading)].some((one) => all().has(one));
}

export const namesAScriptReading = naming(SCRIPT_READINGS);
export const namesAQuestion = naming(QUESTIONS);
export const namesAnAnswer = naming(ANSWERS);
const hasSurname = naming(`${SURNAMES} nom`);

/** The pupil's own, and no "Last login". */
export function namesASurname(heading: string): boolean {
  const own = wordsOf(heading).filter(
    (word) => known(word) !== 'pupil' && !/^(s|l|de|del)$/.test(word),
  );
  return hasSurname(own.join(''));
}

/** Such a column may as well be the front of a list of sounds, so its cells must agree. */
export function namesSounds(heading: string): boolean {
  return /^\W*(sounds|phonemes|graphemes)\W*(\(.*)?$/i.test(heading);
}

function namesEnglish(heading: string): boolean {
  const names = CODES.map((code) => new Intl.DisplayNames(code, { type: 'language' }).of('en'));
  const words = wordsOf(heading);
  return ['en', ...names].some((name = '') => words.includes(wordsOf(name).join('')));
}

/** What the headings of a front and of any back say that the list is. */
export function listKindOf(front: string, back: string | undefined): ListKind | undefined {
  const isPupils = /^(firstName|pupil)$/.test(meaningOf(front) ?? '');
  const isForeign = () => hintIn(front) === 'language' && !namesEnglish(front);
  if (back === undefined && (isPupils || meaningOf(front) === 'name')) return 'names';
  if (back === undefined) return isForeign() ? 'translations' : undefined;
  const both = wordsOf(`${front} ${back}`).join(' ');
  if ([front, back].some((one) => namesAQuestion(one) || namesAnAnswer(one))) return 'words';
  const isTranslation = /translat|ubersetz|tradu|vertal|tlumacz|перевод|переклад/.test(both);
  return isTranslation || isForeign() || hintIn(back) === 'language' || /hanzi|kanji/.test(both)
    ? 'translations'
    : undefined;
}

export function traitOf(meaning: Meaning | undefined): Trait | undefined {
  if (meaning === 'reading') return 'caption';
  return meaning === 'category' ? 'group' : TRAITS.find((trait) => trait === meaning);
}

/** Such as "Week 3" or "Set 1". */
export function isNumberedLabel(text: string): boolean {
  const [, word] = /^(\p{L}{3,20}) ?#?\d{1,3}[a-z]?[.:]?$/u.exec(text) ?? [];
  return word !== undefined && /section|group|word/.test(meaningOf(word) ?? '');
}

function wordsOf(heading: string): string[] {
  const bare = heading.replace(/\(.*?\)|\[.*?\]|（.*?）/g, '');
  return folded(bare.replace(/(\p{Ll}{2})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+|\p{N}+|%/gu) ?? [];
}

function folded(text: string): string {
  const small = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return small.replace(/[ıđłø]/g, (letter) => 'idlo'.charAt('ıđłø'.indexOf(letter)));
}
