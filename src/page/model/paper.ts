const LETTER_PAPER = /-(US|CA|MX|PR|PH|CL|CO|VE|CR|GT|PA|DO|SV|NI|BZ)\b/i;

/** The paper that is usual where a browser's language is spoken. */
export function paperFor(language: string): 'letter' | 'a4' {
  return LETTER_PAPER.test(language) ? 'letter' : 'a4';
}
