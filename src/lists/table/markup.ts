// What becomes of the markup in a list's rows: Anki's gaps, readings in ruby, maths, styles and brackets.
import { isMostly } from '../../base/arrays.js';
import { DiagnosticError, errorAt, msg, setting } from '../../base/diagnostics.js';
import { quote } from '../../base/format.js';
import { characterCount } from '../../base/text.js';
import { LINED_TRAITS } from '../../base/traits.js';
import type { LetterRow } from '../contents.js';
import { skipsStrays, type TableOptions } from '../options.js';
import type { Grid } from '../parse/grid.js';
import { LONGEST, withoutCodes, withoutStyles } from '../parse/markup.js';

const TEXTS = ['letter', ...LINED_TRAITS] as const;
const SIGN = /[<&[({`~*_\\]/;
const BRACKETED = /^[[({<]([\p{L}·]{2,4})[\])}>]$/u;
const CLOZE = /\{\{c(\d+)::(.*?)(?:::([^{}]*))?\}\}/gs;
const RUBY = /<ruby>(.*?)<\/ruby>/gs;
const READ_AS = /([^<>]*)<rt>([^<>]*)(?:<\/rt>)?/g;
const MATHS = /\\\(.+\\\)|\\\[.+\\\]|\[(\$\$?|latex)\]|\$[^$\\]*\\[a-mo-z][a-z][^$]*\$/s;
const GAP = '___';

/** With `keepsBold`, text that has **this** is left as it is. */
export function withoutMarkup(
  rows: LetterRow[],
  grid: Grid,
  given: TableOptions,
  keepsBold = false,
): LetterRow[] {
  if (!textsIn(rows).some((text) => SIGN.test(text))) return rows;
  if (given.strays !== 'print') refuseMaths(rows);
  const { markup, origin } = grid;
  const written = origin === 'anki' || markup === 'markdown' ? rows.flatMap(unpacked) : rows;
  if (markup === 'none') return written;

  const others = rows.filter(({ letter }) => !BRACKETED.test(letter));
  const areLetters = isMostly(others, ({ letter }) => characterCount(letter) === 1);
  // Styles that the file declares are gone already.
  const plain = (text: string) =>
    withoutCodes(
      markup || (keepsBold && text.includes('**'))
        ? text
        : withoutStyles(text, origin === 'anki' ? 'html' : 'markdown'),
    );
  const bare = written.flatMap((row) => {
    const letter = areLetters ? row.letter.replace(BRACKETED, '$1') : row.letter;
    return unpacked(withTexts({ ...row, letter }, plain));
  });
  const after = textsIn(bare);
  const marked = textsIn(written).find((text, at) => SIGN.test(text) && text !== after[at]);
  const reason = `${quote(marked ?? '')} has markup or brackets that may not be meant for the print`;
  return marked && skipsStrays(grid, given, reason) ? bare : written;
}

function textsIn(rows: readonly LetterRow[]): string[] {
  return rows.flatMap((row) => TEXTS.map((role) => row[role] ?? ''));
}

function withTexts(row: LetterRow, change: (text: string) => string): LetterRow {
  const texts = TEXTS.flatMap((role) => (row[role] ? [[role, change(row[role])] as const] : []));
  return { ...row, ...Object.fromEntries(texts) };
}

function refuseMaths(rows: readonly LetterRow[]): void {
  const hint = msg`type it as it should look, such as ¾ or 5², or print it as it stands with ${setting('strays', 'print')}`;
  const errors = rows.flatMap((row) =>
    TEXTS.filter((role) => MATHS.test(row[role]?.slice(0, LONGEST) ?? '')).map((role) => {
      const message = `${quote(row[role] ?? '')} is maths in a code that can't be typeset`;
      return errorAt('invalid', { ...row.place, path: [role] }, message, hint);
    }),
  );
  if (errors.length > 0) throw new DiagnosticError('deck', errors);
}

function unpacked(row: LetterRow): LetterRow[] {
  const all = textsIn([row]).join();
  if (all.length > LONGEST || !/<ruby>|\{\{c/.test(all)) return [row];
  return clozeCards(row).map((card) => {
    const caption = lines(readingIn(card.letter), card.caption);
    const backCaption = lines(readingIn(card.back), card.backCaption);
    const shown = (text: string) => sideOfRuby(text, '$1').replace(CLOZE, '$2');
    return withTexts({ ...card, caption, backCaption }, shown);
  });
}

/** As in Anki, each number makes a card, which hides the words that have it. */
function clozeCards(row: LetterRow): LetterRow[] {
  const gaps = [...row.letter.matchAll(CLOZE)];
  if (gaps.length === 0) return [row];
  return [...new Set(gaps.map(([, number]) => number))].map((own) => ({
    ...row,
    letter: row.letter.replace(CLOZE, (_, number: string, answer: string, hint?: string) =>
      number === own ? GAP + (hint ? ` (${hint})` : '') : answer,
    ),
    back: lines(...gaps.map(([, number, answer]) => (number === own ? answer : undefined))),
    backCaption: lines(row.back, row.backCaption),
  }));
}

/** `side` is `$1` for the text as it is written, and `$2` for it as it is read. */
function sideOfRuby(text: string, side: '$1' | '$2'): string {
  return text.replace(RUBY, (_, inner: string) => inner.replace(READ_AS, side));
}

function readingIn(text = ''): string | undefined {
  return text.includes('<rt>') ? sideOfRuby(text, '$2') : undefined;
}

function lines(...texts: (string | undefined)[]): string | undefined {
  return texts.filter(Boolean).join('\n') || undefined;
}
