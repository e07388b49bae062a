// Names down the side, and a column for each round or category.
import { range } from '../../drawing/geometry.js';
import { deckHue, type Theme } from '../../drawing/theme.js';
import { USUAL_PLAYERS } from '../../settings/common-keys.js';
import { faceText } from '../face-text.js';
import { datedHeader } from './headers.js';
import { categoriesOf, nameOf, playersAndRounds, type Category } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import type { Style } from './style.js';
import { CELLS } from './table/cells.js';
import type { Block, Cell, Heading, Table } from './table/model.js';

const HOLDING = { plain: CELLS.number, ticks: CELLS.tick, stars: CELLS.star };

export const chart: Style = {
  count: (deck) => namesOf(deck).length,
  describe: (whom) => `a chart for ${whom}`,
  contents: (deck, words) => words.say('kitChart', playersAndRounds(deck, words)),
  draw(deck, context) {
    const { theme } = context;
    const categories = categoriesOf(deck, theme, theme.words.with(SCORE_WORDS).say('total'));
    const table = chartTable(namesOf(deck), categories, HOLDING[deck.scores.cells], deck, theme);
    return tablePages({ tables: () => [table], header: datedHeader }, deck, context);
  },
};

/** A plain list is of the names themselves, unless the players have names of their own. More players add spare lines. */
function namesOf(deck: ScoredDeck): Heading[] {
  const { players, faces, sections } = deck;
  if (typeof players !== 'number') return players.map(nameOf);
  // Two children may share a name, and each keeps their place in the register.
  const listed = (sections.length > 0 ? [] : faces)
    .flatMap((face) => (face.listedAt ?? [0]).map((at) => ({ face, at })))
    .toSorted((a, b) => a.at - b.at)
    .map(({ face }) => faceText(face, deck).text || undefined);
  const lines = listed.length > 0 && players === USUAL_PLAYERS ? 0 : players;
  return range(Math.max(listed.length, lines)).map((at) => nameOf(listed[at]));
}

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
