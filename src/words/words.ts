// Puts the fixed words together, in a deck's language.
import { fromRight, hasRightToLeft, leftToRight } from '../base/direction.js';
import type { Size } from '../base/lengths.js';
import { once } from '../base/once.js';
import { figure, millimetres, rounded } from '../base/wording.js';
import { ENGLISH, type WordKey } from './english.js';
import { isEnglish, isWrittenFromRight } from './languages.js';

/** One text, or one for each plural form that the language has. */
export type Message =
  | string
  | { zero?: string; one?: string; two?: string; few?: string; many?: string; other: string };
export type Catalogue = { [Key in WordKey]?: Message };

export const SLOT = /\{(\w+)\}/g;

type SlotsIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | SlotsIn<Rest>
  : never;
type Slots<Entry> = Entry extends { other: infer Text } ? SlotsIn<Text> | 'count' : SlotsIn<Entry>;
type Fillings<Names extends string> = [Names] extends [never]
  ? []
  : [{ [Name in Names]: Name extends 'count' ? number : string | number }];

/** Of a word that has nothing to fill in. */
export type PlainKey = {
  [Key in WordKey]: [Slots<(typeof ENGLISH)[Key]>] extends [never] ? Key : never;
}[WordKey];

export interface Words {
  readonly isFromRight: boolean;
  say<Key extends WordKey>(key: Key, ...fillings: Fillings<Slots<(typeof ENGLISH)[Key]>>): string;
  /** With no marks between its thousands. */
  readonly number: (value: number) => string;
  /** Such as "24 mm" or "47 × 70 mm". */
  length(length: number | Size): string;
  /** Its name, such as A4, or else its size. */
  paper(paper: Size & { readonly name: string }): string;
}

interface Grammar {
  readonly plural: (count: number) => Intl.LDMLPluralRule;
  readonly count: (count: number) => string;
  readonly number: (value: number) => string;
}

/** What `Intl` would give, which takes 20 ms to start. */
const ENGLISH_GRAMMAR: Grammar = {
  plural: (count) => (count === 1 ? 'one' : 'other'),
  count: figure,
  number: (value) => String(value).replace('-', '−'),
};

const grammarOf = once((language: string): Grammar => {
  const plurals = new Intl.PluralRules([language, 'en']);
  const writer = (useGrouping: boolean) => {
    const format = new Intl.NumberFormat([language, 'en'], { useGrouping });
    return (value: number) =>
      format
        .format(value)
        .replace(/\p{Bidi_Control}/gu, '')
        .replace('-', '−');
  };
  return { plural: (count) => plurals.select(count), count: writer(true), number: writer(false) };
}, 100);

/** What `catalogue` lacks is said in English, with English plurals and numbers. */
export function wordsOf(language?: string, catalogue: Catalogue = {}): Words {
  const isTranslated = language && !isEnglish(language) && Object.keys(catalogue).length > 0;
  const own = isTranslated ? grammarOf(language) : ENGLISH_GRAMMAR;
  const say = (key: WordKey, fillings: Record<string, string | number> = {}) => {
    const message = catalogue[key];
    return message ? filled(message, fillings, own) : filled(ENGLISH[key], fillings);
  };
  const length = (measure: number | Size) => {
    const sides = typeof measure === 'number' ? [measure] : [measure.width, measure.height];
    const { number } = catalogue.millimetres ? own : ENGLISH_GRAMMAR;
    return say('millimetres', { length: sides.map(rounded).map(number).join(' × ') });
  };
  return {
    isFromRight: language !== undefined && isWrittenFromRight(language),
    say,
    number: own.number,
    length,
    paper: (paper) => (paper.name === millimetres(paper) ? length(paper) : paper.name),
  };
}

function filled(
  message: Message,
  fillings: Record<string, string | number>,
  grammar = ENGLISH_GRAMMAR,
): string {
  const pattern =
    typeof message === 'string'
      ? message
      : (message[grammar.plural(Number(fillings['count']))] ?? message.other);
  const isFromRight = hasRightToLeft(pattern);
  const text = pattern.replace(SLOT, (_, name: string) => {
    const value = fillings[name] ?? '';
    if (typeof value === 'number') return grammar[name === 'count' ? 'count' : 'number'](value);
    return isFromRight && !hasRightToLeft(value) && /[a-z-]/i.test(value)
      ? leftToRight(value)
      : value;
  });
  return isFromRight ? fromRight(text) : text;
}
