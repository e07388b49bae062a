// One sheet for everyone: a column for each player, and a row for each round or category.
import { hasValues } from '../../deck/deck.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { playerSymbol, players, type Player } from '../faces/players.js';
import { chartTable } from './chart.js';
import { datedHeader } from './headers.js';
import { categoriesOf, columnsOf, nameOf, playersAndRounds, rowOf } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import { waysToShow } from './pictures.js';
import type { Style } from './style.js';
import { CELLS } from './cells.js';
import type { Block, Column, Heading } from '../../boxes/table/model.js';
import { valueKey } from './value-key.js';

const SYMBOL = 4.2;
/** With more columns than this, a word goes on a line of its own, so that players still fit abreast. */
const MOST_ABREAST = 4;

export const pad: Style = {
  describe: (whom) => `a score pad for ${whom}`,
  contents: (deck, words) => words.say('kitPad', playersAndRounds(deck, words)),
  draw(deck, context) {
    const { theme } = context;
    const words = theme.words.with(SCORE_WORDS);
    const { scores } = deck;
    // A game that has values and columns of its own is scored as it is on its slips.
    const written = scores.playerColumns ?? (hasValues(deck) ? scores.columns : undefined);
    const columns = columnsOf(written ?? [], theme);
    const categories = categoriesOf(deck, theme, words.say('gameTotal'));
    const everyone = players(deck, theme);
    const hue = deckHue(deck, theme);
    const rows = categories.map((category) => rowOf(category, deck));
    const corner = scores.categories ? undefined : words.say('round');
    const blocks = everyone.map((one) => blockOf(headingOf(one, deck, theme), columns));
    // A whole class may fit where its names go down the side.
    const names = everyone.map(({ name }) => nameOf(name));
    const chart = {
      ...chartTable(names, categories, CELLS.number, deck, theme),
      corner: words.say('name'),
    };
    const tables = (copies: number) => {
      const ways = waysToShow(rows, hue, copies).map((way) => ({ ...way, corner, blocks, hue }));
      return columns.length === 0 ? [...ways, chart] : ways;
    };
    const key = valueKey(deck, theme);
    return tablePages({ tables, headers: [datedHeader], key }, deck, context);
  },
};

/** Symbols are for children who can't read, whose games have letters and no values. */
function headingOf(player: Player, deck: ScoredDeck, theme: Theme): Heading {
  const hasSymbol = deck.faces.length > 0 && !hasValues(deck) && player.symbol;
  if (!hasSymbol) return nameOf(player.name);
  return {
    ...nameOf(player.name),
    figure: { size: SYMBOL, box: playerSymbol(player, theme) },
  };
}

function blockOf(name: Heading, columns: readonly Column[]): Block {
  if (columns.length === 0) return { columns: [{ ...name, cell: CELLS.score }] };
  const above =
    columns.length > MOST_ABREAST ? columns.find(({ cell }) => cell === CELLS.word) : undefined;
  return { over: name, above, columns: columns.filter((column) => column !== above) };
}
