// What can be told from a language's code, such as `cy` or `pt-BR`.

const FROM_RIGHT =
  /^(ar|ckb|dv|fa|he|iw|ks|ps|sd|ug|ur|yi)(?!-[a-z]{4}\b)(-|$)|-(arab|hebr|thaa|syrc)\b/i;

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
