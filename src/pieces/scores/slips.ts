// A slip for each player, with a row for each round.
import type { Cutouts } from '../../drawing/artwork.js';
import { after, endOf, startOf, topOf } from '../../drawing/boxes.js';
import { group, stamp } from '../../drawing/drawing.js';
import { box, centreOf, chunks, evenShare, range, timesIn } from '../../drawing/geometry.js';
import { directionOver } from '../../drawing/mirror.js';
import { heading } from '../../drawing/text.js';
import type { DrawContext } from '../piece.js';
import { players } from '../players.js';
import { caption, writingLine } from '../writing-lines.js';
import { SCORE_WORDS, headingsOf, type ScoredDeck } from './keys.js';
import { TOTAL, scoreTable } from './table.js';
import { valueKey } from './value-key.js';

const TITLE = 13;
const ROW = { least: 6, most: 12 };
/** Between the cut and what is printed. The title has air of its own above it. */
const PADDING = { sides: 4, top: 2, bottom: 2 };
/** Slips are centred, so this is left at both ends of the sheet. */
const FOR_RULER = 3.6;

export function slips(deck: ScoredDeck, context: DrawContext): Cutouts {
  const { theme, room } = context;
  const { rounds } = deck.scores;
  const headings = headingsOf(deck.scores, theme.words);
  const { totals } = headings;
  const slipWidth = Math.min(room.page.width + 2 * PADDING.sides, room.printable.width);
  const tallest = Math.min(room.page.height, room.printable.height - 2 * FOR_RULER);
  const width = slipWidth - 2 * PADDING.sides;
  const key = valueKey(width, deck, context);
  const around = PADDING.top + TITLE + totals.length * TOTAL + key.height + 0.5 + PADDING.bottom;
  const table = scoreTable(headings, width, tallest - around - ROW.least, theme);

  // A slip is half a page if all its rounds fit that, and else runs on over whole pages.
  const fixed = around + table.headingsHeight;
  const isHalf = tallest / 2 - fixed >= rounds * ROW.least;
  const size = { width: slipWidth, height: tallest / (isHalf ? 2 : 1) };
  const forRows = size.height - fixed;
  const rowsPerSlip = evenShare(rounds, Math.max(1, timesIn(forRows, ROW.least)));
  const rowHeight = Math.max(ROW.least, Math.min(ROW.most, forRows / rowsPerSlip));

  const titleRow = box(PADDING.sides, PADDING.top, width, 10);
  const title = startOf(titleRow, width / 2 - 8);
  const name = endOf(topOf(titleRow, 9.4), width / 2 - 15);
  const style = { type: theme.bold, size: 7.4, colour: theme.ink };
  const top = heading(deck.name, title, style);
  const toWriteOn = [
    caption(
      theme.words.with(SCORE_WORDS).say('player'),
      { ...titleRow, x: name.x - 15, width: 13 },
      theme,
    ),
    writingLine(name, theme),
  ];
  const owner = (written: string | undefined) =>
    written === undefined
      ? toWriteOn
      : heading(written, endOf(titleRow, width / 2 - 1), { ...style, size: 6, align: 'right' });
  const direction = directionOver(size.width, theme.words.isFromRight);
  const blanks = chunks(range(rounds), rowsPerSlip).map((own, at, all) => {
    const { drawing, height } = table.draw(own, rowHeight, at === all.length - 1);
    const corner = { x: titleRow.x, y: titleRow.y + TITLE };
    return stamp(
      size,
      direction.draw(top, group(corner, drawing, group({ y: height }, key.drawing))),
    );
  });
  return {
    kind: 'cutouts',
    size,
    fronts: players(deck, theme).flatMap((player) =>
      blanks.map((blank) => group({}, blank, direction.draw(owner(player.name)))),
    ),
    setMark: direction.spot({ ...centreOf(after(title, 8)), radius: 2.4 }),
  };
}
