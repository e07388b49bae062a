// What can be told from a language's code, such as `cy` or `pt-BR`.

const FROM_RIGHT =
  /^(ar|ckb|dv|fa|he|iw|ks|ps|sd|ug|ur|yi)(?!-[a-z]{4}\b)(-|$)|-(arab|hebr|thaa|syrc)\b/i;

/** What older programs save text in, and for which languages. */
export const ENCODINGS = {
  'windows-1252': 'English and Western European languages',
  'windows-1250': 'Polish, Czech or Hungarian',
  'windows-1251': 'Russian or Ukrainian',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Latvian or Lithuanian',
  'mac-roman': 'a file from an old Mac',
};

/** The same Han character is written in another way in each. */
export const HAN_FORMS = ['simplified', 'traditional', 'japanese', 'korean'] as const;
export type HanForms = (typeof HAN_FORMS)[number];

const FORMS_BY_SCRIPT: Readonly<Record<string, HanForms>> = {
  Hans: 'simplified',
  Hant: 'traditional',
  Jpan: 'japanese',
  Kore: 'korean',
};

export function hanFormsOf(language: string): HanForms | undefined {
  return FORMS_BY_SCRIPT[new Intl.Locale(language).maximize().script ?? ''];
}

/** What a column's heading may say. "Chinese" leaves the forms open, but they aren't Japanese. */
const FORMS_BY_HEADING: readonly (readonly [RegExp, HanForms | undefined])[] = [
  [/jap[aáo]n|giappon|япон|日本|kanji|romaji|furigana/i, 'japanese'],
  [/traditional|cantonese|jyutping|繁/i, 'traditional'],
  [/simplified|简/i, 'simplified'],
  [/chin[aeêo]|mandarin|hanzi|中文/i, undefined],
];

/** The forms that a table's headings agree on. */
export function hanFormsNamedIn(headings: readonly (string | undefined)[]): HanForms | undefined {
  const named = headings.map((one = '') => FORMS_BY_HEADING.find(([words]) => words.test(one)));
  const [first, other] = new Set(named.filter(Boolean));
  return other ? undefined : first?.[1];
}

/** Without its country or its script. */
export function baseOf(language: string): string {
  return language.replace(/-.*/, '').toLowerCase();
}

export function isEnglish(language: string): boolean {
  return baseOf(language) === 'en';
}

export function isWrittenFromRight(language: string): boolean {
  return FROM_RIGHT.test(language);
}

/** In English, for messages. */
export function languageName(language: string): string {
  return new Intl.DisplayNames('en', { type: 'language' }).of(baseOf(language)) ?? language;
}
