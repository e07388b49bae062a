// Names, or any list, down the side, and a column for each round or category.
import { deckHue, type Theme } from '../../theme/theme.js';
import { players } from '../faces/players.js';
import { goalPanel } from './goal.js';
import { datedHeader } from './headers.js';
import { categoriesOf, nameOf, playersAndRounds, type Category } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import { PICTURE, SCALES, figureOf, titleAndPicture, withFigures } from './pictures.js';
import type { Style } from './style.js';
import { CELLS } from './cells.js';
import type { Block, Cell, Heading, Table } from '../../boxes/table/model.js';

const HOLDING = { plain: CELLS.number, ticks: CELLS.tick, stars: CELLS.star };
/** About the height that the rows' pictures have between them. */
const FOR_PICTURES = 180;

export const chart: Style = {
  takesAnyList: true,
  describe: (whom) => `a chart for ${whom}`,
  contents: (deck, words) => words.say('kitChart', playersAndRounds(deck, words)),
  draw(deck, context) {
    const { theme } = context;
    const categories = categoriesOf(deck, theme, theme.words.with(SCORE_WORDS).say('total'));
    const listed = players(deck, theme).map(({ name = '', picture }) => {
      const own = titleAndPicture(name, picture, deck);
      return own.title || own.picture ? own : nameOf(undefined);
    });
    // What is typed for the players may as well be jobs.
    const areNames = deck.listOf === 'names' || typeof deck.players === 'number';
    const corner = areNames ? theme.words.say('name') : undefined;
    const usual = HOLDING[deck.scores.cells];
    const size = Math.max(PICTURE.small, Math.min(PICTURE.large, FOR_PICTURES / listed.length));
    const tables = (copies: keyof typeof SCALES) => {
      const rows = withFigures(listed, size * SCALES[copies], deckHue(deck, theme));
      return [{ ...chartTable(rows, categories, usual, deck, theme), corner }];
    };
    const key = deck.scores.goal ? goalPanel(usual, deck, theme) : undefined;
    return tablePages({ tables, headers: [datedHeader], key }, deck, context);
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
  const hue = deckHue(deck, theme);
  let over: Heading | undefined;
  const blocks = categories.flatMap(({ kind, isOverall, note, ...own }, at): Block[] => {
    const { title, picture } = titleAndPicture(own.title, own.picture, deck);
    const words = { title, note, figure: figureOf(picture, PICTURE.small, hue) };
    const next = categories[at + 1];
    const hasSection = kind === 'heading' && next && next.kind !== 'heading' && !next.isOverall;
    if (kind === 'heading' || isOverall) over = hasSection ? words : undefined;
    // A heading with nothing under it is a column of its own.
    return hasSection ? [] : [{ over, columns: [{ ...words, cell: kind ? cells[kind] : usual }] }];
  });
  return { rows: names, blocks, hue };
}
