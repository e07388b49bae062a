// Names down the side, and a column for each round or category.
import { deckHue, type Theme } from '../../theme/theme.js';
import { players } from '../faces/players.js';
import { datedHeader } from './headers.js';
import { categoriesOf, nameOf, playersAndRounds, type Category } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import type { Style } from './style.js';
import { CELLS } from './cells.js';
import type { Block, Cell, Heading, Table } from '../../boxes/table/model.js';

const HOLDING = { plain: CELLS.number, ticks: CELLS.tick, stars: CELLS.star };

export const chart: Style = {
  takesAnyList: true,
  describe: (whom) => `a chart for ${whom}`,
  contents: (deck, words) => words.say('kitChart', playersAndRounds(deck, words)),
  draw(deck, context) {
    const { theme } = context;
    const categories = categoriesOf(deck, theme, theme.words.with(SCORE_WORDS).say('total'));
    const names = players(deck, theme).map(({ name }) => nameOf(name));
    const table = chartTable(names, categories, HOLDING[deck.scores.cells], deck, theme);
    return tablePages({ tables: () => [table], header: datedHeader }, deck, context);
  },
};

export function chartTable(
  names: readonly Heading[],
  categories: readonly Category[],
  usual: Cell,
  deck: ScoredDeck,
  theme: Theme,
): Table {
  const cells = { number: CELLS.number, heading: usual, tick: CELLS.tick, total: CELLS.total };
  let over: Heading | undefined;
  const blocks = categories.flatMap(({ kind, isOverall, ...words }, at): Block[] => {
    const next = categories[at + 1];
    const hasSection = kind === 'heading' && next && next.kind !== 'heading' && !next.isOverall;
    if (kind === 'heading' || isOverall) over = hasSection ? words : undefined;
    // A heading with nothing under it is a column of its own.
    return hasSection ? [] : [{ over, columns: [{ ...words, cell: kind ? cells[kind] : usual }] }];
  });
  return {
    corner: theme.words.say('name'),
    rows: names,
    blocks,
    hue: deckHue(deck, theme),
  };
}
