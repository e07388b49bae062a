// The top of a score sheet: its title, and beside that a date, an owner or how to count in gates.
import type { Spot } from '../../drawing/artwork.js';
import { after, below, bottomOf, endOf, startOf, topOf } from '../../drawing/boxes.js';
import { group, type Rect, type Drawings } from '../../drawing/drawing.js';
import { rect, centreOf, inset, range } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { lines } from '../../drawing/shapes.js';
import { label } from '../../type/text.js';
import type { Theme } from '../../theme/theme.js';
import type { Player } from '../players/players.js';
import { caption, writingLine } from '../players/writing-lines.js';
import { strokes } from './gate-marks.js';
import { SCORE_WORDS } from './keys.js';
import { LEAST_TYPE, drawWords, heightAt } from './table/words.js';

const TITLE = { height: 10, size: 8.2, gap: 2, air: 0.2 };

const FOR_NUMBER = 11;

export interface Header {
  readonly height: number;
  readonly setMark: Spot;
  /** For the sheet of that number, out of so many. */
  draw(sheet: number, sheets: number): Drawings;
}

export type HeaderMaker = (name: string, width: number, theme: Theme) => Header;

/** As tall as the longest title needs. */
function titleRow(titles: readonly string[], width: number, theme: Theme): Rect {
  const heights = titles.map((title) => heightAt({ title }, width, LEAST_TYPE, theme));
  return rect(0, 0, width, Math.max(TITLE.height, Math.max(...heights) + 2 * TITLE.air));
}

function drawTitle(title: string, area: Rect, theme: Theme): Drawings {
  return drawWords(
    [{ words: { title }, area: inset(area, 0, TITLE.air) }],
    { size: TITLE.size },
    theme,
  );
}

/** Such as 1/2. */
function sheetNumber(sheet: number, sheets: number, area: Rect, theme: Theme): Drawings {
  const text = `${theme.words.number(sheet)}/${theme.words.number(sheets)}`;
  const style = { type: theme.regular, size: 3, colour: theme.soft, align: 'right' } as const;
  return sheets > 1 && label(text, area, style);
}

/** A line to write on, after a word that says what for. */
function toWriteOn(word: string, area: Rect, theme: Theme): Drawings {
  const width = Math.min(area.width / 2, widthOf(word, { type: theme.regular, size: 3.5 }) + 0.5);
  return [
    caption(word, startOf(area, width), theme),
    writingLine(endOf(area, area.width - width - 1.5), theme),
  ];
}

export const datedHeader: HeaderMaker = (name, width, theme) => {
  const dateWidth = Math.min(44, width * 0.36);
  const title = titleRow([name], width - dateWidth - 3, theme);
  const date = endOf({ ...title, width }, dateWidth);
  return {
    height: title.height + TITLE.gap,
    setMark: { x: width - 2.6, y: 2.6, radius: 2.4 },
    draw: (sheet, sheets) => [
      drawTitle(name, title, theme),
      toWriteOn(theme.words.with(SCORE_WORDS).say('date'), topOf(date, date.height - 1), theme),
      sheetNumber(sheet, sheets, rect(date.x, 0, dateWidth - 6.5, 4), theme),
    ],
  };
};

export function slipHeader(name: string, everyone: readonly Player[], width: number, theme: Theme) {
  const names = everyone.flatMap((player) => player.name ?? []);
  const title = titleRow([name, ...names], width / 2 - 4, theme);
  const owner = endOf({ ...title, width }, title.width);
  const word = theme.words.with(SCORE_WORDS).say('player');
  return {
    height: title.height + TITLE.gap,
    title: drawTitle(name, title, theme),
    setMark: { ...centreOf(after(title, 8)), radius: 2.4 },
    ownerOf: (player: Player) =>
      player.name === undefined
        ? toWriteOn(word, topOf(owner, owner.height - 0.6), theme)
        : drawWords(
            [{ words: { title: player.name }, area: owner }],
            { size: 6, align: 'right' },
            theme,
          ),
  };
}

/** With a picture of how one to five are drawn. */
export function gatesHeader(help: string): HeaderMaker {
  return (name, width, theme) => {
    const key = rect(width - Math.min(78, width * 0.42), 1, Math.min(78, width * 0.42), 17.5);
    const title = titleRow([name], key.x - 10 - FOR_NUMBER, theme);
    const wanted = heightAt({ note: help }, key.x - 2, LEAST_TYPE, theme);
    const note = below({ ...title, width: key.x - 2 }, Math.max(8, wanted), 1);
    return {
      height: note.y + note.height + 3,
      setMark: { x: key.x - 5, y: 5, radius: 2.6 },
      draw: (sheet, sheets) => [
        drawTitle(name, sheets > 1 ? title : { ...title, width: key.x - 10 }, theme),
        sheetNumber(sheet, sheets, after(title, FOR_NUMBER), theme),
        drawWords([{ words: { note: help }, area: note }], { size: 5.2 }, theme),
        countingKey(key, theme),
      ],
    };
  };
}

function countingKey(area: Rect, theme: Theme): Drawings {
  const step = area.width / 5;
  const size = { width: step * 0.84, height: Math.min(10.5, step * 0.9) };
  const paint = { stroke: theme.ink, weight: Math.min(0.65, step * 0.05), round: true };
  const style = { type: theme.bold, size: 4.6, colour: theme.ink, align: 'centre' } as const;
  return range(5).map((at) => {
    const place = { ...area, x: area.x + at * step, width: step };
    // Fewer pickets are still centred over their number.
    const x = place.x + (step - size.width) / 2 + Math.max(0, 3 - at) * size.width * 0.1;
    const y = area.y + 10.5 - size.height;
    return [
      group({ x, y }, lines(strokes(size).slice(0, at + 1), paint)),
      label(theme.words.number(at + 1), bottomOf(place, 5), style),
    ];
  });
}
