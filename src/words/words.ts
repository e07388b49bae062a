// Puts the fixed words together, in a deck's language.
import { fromRight, hasRightToLeft, leftToRight } from '../base/direction.js';
import { formatLength, formatNumber, rounded } from '../base/format.js';
import { isEnglish, isWrittenFromRight } from '../base/languages.js';
import type { Size } from '../base/lengths.js';
import { memoize } from '../base/memoize.js';
import { ENGLISH } from './english.js';

/** One text, or one for each plural form that the language has. */
export type WordForms =
  | string
  | { zero?: string; one?: string; two?: string; few?: string; many?: string; other: string };
export type EnglishWords = Readonly<Record<string, WordForms>>;
/** What the English becomes, by the same keys. */
export type Catalogue = Partial<EnglishWords>;

export const PLACEHOLDER = /\{(\w+)\}/g;

type PlaceholdersIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceholdersIn<Rest>
  : never;
type Placeholders<Entry> = Entry extends { other: infer Text }
  ? PlaceholdersIn<Text> | 'count'
  : PlaceholdersIn<Entry>;
type Arguments<Names extends string> = [Names] extends [never]
  ? []
  : [{ [Name in Names]: Name extends 'count' ? number : string | number }];

export interface Words<Known = typeof ENGLISH> {
  readonly isFromRight: boolean;
  say<Key extends keyof Known & string>(
    key: Key,
    ...values: Arguments<Placeholders<Known[Key]>>
  ): string;
  /** These words, and a piece's own. */
  with<Own extends EnglishWords>(own: Own): Words<Known & Own>;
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
  count: formatNumber,
  number: (value) => String(value).replace('-', '−'),
};

const grammarOf = memoize((language: string): Grammar => {
  const plurals = new Intl.PluralRules([language, 'en']);
  // With no country named, Arabic's digits differ from one version of Node or of a browser to the next.
  const numberingSystem = /^ar(-arab)?$/i.test(language) ? 'latn' : undefined;
  const writer = (useGrouping: boolean) => {
    const format = new Intl.NumberFormat([language, 'en'], { useGrouping, numberingSystem });
    return (value: number) =>
      format
        .format(value)
        .replace(/\p{Bidi_Control}/gu, '')
        .replace('-', '−');
  };
  return { plural: (count) => plurals.select(count), count: writer(true), number: writer(false) };
}, 100);

/** What `catalogue` lacks is said in English, with English plurals and numbers, and `onLack` is told. */
export function wordsOf(
  language?: string,
  catalogue: Catalogue = {},
  onLack?: (key: string) => void,
): Words {
  const isTranslated = language && !isEnglish(language) && Object.keys(catalogue).length > 0;
  const own = isTranslated ? grammarOf(language) : ENGLISH_GRAMMAR;
  const knowing = <Known>(english: EnglishWords): Words<Known> => {
    const say = (key: string, values: Record<string, string | number> = {}) => {
      const message = catalogue[key];
      if (!message) onLack?.(key);
      return message ? interpolate(message, values, own) : interpolate(english[key] ?? key, values);
    };
    const length = (measure: number | Size) => {
      const sides = typeof measure === 'number' ? [measure] : [measure.width, measure.height];
      const { number } = catalogue['millimetres'] ? own : ENGLISH_GRAMMAR;
      return say('millimetres', { length: sides.map(rounded).map(number).join(' × ') });
    };
    return {
      isFromRight: language !== undefined && isWrittenFromRight(language),
      say,
      with: (more) => knowing({ ...english, ...more }),
      number: own.number,
      length,
      paper: (paper) => (paper.name === formatLength(paper) ? length(paper) : paper.name),
    };
  };
  return knowing(ENGLISH);
}

function interpolate(
  message: WordForms,
  values: Record<string, string | number>,
  grammar = ENGLISH_GRAMMAR,
): string {
  const pattern =
    typeof message === 'string'
      ? message
      : (message[grammar.plural(Number(values['count']))] ?? message.other);
  const isFromRight = hasRightToLeft(pattern);
  const text = pattern.replace(PLACEHOLDER, (_, name: string) => {
    const value = values[name] ?? '';
    if (typeof value === 'number') return grammar[name === 'count' ? 'count' : 'number'](value);
    return isFromRight && !hasRightToLeft(value) && /[a-z-]/i.test(value)
      ? leftToRight(value)
      : value;
  });
  return isFromRight ? fromRight(text) : text;
}
