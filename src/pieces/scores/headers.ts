// The top of a score sheet: its title, and beside that a date, an owner or how to count in gates.
import {
  column,
  heightFor,
  row,
  setMark,
  stack,
  widthFor,
  writingLine,
  type Box,
} from '../../boxes/index.js';
import { wordsBox } from '../../boxes/table/words.js';
import { group } from '../../drawing/drawing.js';
import { range } from '../../drawing/geometry.js';
import { lines } from '../../drawing/shapes.js';
import type { Hue } from '../../theme/hue.js';
import type { Theme } from '../../theme/theme.js';
import type { Player } from '../faces/players.js';
import { strokes } from './gate-marks.js';
import { SCORE_WORDS } from './keys.js';

/** For the sheet of that number, out of so many. */
export type Header = (sheet: number, sheets: number) => Box;
export type HeaderMaker = (name: string, width: number, theme: Theme) => Header;

function titleOf(title: string, theme: Theme): Box {
  return { ...wordsBox({ title }, { size: 8.2 }, theme), padding: [0.2, 0] };
}

function titleHeight(titles: readonly string[], width: number, theme: Theme): number {
  return Math.max(10, ...titles.map((title) => heightFor(titleOf(title, theme), width, theme)));
}

/** Such as 1/2. */
function sheetNumber(sheet: number, sheets: number, { words }: Theme): Box {
  const text = sheets > 1 ? `${words.number(sheet)}/${words.number(sheets)}` : '';
  return { text, style: 'aside', size: 3, align: 'end' };
}

/** A line to write on, after a word that says what for. */
function toWriteOn(key: 'date' | 'player' | 'name', lift: number, theme: Theme): Box {
  const text = theme.words.with(SCORE_WORDS).say(key);
  const word: Box = { text, style: 'aside', size: 3.5, align: 'end' };
  return row(
    { height: 4.6, at: 'bottom', margin: [0, 0, lift] },
    { ...word, maxWidth: widthFor(word, theme) + 0.5 },
    writingLine(theme, { margin: [0, 0, 0, 1.5] }),
  );
}

export const datedHeader: HeaderMaker = (name, width, theme) => (sheet, sheets) => {
  const date = stack(
    { width: Math.min(44, width * 0.36) },
    toWriteOn('date', 1, theme),
    { ...sheetNumber(sheet, sheets, theme), height: 4, at: 'top', margin: [0, 6.5, 0, 0] },
    setMark(2.4, { at: 'top end', margin: 0.2 }),
  );
  return row(
    { height: 'fit', minHeight: 10, margin: [0, 0, 2], gap: 3 },
    titleOf(name, theme),
    date,
  );
};

/** With whose sheet it is, or a line for their name, under the title and the date. */
export function ownedHeader(
  owner: string | undefined,
  scale: number,
  { strong: colour }: Hue,
): HeaderMaker {
  return (name, width, theme) => (sheet, sheets) => {
    const height = Math.max(5.6, Math.min(17, width * 0.1) * scale);
    const whose =
      owner === undefined
        ? { ...toWriteOn('name', 1, theme), width: width * 0.6, at: 'bottom start' as const }
        : wordsBox({ title: owner }, { size: height * 0.8, colour }, theme);
    return column(
      { height: 'fit' },
      datedHeader(name, width, theme)(sheet, sheets),
      stack({ height, margin: [0, 0, 3 * scale] }, whose),
    );
  };
}

/** It is as tall for every player, whose part is drawn over what they share. */
export function slipHeader(name: string, everyone: readonly Player[], width: number, theme: Theme) {
  const titles = [name, ...everyone.flatMap((player) => player.name ?? [])];
  const line = { height: titleHeight(titles, width / 2 - 4, theme), margin: [0, 0, 2] };
  const mark = setMark(2.4, { margin: 1.6 });
  const ownerOf = (title: string | undefined) =>
    title === undefined
      ? toWriteOn('player', 0.6, theme)
      : wordsBox({ title }, { size: 6, align: 'end' }, theme);
  return {
    title: row(line, titleOf(name, theme), { width: 8 }, {}),
    ownerOf: (player: Player) => row({ ...line, at: 'top' }, {}, mark, ownerOf(player.name)),
  };
}

/** With a picture of how one to five are drawn. */
export function gatesHeader(help: string): HeaderMaker {
  return (name, width, theme) => (sheet, sheets) => {
    const keyWidth = Math.min(78, width * 0.42);
    const title = row(
      // Every sheet has the height of one with a number.
      { height: titleHeight([name], width - keyWidth - 21, theme) },
      titleOf(name, theme),
      sheets > 1 && { ...sheetNumber(sheet, sheets, theme), width: 11 },
      setMark(2.6, { at: 'top', margin: 2.4 }),
    );
    const note = { ...wordsBox({ note: help }, { size: 5.2 }, theme), minHeight: 8 };
    const words = column({ gap: 1, padding: [0, 0, 3] }, title, { ...note, margin: [0, 2, 0, 0] });
    return row({ height: 'fit' }, words, countingKey(keyWidth, theme));
  };
}

function countingKey(width: number, theme: Theme): Box {
  const step = width / 5;
  const size = { width: step * 0.84, height: Math.min(10.5, step * 0.9) };
  const paint = { stroke: theme.ink, weight: Math.min(0.65, step * 0.05), round: true };
  const steps = range(5).map((at) => {
    // Fewer pickets are still centred over their number.
    const x = Math.max(0, 3 - at) * size.width * 0.1;
    return column(
      { gap: 2, align: 'end' },
      { ...size, draw: () => group({ x }, lines(strokes(size).slice(0, at + 1), paint)) },
      { text: theme.words.number(at + 1), style: 'heading', height: 5 },
    );
  });
  return row({ width, height: 17.5, margin: [1, 0, 0], at: 'top' }, steps);
}
