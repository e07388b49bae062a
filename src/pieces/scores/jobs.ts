// A chart for each child: jobs down the side, a star for each day, and a goal.
import { msg, setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { splitOn } from '../../base/text.js';
import type { Cell, Column, Table } from '../../boxes/table/model.js';
import { range } from '../../drawing/geometry.js';
import { deckHue, nthHue, type Theme } from '../../theme/theme.js';
import { playerCount, players } from '../faces/players.js';
import { CELLS } from './cells.js';
import { goalPanel } from './goal.js';
import { ownedHeader } from './headers.js';
import { listedRows } from './headings.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import { tablePages } from './pages.js';
import { PICTURE, SCALES, withFigures } from './pictures.js';
import type { Style } from './style.js';

/** Large, for a small child to colour, where the paper has room. */
const LARGE_STAR = { ...CELLS.star, width: 17, heightAt: () => 17 };

export const jobs: Style = {
  count: childCount,
  describe: (whom) => `a chart of jobs for ${whom}`,
  contents: (deck, words) => words.say('kitJobs', { count: childCount(deck) }),
  draw(deck, context) {
    const { theme } = context;
    const hue = deckHue(deck, theme);
    const rows = listedRows(deck, theme).map((row, at) =>
      row.kind ? row : { ...row, hue: row.hue ?? theme.hueOf(deck) ?? nthHue(theme, at) },
    );
    const stars = rows.filter(({ kind }) => !kind).length * daysOf(CELLS.star, deck, theme).length;
    if ((deck.scores.goal ?? 0) > stars)
      context.warn(
        'no-room',
        `the goal is more than the ${formatCount(stars, 'star')} on one chart`,
        msg`make ${setting('scores.goal')} smaller, unless it is for several weeks`,
      );
    const tableOf = (star: Cell, scale: number): Table => ({
      rows: withFigures(rows, PICTURE.large * scale, hue),
      blocks: daysOf(star, deck, theme).map((day) => ({ columns: [day] })),
      hue,
      isUnstriped: true,
      typeSize: 5,
    });
    const tables = (copies: keyof typeof SCALES) => [
      ...(copies === 1 ? [tableOf(LARGE_STAR, 0.85)] : []),
      tableOf(CELLS.star, 0.7 * SCALES[copies]),
    ];
    const everyone = players(deck, theme);
    const scale = SCALES[deck.print.perSheet];
    const headers = range(childCount(deck)).map((at) =>
      ownedHeader(everyone[at]?.name, scale, hue),
    );
    const key = goalPanel(CELLS.star, deck, theme);
    return tablePages({ tables, headers, key, untitled: 'jobsTitle' }, deck, context);
  },
};

/** One, unless someone has said otherwise. */
function childCount(deck: ScoredDeck): number {
  return deck.hasPlayers || typeof deck.players !== 'number' ? playerCount(deck) : 1;
}

/** The deck's own columns, or else the week, from the day that it starts on in its language. */
function daysOf(star: Cell, { scores: { columns } }: ScoredDeck, theme: Theme): Column[] {
  if (columns)
    return columns.map(({ kind, ...words }) => ({ ...words, cell: kind ? CELLS[kind] : star }));
  const week = splitOn(/[,،]/, theme.words.with(SCORE_WORDS).say('jobsWeek'));
  return week.map((title) => ({ title, cell: star }));
}
