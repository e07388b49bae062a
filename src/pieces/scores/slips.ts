// A slip for each player, with a row for each round or category.
import type { Size } from '../../base/lengths.js';
import { column, cutoutsOf, heightFor, shared, stack, type Box } from '../../boxes/index.js';
import { bestOf } from '../../boxes/table/fit.js';
import { titleOr } from '../../deck/title.js';
import type { Room } from '../../drawing/artwork.js';
import { inset, rectOf } from '../../drawing/geometry.js';
import type { Theme } from '../../theme/theme.js';
import { players } from '../faces/players.js';
import { bodiesOf, noRoomError } from './bodies.js';
import { CELLS } from './cells.js';
import { slipHeader } from './headers.js';
import { categoriesOf, columnsOf, playersAndRounds, rowOf } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { waysToShow } from './pictures.js';
import type { Style } from './style.js';
import { valueKey } from './value-key.js';

/** Between the cut and what is printed. */
const PADDING = { sides: 4, ends: 2 };
/** Slips are centred, so this is left at both ends of the sheet. */
const FOR_RULER = 3.6;

export const slips: Style = {
  describe: (whom) => `score slips for ${whom}`,
  contents: (deck, words) => words.say('kitSlips', playersAndRounds(deck, words)),
  draw(deck, { theme, room }) {
    const tables = slipTables(deck, theme);
    const key = valueKey(deck, theme);
    const everyone = players(deck, theme);
    const fitIn = (size: Size) => {
      const { width, height } = inset(rectOf(size), PADDING.sides, PADDING.ends);
      const header = slipHeader(titleOr('scores', deck, theme.words), everyone, width, theme);
      const left = height - heightFor(header.title, width, theme);
      return bestOf(tables, (table) => {
        const bodies = bodiesOf(table, key, { width, height: left }, theme);
        return bodies && { size, header, ...bodies };
      });
    };
    // A slip is half a page if it all fits that, and else runs on over whole pages.
    const whole = largestSlip(room);
    const isWide = whole.width > whole.height;
    const half = fitIn(
      isWide ? { ...whole, width: whole.width / 2 } : { ...whole, height: whole.height / 2 },
    );
    const fitted = half?.parts.length === 1 && !half.isSqueezed ? half : fitIn(whole);
    if (!fitted) throw noRoomError(whole, room, (other) => fitIn(largestSlip(other)));

    const { size, header, parts, keyParts } = fitted;
    const slip = (...boxes: Box[]) => stack({ padding: [PADDING.ends, PADDING.sides] }, boxes);
    const blankOf = (body: Box) => shared(column({}, header.title, body), theme);
    const blanks = parts.map(blankOf);
    const owned = everyone.flatMap((one) =>
      blanks.map((blank) => slip(blank, header.ownerOf(one))),
    );
    return cutoutsOf([...owned, ...keyParts.map((part) => slip(blankOf(part)))], size, theme);
  },
};

function largestSlip({ page, printable }: Room) {
  return {
    width: Math.min(page.width + 2 * PADDING.sides, printable.width),
    height: Math.min(page.height, printable.height - 2 * FOR_RULER),
  };
}

/** The totals stand under the last column of numbers, which they add up. */
function slipTables(deck: ScoredDeck, theme: Theme) {
  const words = theme.words.with(SCORE_WORDS);
  const titles = [...(deck.scores.categories ? [] : [words.say('word')]), words.say('points')];
  const usual = titles.map((title) => ({ title }));
  const columns = columnsOf(deck.scores.columns ?? usual, theme);
  const totalsUnder = columns.findLast(({ cell }) => cell === CELLS.number) ?? columns.at(-1);
  const rows = categoriesOf(deck, theme, words.say('gameTotal')).map((one) => rowOf(one, deck));
  const hue = theme.hueOf(deck) ?? theme.hue('ink');
  return waysToShow(rows, hue).map((way) => ({ ...way, blocks: [{ columns, totalsUnder }], hue }));
}
