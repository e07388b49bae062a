// What people call the columns of a letter table, a word list or a class list.
import { TRAITS, type Trait } from '../base/traits.js';

/**
 * `name` holds the faces only where no column is a `letter` or a `word`. `pieces` and `number`
 * depend on the cells below them. `index` and `aside` are printed only if nothing else can be.
 */
const MEANINGS = [
  'letter',
  'word',
  'name',
  'count',
  'value',
  'pieces',
  'number',
  'index',
  'aside',
  'language',
] as const;
export type Meaning = (typeof MEANINGS)[number];

/** In lower case, without accents or spaces. */
const NAMES: Record<Meaning, string> = {
  letter: `letter character characters char chars symbol symbols glyph grapheme graphemes face faces
    alphabet sound sounds phoneme digraph syllable digit llythyren llythrennau litera litery
    buchstabe buchstaben zeichen lettre lettres letra letras lettera harf bokstav pismeno kirjain
    chucai буква буквы літера γραμμα γραμματα`,
  word: 'word words sightword sightwords text label gair geiriau wort mot palabra слово λεξη',
  name: `name names firstname firstnames forename givenname fullname student students studentname
    pupil pupils pupilname child children childname childsname learner classlist term terms front
    question phrase phrases sentence sentences vocabulary vocab spelling spellings spellingword
    spellingwords keyword keywords wordlist enw vorname prenom nom nome imie naam имя ονομα worter
    vokabel vokabeln mots palabras parola parole slowo kelime woord`,
  count: `count counts cnt quantity quantities qty amount copies howmany frequency freq distribution
    occurrences nifer liczba ilosc sztuk anzahl menge haufigkeit nombre quantite cantidad quantita
    quantidade aantal antal adet sayi pocet maara soluong количество колво кількість πληθος ποσοτητα`,
  value: `value values val point points pts pt score scores worth pointvalue pointsvalue scorevalue
    valuepoints gwerth pwyntiau sgor punkty wartosc punkte wert punktwert valeur valor puntos punti
    valore pontos punten waarde puan deger poang body pisteet diem очки баллы бали стоимость αξια
    ποντοι βαθμοι`,
  pieces: 'letters tile tiles card cards piece pieces',
  number: 'number num no nr n total',
  index: `id index idx row rank position pos order page year week unit lesson level code set group
    list stage phase grade class day chapter step tier band age seat roll serial sn`,
  aside: `meaning meanings definition definitions translation back answer note notes comment comments
    example examples description kind type category topic tag tags partofspeech surname lastname
    familyname email gender difficulty syllables length`,
  language: `english englisch anglais ingles saesneg french francais franzosisch german deutsch allemand
    spanish espanol italian italiano welsh cymraeg polish polski portuguese dutch nederlands latin
    turkish turkce russian русский greek ελληνικα`,
};

/** Kept apart from the meanings, as such a column may hold the faces: "Colour" over red and blue. */
const TRAIT_NAMES: Record<Trait, string> = {
  group: 'group groups category grwp gruppe groupe grupo gruppo grupa groep група группа',
  colour: 'colour colours color colors lliw farbe couleur colore cor kolor kleur колір цвет',
  picture: `picture pictures pic image images photo photos emoji icon illustration llun bild foto
    imagen imagem immagine obrazek afbeelding малюнок картинка`,
  caption: 'caption captions capsiwn bildunterschrift legende leyenda legenda podpis',
  back: `back backs reverse answer answers translation translations definition definitions meaning
    meanings cefn ruckseite ubersetzung antwort verso traduction reponse reverso traduccion`,
};

/** Words that add nothing in "Number of tiles" or "Points per letter". */
const FILLER = /^(of|per|each|the|in|to|a|print|bag|set|deck|game|letters?|tiles?|cards?|pieces?)$/;

function byName<Key extends string>(keys: readonly Key[], names: Record<Key, string>) {
  return new Map(
    keys.flatMap((key) => names[key].split(/\s+/).map((name) => [name, key] as const)),
  );
}

const BY_NAME = byName(MEANINGS, NAMES);
const TRAITS_BY_NAME = byName(TRAITS, TRAIT_NAMES);

const TOTALS =
  /^(grand|sub)?(totals?|sum|all|cyfanswm|razem|suma|summe|gesamt|somme|totale|totaal|toplam|итого|всего|συνολο)(tiles|cards|letters)?$/;

export function meaningOf(heading: string): Meaning | undefined {
  if (heading === '#') return 'index';
  if (heading.length > 60) return undefined;
  const words = wordsOf(heading.replace(/^#/, 'number '));
  const exact = BY_NAME.get(words.join(''));
  if (exact || words.length < 2) return exact;
  const first = BY_NAME.get(words[0] ?? '');
  if (first === 'index' && words.length === 2 && BY_NAME.get(words[1] ?? '') === 'number')
    return 'index';
  const core = words.filter((word) => !FILLER.test(word)).join('');
  const meaning = core ? BY_NAME.get(core) : first;
  // "Number of tiles" is a count, while "Tile number" may only number the rows.
  return meaning === 'number' && first === 'number' ? 'count' : meaning;
}

export function traitOf(heading: string): Trait | undefined {
  const name = heading.length > 60 ? '' : wordsOf(heading).join('');
  return TRAITS_BY_NAME.get(name);
}

export function namesFaces(meaning: Meaning | undefined): boolean {
  return meaning === 'letter' || meaning === 'word' || meaning === 'pieces';
}

/** Also true of a `name`, which holds the faces if nothing else does. */
export function mayNameFaces(meaning: Meaning | undefined): boolean {
  return namesFaces(meaning) || meaning === 'name';
}

/** Such as "Week 3" or "Set 1", which head a part of a list. */
export function isNumberedLabel(text: string): boolean {
  const [, word] = /^(\p{L}{3,20}) ?#?\d{1,3}[a-z]?[.:]?$/u.exec(text) ?? [];
  return word !== undefined && meaningOf(word) !== undefined;
}

export function isTotalLabel(text: string): boolean {
  return text.length < 60 && TOTALS.test(wordsOf(text).join(''));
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
