// What people call the columns of a letter table.
import { misuse } from '../base/findings.js';
import { didYouMean, quote } from '../base/wording.js';

const ROLES = ['letter', 'count', 'value', 'skip'] as const;
export type Role = (typeof ROLES)[number];

/** `pieces` and `number` depend on the cells below them; see columns.ts. */
export type Meaning = 'letter' | 'count' | 'value' | 'pieces' | 'number' | 'index';

/** In lower case, without accents or spaces. */
const NAMES: Record<Meaning, string> = {
  letter: `letter character characters char chars symbol symbols glyph grapheme graphemes face faces
    word words sightword sightwords text label alphabet sound sounds phoneme digraph syllable digit
    llythyren llythrennau gair geiriau litera litery buchstabe buchstaben zeichen wort lettre lettres
    mot letra letras palabra lettera harf bokstav pismeno kirjain chucai буква буквы літера слово
    γραμμα γραμματα λεξη`,
  count: `count counts cnt quantity quantities qty amount copies howmany frequency freq distribution
    occurrences nifer liczba ilosc sztuk anzahl menge haufigkeit nombre quantite cantidad quantita
    quantidade aantal antal adet sayi pocet maara soluong количество колво кількість πληθος ποσοτητα`,
  value: `value values val point points pts pt score scores worth pointvalue pointsvalue scorevalue
    valuepoints gwerth pwyntiau sgor punkty wartosc punkte wert punktwert valeur valor puntos punti
    valore pontos punten waarde puan deger poang body pisteet diem очки баллы бали стоимость αξια
    ποντοι βαθμοι`,
  pieces: 'letters tile tiles card cards piece pieces',
  number: 'number num no nr n total',
  index: 'id index idx row rank position pos order page year week unit lesson level code',
};

/** Words that add nothing in "Number of tiles" or "Points per letter". */
const FILLER = /^(of|per|each|the|in|to|a|print|bag|set|deck|game|letters?|tiles?|cards?|pieces?)$/;

const MEANINGS = new Map(
  (['letter', 'count', 'value', 'pieces', 'number', 'index'] as const).flatMap((meaning) =>
    NAMES[meaning].split(/\s+/).map((name) => [name, meaning] as const),
  ),
);

const TOTALS =
  /^(grand|sub)?(totals?|sum|all|cyfanswm|razem|suma|summe|gesamt|somme|totale|totaal|toplam|итого|всего|συνολο)(tiles|cards|letters)?$/;

/** Checks what the user says that the columns hold. */
export function checkRoles(written: readonly string[]): Role[] {
  const place = { option: 'columns' };
  const roles = written.map((name) => {
    const role = ROLES.find((known) => known === (meaningOf(name) ?? name.trim().toLowerCase()));
    if (!role)
      throw misuse(place, `${quote(name)} is not a kind of column`, didYouMean(name, ROLES));
    return role;
  });
  const used = roles.filter((role) => role !== 'skip');
  if (!used.includes('letter') || new Set(used).size < used.length) {
    throw misuse(
      place,
      'needs one letter, and at most one count and one value',
      'write such as letter,count,value',
    );
  }
  return roles;
}

export function meaningOf(heading: string | number): Meaning | undefined {
  if (heading === '#') return 'index';
  if (typeof heading === 'number' || heading.length > 60) return undefined;
  const words = wordsOf(heading.replace(/^#/, 'number '));
  const exact = MEANINGS.get(words.join(''));
  if (exact || words.length < 2) return exact;
  const core = words.filter((word) => !FILLER.test(word)).join('');
  const meaning = core ? MEANINGS.get(core) : MEANINGS.get(words[0] ?? '');
  // "Number of tiles" is a count, while "Tile number" may only number the rows.
  return meaning === 'number' && MEANINGS.get(words[0] ?? '') === 'number' ? 'count' : meaning;
}

export function isTotalLabel(text: string): boolean {
  return TOTALS.test(wordsOf(text).join(''));
}

function wordsOf(heading: string): string[] {
  const spaced = heading
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '')
    .replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, '$1 $2');
  const plain = spaced
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/ı/g, 'i')
    .replace(/đ/g, 'd');
  return plain.match(/\p{L}+|\p{N}+|%/gu) ?? [];
}
