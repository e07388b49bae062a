// What each column is like: what its heading says, and what its cells suggest.
import { fractionOf, isMostly } from '../../base/arrays.js';
import { isEmoji } from '../../base/emoji.js';
import { quote } from '../../base/format.js';
import { fullWidthCount } from '../../base/text.js';
import {
  hintIn,
  isNumberedLabel,
  meaningOf,
  namesAScriptReading,
  namesSounds,
} from '../headings.js';
import { ROWS_SAMPLED, columnAt, textsOf, type Cell, type Row } from '../parse/grid.js';
import { isSentence } from '../parse/separator.js';
import { isAmount, isListOfLetters } from './cells.js';

export type Column = ReturnType<typeof columnsOf>[number];

const LETTER = /^(.\p{M}*|[[(]..[\])]|\p{Lu}{2}|[Bb]lanks?)$/u;
/** A sound, an address, a file, an ID, a date, or a line of a program. */
const CODE =
  /^\[sound:|\S@\S+\.|:\/\/|\.(mp3|wav|ogg|gif|jpe?g|png)$|^([a-z_-]*\d[\w-]*|\d+[./]\d+[./]\d+|null|none)$|\);$/i;
const PART_OF_SPEECH = /^(n|v|adj|adv|noun|verb)\.?$/i;
const PHONETIC = /^\[.*\]$|^\/.*\/$|[ːˈəɪʊʃ]/;
/** Kana alone, or pinyin with its tones. */
const SCRIPT_READING = /^[\u3040-\u30ff\s〜～、/()（）-]+$|[āēīōūǎěǐǒǔǖǘǚǜ]/;

/** Such as sh-i-p or sh i p, but not the one sound a-e. */
const PARTED = /^(?![aeiou]-e$).*[^-–\s.,·|/][-–\s.,·|/]/;

export function columnsOf(header: Row | undefined, body: readonly Row[]) {
  const lone = header && textsOf(header.cells).length === 1 ? 0 : undefined;
  const top = body.slice(0, ROWS_SAMPLED);
  return (body[0]?.cells ?? []).map((_, at) => {
    const early = columnAt(top, at);
    const cells = early.length > 0 ? early : columnAt(body, at).slice(0, ROWS_SAMPLED);
    const heading = header?.cells[at]?.text ?? '';
    const areSounds =
      namesSounds(heading) && at !== lone && isMostly(cells, ({ text }) => PARTED.test(text));
    const meaning = areSounds ? 'sounds' : meaningOf(heading);
    const holds = contentsOf(cells);
    const [said, seen] = [hintIn(heading), hintFrom(cells, holds)];
    // Cells outweigh one word of a heading, such as that of "Principal parts" or "is_playable".
    const isMisled = /aside|section/.test(said ?? '')
      ? seen === 'none' && holds === 'words'
      : seen === 'flag' && said !== 'back';
    const hint = meaning ?? ((!isMisled && said) || seen);
    const name = heading ? quote(heading) : String(at + 1);
    /** Of the first rows, empty ones too, to compare with those of another column. */
    const texts = top.map((row) => row.cells[at]?.text ?? '');
    return { at, heading, name, meaning, hint, cells, texts, holds };
  });
}

function contentsOf(cells: readonly Cell[]) {
  const are = (test: (text: string) => boolean) => isMostly(cells, ({ text }) => test(text));
  if (cells.length === 0) return 'nothing';
  if (isMostly(cells, isAmount)) return 'numbers';
  if (are((text) => !text || isEmoji(text) || /^[^:]+\.(jpe?g|png|webp|svg)$/i.test(text)))
    return 'pictures';
  if (are((text) => LETTER.test(text) || isListOfLetters(text))) return 'letters';
  if (are(isNumberedLabel)) return 'labels';
  return are((text) => /\p{N}/u.test(text) && !/\p{L}{3}/u.test(text)) ? 'sums' : 'words';
}

/** For a column whose heading says nothing. */
function hintFrom(cells: readonly Cell[], holds: ReturnType<typeof contentsOf>) {
  const are = (pattern: RegExp) => isMostly(cells, ({ text }) => pattern.test(text.slice(0, 999)));
  if (holds === 'labels') return 'section';
  if (holds !== 'numbers' && are(CODE)) return 'code';
  if (are(/^(true|false)$/i)) return 'flag';
  if (are(PHONETIC)) return 'reading';
  return new Set(textsOf(cells)).size * 2 <= cells.length || are(PART_OF_SPEECH) ? 'label' : 'none';
}

export function has(column: Column | undefined, pattern: RegExp): boolean {
  return isMostly(column?.cells ?? [], ({ text }) => pattern.test(text));
}

/** Those whose `hint` matches the first of `order`, and then the next. */
export function inOrder(columns: readonly Column[], order: readonly RegExp[]): Column[] {
  return [...new Set(order.flatMap((hint) => columns.filter((one) => hint.test(one.hint))))];
}

/** It only keeps the list in order, or is for a program. */
export function isBookkeeping({ hint }: Column): boolean {
  return /aside|section|code|flag|wrong|picture/.test(hint);
}

export function isProse({ cells }: Column): boolean {
  return isMostly(cells, ({ text }) => text.length > 40 || isSentence(text) || text.endsWith('。'));
}

export function isEastAsian(column: Column | undefined): boolean {
  return isMostly(column?.cells ?? [], ({ text }) => fullWidthCount(text) > 0);
}

export function isScriptReading(column: Column): boolean {
  return namesAScriptReading(column.heading) || has(column, SCRIPT_READING);
}

/** The role that puts a reading under the word that it reads, if it is plain which that is. */
export function roleOfReading(reading: Column, front: Column, back: Column | undefined) {
  const [isFrontLatin, isBackLatin] = [front, back].map((one) => has(one, /^[^\p{Lo}Ͱ-ԯ]+$/u));
  if (isScriptReading(reading) && !has(reading, PHONETIC)) {
    if (!isFrontLatin) return 'caption';
    if (back && !isBackLatin) return 'backCaption';
    if (namesAScriptReading(reading.heading)) return undefined;
  }
  if (!back) return 'caption';
  const [likeFront = 0, likeBack = 0] = [front, back].map(({ texts }) =>
    fractionOf(texts, (text, at) => initialOf(text) === initialOf(reading.texts[at] ?? '')),
  );
  if (Math.abs(likeFront - likeBack) > 0.3) return likeFront > likeBack ? 'caption' : 'backCaption';
  const isBetween = front.at < reading.at && reading.at < back.at;
  const isOfTheWord = back.meaning === 'back' && (isBackLatin || has(reading, PHONETIC));
  return isBetween || isOfTheWord ? 'caption' : undefined;
}

function initialOf(text: string): string | undefined {
  return /[^\P{L}ˈˌ]/u.exec(text.normalize('NFD'))?.[0].toLowerCase();
}
