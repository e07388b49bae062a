// Each alphabet as a child learns to recite it. A digraph is written as it is at the start of a
// name, and the small letters follow from the language's own casing.
import { baseOf } from '../base/languages.js';
import { aroundEmoji } from '../base/emoji.js';
import { characters } from '../base/text.js';
import { memoize } from '../base/memoize.js';

export interface Alphabet {
  readonly letters: readonly string[];
  readonly vowels: readonly string[];
}

const A_TO_Z = 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z';

// prettier-ignore
const WRITTEN: Record<string, readonly [letters: string, vowels: string]> = {
  ar: ['ا ب ت ث ج ح خ د ذ ر ز س ش ص ض ط ظ ع غ ف ق ك ل م ن ه و ي', 'ا و ي'],
  bg: ['А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ь Ю Я', 'А Е И О У Ъ Ю Я'],
  ca: [A_TO_Z, 'A E I O U'],
  cs: ['A Á B C Č D Ď E É Ě F G H Ch I Í J K L M N Ň O Ó P Q R Ř S Š T Ť U Ú Ů V W X Y Ý Z Ž', 'A Á E É Ě I Í O Ó U Ú Ů Y Ý'],
  cy: ['A B C Ch D Dd E F Ff G Ng H I J L Ll M N O P Ph R Rh S T Th U W Y', 'A E I O U W Y'],
  da: [`${A_TO_Z} Æ Ø Å`, 'A E I O U Y Æ Ø Å'],
  de: [A_TO_Z, 'A E I O U'],
  el: ['Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω', 'Α Ε Η Ι Ο Υ Ω'],
  en: [A_TO_Z, 'A E I O U'],
  es: ['A B C D E F G H I J K L M N Ñ O P Q R S T U V W X Y Z', 'A E I O U'],
  et: ['A B C D E F G H I J K L M N O P Q R S Š Z Ž T U V W Õ Ä Ö Ü X Y', 'A E I O U Õ Ä Ö Ü'],
  fi: [`${A_TO_Z} Å Ä Ö`, 'A E I O U Y Å Ä Ö'],
  fr: [A_TO_Z, 'A E I O U Y'],
  he: ['א ב ג ד ה ו ז ח ט י כ ל מ נ ס ע פ צ ק ר ש ת', ''],
  hr: ['A B C Č Ć D Dž Đ E F G H I J K L Lj M N Nj O P R S Š T U V Z Ž', 'A E I O U'],
  hu: ['A Á B C Cs D Dz Dzs E É F G Gy H I Í J K L Ly M N Ny O Ó Ö Ő P Q R S Sz T Ty U Ú Ü Ű V W X Y Z Zs', 'A Á E É I Í O Ó Ö Ő U Ú Ü Ű'],
  id: [A_TO_Z, 'A E I O U'],
  is: ['A Á B D Ð E É F G H I Í J K L M N O Ó P R S T U Ú V X Y Ý Þ Æ Ö', 'A Á E É I Í O Ó U Ú Y Ý Æ Ö'],
  it: ['A B C D E F G H I L M N O P Q R S T U V Z', 'A E I O U'],
  lt: ['A Ą B C Č D E Ę Ė F G H I Į Y J K L M N O P R S Š T U Ų Ū V Z Ž', 'A Ą E Ę Ė I Į Y O U Ų Ū'],
  lv: ['A Ā B C Č D E Ē F G Ģ H I Ī J K Ķ L Ļ M N Ņ O P R S Š T U Ū V Z Ž', 'A Ā E Ē I Ī O U Ū'],
  nb: [`${A_TO_Z} Æ Ø Å`, 'A E I O U Y Æ Ø Å'],
  nl: [A_TO_Z, 'A E I O U'],
  pl: ['A Ą B C Ć D E Ę F G H I J K L Ł M N Ń O Ó P R S Ś T U W Y Z Ź Ż', 'A Ą E Ę I O Ó U Y'],
  pt: [A_TO_Z, 'A E I O U'],
  ro: ['A Ă Â B C D E F G H I Î J K L M N O P Q R S Ș T Ț U V W X Y Z', 'A Ă Â E I Î O U'],
  ru: ['А Б В Г Д Е Ё Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я', 'А Е Ё И О У Ы Э Ю Я'],
  sk: ['A Á Ä B C Č D Ď Dz Dž E É F G H Ch I Í J K L Ĺ Ľ M N Ň O Ó Ô P Q R Ŕ S Š T Ť U Ú V W X Y Ý Z Ž', 'A Á Ä E É I Í O Ó Ô U Ú Y Ý'],
  sl: ['A B C Č D E F G H I J K L M N O P R S Š T U V Z Ž', 'A E I O U'],
  sq: ['A B C Ç D Dh E Ë F G Gj H I J K L Ll M N Nj O P Q R Rr S Sh T Th U V X Xh Y Z Zh', 'A E Ë I O U Y'],
  sr: ['А Б В Г Д Ђ Е Ж З И Ј К Л Љ М Н Њ О П Р С Т Ћ У Ф Х Ц Ч Џ Ш', 'А Е И О У'],
  sv: [`${A_TO_Z} Å Ä Ö`, 'A E I O U Y Å Ä Ö'],
  tr: ['A B C Ç D E F G Ğ H I İ J K L M N O Ö P R S Ş T U Ü V Y Z', 'A E I İ O Ö U Ü'],
  uk: ['А Б В Г Ґ Д Е Є Ж З И І Ї Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ь Ю Я', 'А Е Є И І Ї О У Ю Я'],
  vi: ['A Ă Â B C D Đ E Ê G H I K L M N O Ô Ơ P Q R S T U Ư V X Y', 'A Ă Â E Ê I O Ô Ơ U Ư Y'],
};

export const ALPHABET_CODES = Object.keys(WRITTEN);

/** `code` may have a country, as `pt-BR` does, but no script: `sr-Latn` is not the alphabet of `sr`. */
export const alphabetFor = memoize((code: string): Alphabet | undefined => {
  const written = /^[a-z]{2}(-[a-z]{2}|-\d{3})?$/i.test(code) && WRITTEN[baseOf(code)];
  if (!written) return undefined;
  const [letters, vowels] = written;
  return { letters: letters.split(' '), vowels: vowels.split(' ').filter(Boolean) };
}, 100);

const digraphsOf = memoize((language: string) => {
  const digraphs = (alphabetFor(language)?.letters ?? []).filter(({ length }) => length > 1);
  const longestFirst = digraphs.toSorted((a, b) => b.length - a.length).join('|');
  return digraphs.length > 0 ? new RegExp(`((?:${longestFirst})(?!\\p{M}))`, 'iu') : undefined;
}, 100);

/** Its letters as that language counts them, so that Welsh "llong" has three; and its signs, spaces and emoji. */
export function lettersIn(text: string, language: string): string[] {
  const digraphs = digraphsOf(language);
  const around = (parts: string[], inner: (between: string) => string[]) =>
    parts.flatMap((part, at) => (at % 2 === 1 ? part : inner(part)));
  return around(aroundEmoji(text), (plain) =>
    around(digraphs ? plain.split(digraphs) : [plain], characters),
  );
}
