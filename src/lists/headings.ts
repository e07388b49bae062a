// What people call the columns of a word list, a class list or a table of letters.
import { lazy } from '../base/memoize.js';
import { TRAITS, type ListKind, type Trait } from '../base/traits.js';

/** How Chinese and Japanese are read. */
const READINGS = ['pinyin', 'romaji', 'furigana', 'zhuyin', 'jyutping'];

/** In lower case, without accents or spaces. */
const NAMES = {
  letter: `letter character characters char chars symbol symbols glyph grapheme graphemes face faces
    alphabet sound sounds phoneme phonemes digraph syllable digit llythyren llythrennau litera litery
    buchstabe buchstaben zeichen lettre lettres letra letras lettera harf bokstav pismeno kirjain
    chucai буква буквы літера γραμμα γραμματα`,
  word: `word words sightword sightwords vocabulary vocab spelling spellings spellingword keyword
    keywords spellingwords headword lemma hanzi kanji gair geiriau wort worter vokabel vokabeln mot mots palabra
    palabras palavra parola parole slowo kelime woord слово слова λεξη`,
  front: 'front term terms question questions prompt text label vorderseite frage begriff recto',
  /** The front where it stands over text. Over numbers it may be a count. */
  pieces: 'letters tile tiles card cards piece pieces',
  firstName: `firstname firstnames forename forenames givenname studentfirst studentfirstname fname
    pupilfirstname childfirstname enwcyntaf vorname prenom voornaam imie fornamn etunimi`,
  pupil: `student students studentname studentsname pupil pupils pupilname pupilsname child children
    childname childsname learner learnername classlist first schuler eleve alumno aluno leerling`,
  name: 'name names fullname enw nom nome nombre naam namn navn имя ονομα',
  back: `back backs reverse answer answers translation translations definition definitions meaning
    meanings cefn ruckseite ubersetzung bedeutung antwort verso traduction reponse reverso перевод
    traduccion significado traducao traduzione vertaling tlumaczenie переклад`,
  /** The front where there is no other, and left out where there is a back. */
  example: `example examples sentence sentences phrase phrases description pronunciation ipa hint
    ex phonetic transcription transliteration context usage beispiel exemple ejemplo esempio пример`,
  count: `count counts cnt quantity quantities qty amount copies howmany nifer liczba ilosc sztuk
    anzahl menge quantite cantidad quantita quantidade aantal antal adet sayi pocet maara soluong
    количество колво кількість πληθος ποσοτητα`,
  value: `value values val point points pts pt score scores worth pointvalue pointsvalue scorevalue
    valuepoints gwerth pwyntiau sgor punkty wartosc punkte wert punktwert valeur valor puntos punti
    valore pontos punten waarde puan deger poang body pisteet diem очки баллы бали стоимость αξια
    ποντοι βαθμοι`,
  /** May be a count, and may be anything else. */
  number: 'number num no nr n total frequency freq distribution occurrences haufigkeit',
  group: 'group groups grwp gruppe groupe grupo gruppo grupa groep група группа',
  category: 'category',
  colour: 'colour colours color colors lliw farbe couleur colore cor kolor kleur колір цвет',
  picture: `picture pictures frontpicture frontimage pic image images photo photos emoji icon illustration llun bild foto
    imagen imagem immagine obrazek afbeelding малюнок картинка`,
  backPicture: 'backpicture backpictures backimage backphoto backemoji pictureback imageback',
  caption: `caption captions capsiwn bildunterschrift legende leyenda legenda podpis
    ${READINGS.join(' ')}`,
  /** Also heads a part of a list, with a number: "Week 2". */
  section: `week unit lesson level set list stage phase grade class day chapter step part section
    page year woche lektion kapitel semaine lecon semana leccion unidad lezione урок`,
  aside: `id index idx row rank position pos order code tier band age seat roll serial sn note notes
    comment comments kind type topic tag tags partofspeech gender difficulty syllables length audio
    surname last lastname lname familyname nachname apellido apellidos cognome email phone address
    date dob birthday teacher school homeroom room parent username`,
};

export type Meaning = keyof typeof NAMES | 'language' | 'sounds';

const BY_NAME = new Map<string, Meaning>();
// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- entries forgets the names
for (const [meaning, names] of Object.entries(NAMES) as [Meaning, string][])
  for (const name of names.split(/\s+/)) BY_NAME.set(name, meaning);

/** Languages whose names are headings, in their own words and in those of the first twenty. */
const LANGUAGES = `en ar cs cy da de el es fi fr he hu it nl pl pt ru sv tr uk af bg bn ca eo et eu fa
  ga gd gu hi hr hy id is ja ka ko la lt lv mi ms mt no pa ro sk sl so sq sr sw ta th ur vi zh`;
const CODES = LANGUAGES.split(/\s+/);

const languageNames = lazy(() => {
  const names = CODES.flatMap((locale, at) => {
    const inLocale = new Intl.DisplayNames(locale, { type: 'language' });
    return (at < 20 ? CODES : [locale]).map((code) => inLocale.of(code) ?? '');
  });
  // Chromium has no Welsh.
  return new Set(
    [...names, 'Cymraeg', 'Saesneg', 'Mandarin', 'Cantonese', 'Farsi'].map((one) =>
      wordsOf(one).join(''),
    ),
  );
});

/** Words that add nothing in "Number of tiles" or "Points per letter". */
const FILLER =
  /^(of|per|each|the|in|to|a|print|bag|set|deck|game|list|(letter|tile|card|piece)s?)$/;

/** A marked item, or a phrase such as "the student". */
const NO_HEADING = /^([-*+•] |\d|(a|the|to) |.{61})/i;

/** In "Example translation" or "Student ID", the one that comes first here decides. */
// prettier-ignore
const DECIDING: readonly Meaning[] = ['example', 'aside', 'number', 'count', 'value', 'picture',
  'section', 'back', 'firstName', 'pupil', 'language', 'word', 'front', 'letter', 'name'];

/** Of a heading whose words are all known. */
export function meaningOf(heading: string): Meaning | undefined {
  if (heading === '#') return 'aside';
  if (NO_HEADING.test(heading)) return undefined;
  const words = wordsOf(heading.replace(/^#/, 'number '));
  const exact = known(words.join(''));
  if (exact || words.length < 2) return exact;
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
  const meanings = NO_HEADING.test(heading)
    ? []
    : wordsOf(heading).map((word) => known(word, heading));
  return meanings.length > 4 ? undefined : DECIDING.find((one) => meanings.includes(one));
}

/** A language's code counts only in a heading with no spaces, such as `word_en`. */
function known(name: string, heading = ' '): Meaning | undefined {
  const isCode = !heading.includes(' ') && CODES.includes(name);
  const isLanguage = () => isCode || (name.length > 3 && languageNames().has(name));
  return BY_NAME.get(name) ?? (isLanguage() ? 'language' : undefined);
}

export function namesAReading(heading: string): boolean {
  return READINGS.some((name) => heading.toLowerCase().includes(name));
}

/** Such a column may as well be the front of a list of sounds, so its cells must agree. */
export function namesSounds(heading: string): boolean {
  return /^\W*(sounds|phonemes|graphemes)\W*(\(.*)?$/i.test(heading);
}

export function namesASurname(heading: string): boolean {
  return /^(student|pupil|child)?s?(surname|last(name)?|lname|familyname|nachname|nom|apellidos?|cognome)$/.test(
    wordsOf(heading).join(''),
  );
}

/** What the headings of a front and of any back say that the list is. */
export function listKindOf(front: string, back: string | undefined): ListKind | undefined {
  const isPupils = /^(firstName|pupil)$/.test(meaningOf(front) ?? '');
  if (back === undefined) return isPupils || meaningOf(front) === 'name' ? 'names' : undefined;
  const both = wordsOf(`${front} ${back}`).join(' ');
  if (/\b(questions?|answers?|prompt|frage|antwort|reponse)\b/.test(both)) return 'words';
  const isTranslation = /translat|ubersetz|tradu|vertal|tlumacz|перевод|переклад/.test(both);
  const isForeign = hintIn(front) === 'language' && !/^(english|en)\b/.test(both);
  return isTranslation || isForeign || hintIn(back) === 'language' || /hanzi|kanji/.test(both)
    ? 'translations'
    : undefined;
}

export function traitOf(meaning: Meaning | undefined): Trait | undefined {
  return meaning === 'category' ? 'group' : TRAITS.find((trait) => trait === meaning);
}

/** Such as "Week 3" or "Set 1". */
export function isNumberedLabel(text: string): boolean {
  const [, word] = /^(\p{L}{3,20}) ?#?\d{1,3}[a-z]?[.:]?$/u.exec(text) ?? [];
  return word !== undefined && /section|group|word/.test(meaningOf(word) ?? '');
}

function wordsOf(heading: string): string[] {
  const spaced = heading.replace(/\(.*?\)|\[.*?\]/g, '').replace(/(\p{Ll}{2})(\p{Lu})/gu, '$1 $2');
  const small = spaced.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const plain = small.replaceAll('ı', 'i').replaceAll('đ', 'd');
  return plain.match(/\p{L}+|\p{N}+|%/gu) ?? [];
}
