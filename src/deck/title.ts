// A file's name is a title only where it reads as one. In doubt, there is none.
import { capitalised } from '../base/format.js';
import type { Words } from '../words/words.js';
import { lower } from './casing.js';
import { defaultName, type Deck } from './deck.js';

const setOf = (words: string) => new Set(words.split(/\s+/));

/** They could name any list, so a title needs another word. */
const GENERAL = setOf(`the and for our new old more all some other big small first last test example
  letter letters word words wordlist list lists deck book sheet table data file text doc notes input
  output stuff misc name names class vocab print card cards tile tiles game games kit bingo pairs
  dominoes loop dice box rules score scores racks strip spell flash flashcards mats
  mappe tabelle liste datei neu neue neues wörter buchstaben classeur feuille mots lettres nouveau
  libro hoja lista palabras letras nuevo livro pasta planilha folha palavras cartel foglio parole
  map blad lijst woorden zeszyt arkusz słowa litery geiriau llythrennau rhestr
  книга лист аркуш таблица таблиця список слова буквы літери новый новая новий מילים אותיות רשימה
  חוברת גיליון كلمات الكلمات حروف الحروف قائمة مصنف ورقة 单词 單詞 単語 列表 リスト 단어 목록`);

/** These tell of the file, whatever stands beside them. */
const CLERICAL = setOf(`untitled unnamed copy final draft export exported import download backup tmp
  temp edited updated fixed version rev img dsc scan screenshot spreadsheet workbook document csv
  tsv txt xlsx docx json yaml pdf asdf foo unbenannt unbenannte kopie dokument textdokument titre
  copie título titolo documento copia cópia naamloos tytułu kopia копия копія документ названия
  назви безымянный עותק מסמך نسخة مستند عنوان 문서 사본 제목`);
const CLERICAL_UNSPACED =
  /無題|名称未設定|新規|新しい.*(ドキュメント|文書)|コピー|シート|无标题|無標題|未命名|新建|新增|副本|工作[簿表]/;

/** Such as "Zoë’s", "3rd" or "1-20", and not "every2", "farmAnimals", "03" or "2041". */
const WORD = /^(?!.*\p{Ll}\p{Lu})\p{L}[\p{L}\p{M}'’\u200c-]*$/u;
const NUMBER = /^(?!0\d)\p{Nd}{1,3}([-–][1-9]\d{0,2}|st|nd|rd|th)?$/u;
/** Scripts with no capitals may have a number inside a word, as in 第3課. */
const WITH_NUMBER = /^\p{Lo}*\p{Nd}{1,2}[\p{Lo}\p{Lm}]+$/u;
/** Too short, or with no vowel, to be more than a code. */
const CODE = /^([a-z]{1,2}|[b-df-hj-np-tvxz]+|\p{LC})$/u;

function titleIn(stem: string): string | undefined {
  // Where there are spaces, a hyphen is meant.
  const spaced = stem.replace(stem.includes(' ') ? /[_ ]+/g : /(?:_|(?<!\d)-|-(?!\d))+/g, ' ');
  const text = spaced.trim();
  const parts = text.split(/[\s,&!?、・]+/).filter((part) => !/^[-–]?$/.test(part));
  const isWord = (part: string) => WORD.test(part) || WITH_NUMBER.test(part);
  const words = parts.filter(isWord).flatMap((word) => lower(word).split('-'));
  const isTitle =
    // Numbers side by side are a date.
    parts.every(
      (part, at) => isWord(part) || (NUMBER.test(part) && isWord(parts[at + 1] ?? 'a')),
    ) &&
    words.some((word) => !GENERAL.has(word) && !CODE.test(word)) &&
    !words.some((word) => CLERICAL.has(word) || CLERICAL_UNSPACED.test(word));
  return isTitle ? capitalised(text) : undefined;
}

/** A copy is `madeFrom` its first file's name, so that it prints the same whatever it is called. */
export function namesOf(given: { name?: string; madeFrom?: string }, id: string) {
  const name = given.name ?? given.madeFrom ?? defaultName(id);
  return { name, title: given.name ?? titleIn(name) };
}

/** For a piece that needs a heading. `key` is the fixed word for what it is. */
export function titleOr(key: string, deck: Deck, words: Words): string {
  return deck.title ?? capitalised(words.with<Record<string, string>>({}).say(key));
}
