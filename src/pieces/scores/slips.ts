// A slip for each player, with a row for each round or category.
import { group, stamp } from '../../drawing/drawing.js';
import { rectOf, inset } from '../../drawing/geometry.js';
import { directionOver } from '../../boxes/mirror.js';
import type { Room } from '../../drawing/artwork.js';
import type { Theme } from '../../theme/theme.js';
import { players } from '../players/players.js';
import { slipHeader } from './headers.js';
import { categoriesOf, columnsOf, playersAndRounds, rowOf } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { bodiesOf, noRoomError } from './bodies.js';
import type { Style } from './style.js';
import { CELLS } from './table/cells.js';
import type { Table } from './table/model.js';
import { valueKey } from './value-key.js';

/** Between the cut and what is printed. */
const PADDING = { sides: 4, ends: 2 };
/** Slips are centred, so this is left at both ends of the sheet. */
const FOR_RULER = 3.6;

export const slips: Style = {
  describe: (whom) => `score slips for ${whom}`,
  contents: (deck, words) => words.say('kitSlips', playersAndRounds(deck, words)),
  draw(deck, { theme, room }) {
    const table = slipTable(deck, theme);
    const key = valueKey(deck, theme);
    const everyone = players(deck, theme);
    const fitIn = (size: { width: number; height: number }) => {
      const inner = inset(rectOf(size), PADDING.sides, PADDING.ends);
      const header = slipHeader(deck.name, everyone, inner.width, theme);
      const bodies = bodiesOf(
        table,
        key,
        { ...inner, height: inner.height - header.height },
        theme,
      );
      return bodies && { size, inner, header, ...bodies };
    };
    // A slip is half a page if it all fits that, and else runs on over whole pages.
    const whole = largestSlip(room);
    const isWide = whole.width > whole.height;
    const half = fitIn(
      isWide ? { ...whole, width: whole.width / 2 } : { ...whole, height: whole.height / 2 },
    );
    const fitted = half?.parts.length === 1 && !half.isSqueezed ? half : fitIn(whole);
    if (!fitted) throw noRoomError(whole, room, (other) => fitIn(largestSlip(other)));

    const { size, inner, header, parts, keyParts } = fitted;
    const direction = directionOver(size.width, theme.words.isFromRight);
    const placed = { x: inner.x, y: inner.y };
    const blankOf = (draw: (typeof parts)[number]) =>
      stamp(size, direction.draw(group(placed, header.title, group({ y: header.height }, draw()))));
    const blanks = parts.map(blankOf);
    const fronts = everyone.flatMap((player) =>
      blanks.map((blank) =>
        group({}, blank, direction.draw(group(placed, header.ownerOf(player)))),
      ),
    );
    const { x, y, radius } = header.setMark;
    return {
      kind: 'cutouts',
      size,
      fronts: [...fronts, ...keyParts.map(blankOf)],
      setMark: direction.spot({ x: inner.x + x, y: inner.y + y, radius }),
    };
  },
};

function largestSlip({ page, printable }: Room) {
  return {
    width: Math.min(page.width + 2 * PADDING.sides, printable.width),
    height: Math.min(page.height, printable.height - 2 * FOR_RULER),
  };
}

/** The totals stand under the last column of numbers, which they add up. */
function slipTable(deck: ScoredDeck, theme: Theme): Table {
  const words = theme.words.with(SCORE_WORDS);
  const titles = [...(deck.scores.categories ? [] : [words.say('word')]), words.say('points')];
  const usual = titles.map((title) => ({ title }));
  const columns = columnsOf(deck.scores.columns ?? usual, theme);
  const totalsUnder = columns.findLast(({ cell }) => cell === CELLS.number) ?? columns.at(-1);
  return {
    rows: categoriesOf(deck, theme, words.say('gameTotal')).map(rowOf),
    blocks: [{ columns, totalsUnder }],
    hue: theme.hueOf(deck) ?? theme.hue('ink'),
  };
}
