// One sheet for everyone: a column for each player, a row for each round, and the totals.
import type { Pages } from '../../drawing/artwork.js';
import { below, bottomOf, endOf, inColumns, inGrid, startOf, topOf } from '../../drawing/boxes.js';
import { group, type Box, type Drawings } from '../../drawing/drawing.js';
import { box, chunks, evenShare, inset, range, timesIn } from '../../drawing/geometry.js';
import type { Hue } from '../../drawing/hue.js';
import { directionOver } from '../../drawing/mirror.js';
import { lines, rectangle, type Segment } from '../../drawing/shapes.js';
import { heading, label, paragraph } from '../../drawing/text.js';
import { deckHue, type Theme } from '../../drawing/theme.js';
import type { DrawContext } from '../piece.js';
import { playerSymbol, players, type Player } from '../players.js';
import { caption, writingLine } from '../writing-lines.js';
import { SCORE_WORDS, headingsOf, type Headings, type ScoredDeck } from './keys.js';
import { valueKey } from './value-key.js';

const TITLE = 17;
const NAMES = 17;
/** The least height of a total's row, which otherwise matches the rounds'. */
const TOTAL = 13;
const ROW = { least: 6.5, most: 20 };
/** Holds four digits, or a short name. */
const NARROWEST = 19;
const CORNERS = 3;

/** The players and the rounds of one page. */
interface Part {
  readonly players: readonly Player[];
  readonly rounds: readonly number[];
  readonly totals: Headings['totals'];
  readonly totalHeight: number;
}

/** More players or rounds than a page holds run on, and the totals come after the last round. */
export function padPages(deck: ScoredDeck, context: DrawContext): Pages['pages'] {
  const { theme, room } = context;
  const { rounds } = deck.scores;
  const { totals } = headingsOf(deck.scores, theme.words);
  const { width, height } = room.page;
  const everyone = players(deck, theme);
  const hasLongTotals = totals.some(({ title, note }) => note !== undefined || title.length > 8);
  const side = hasLongTotals ? 34 : 20;
  const perPage = evenShare(everyone.length, timesIn(width - side, NARROWEST));

  const withoutKey = height - TITLE - NAMES - totals.length * TOTAL - 1;
  const fullKey = valueKey(width, deck, context);
  const key = withoutKey - fullKey.height >= ROW.least ? fullKey : { height: 0 };
  const forRows = withoutKey - key.height;
  const rowsPerPage = evenShare(rounds, timesIn(forRows, ROW.least));
  const even = (forRows + totals.length * TOTAL) / (rowsPerPage + totals.length);
  const rowHeight = Math.min(ROW.most, even, forRows / rowsPerPage);

  const parts = chunks(everyone, perPage).flatMap((some) =>
    chunks(range(rounds), rowsPerPage).map((own, at, all): Part => ({
      players: some,
      rounds: own,
      totals: at === all.length - 1 ? totals : [],
      totalHeight: Math.max(TOTAL, rowHeight),
    })),
  );
  const titleRow = box(0, 0, width, TITLE - 4);
  const top = titleOf(deck.name, titleRow, theme);
  const direction = directionOver(width, theme.words.isFromRight);
  return parts.map((part) => {
    const rows = NAMES + part.rounds.length * rowHeight + part.totals.length * part.totalHeight;
    const frame = box(0.3, TITLE, width - 0.6, rows);
    return {
      drawing: group(
        {},
        direction.draw(
          top,
          table(part, frame, side, deckHue(deck, theme), theme),
          group({ y: TITLE + rows }, key.drawing),
        ),
      ),
      setMarks: [direction.spot({ x: width - 3, y: 3, radius: 2.6 })],
    };
  });
}

function titleOf(name: string, row: Box, theme: Theme): Drawings {
  const date = endOf(bottomOf(row, 4.6), Math.min(32, row.width / 5));
  return [
    heading(name, startOf(row, date.x - 15), { type: theme.bold, size: 10, colour: theme.ink }),
    caption(
      theme.words.with(SCORE_WORDS).say('date'),
      { ...date, x: date.x - 13, width: 11 },
      theme,
    ),
    writingLine(date, theme),
  ];
}

function table(part: Part, frame: Box, side: number, hue: Hue, theme: Theme): Drawings {
  const names = topOf(frame, NAMES);
  const foot = bottomOf(frame, part.totals.length * part.totalHeight);
  const rows = inGrid(below(names, foot.y - frame.y - NAMES), 1, part.rounds.length);
  const totalRows = inGrid(foot, 1, part.totals.length);
  const columns = inColumns(endOf(names, frame.width - side), part.players);
  const across = ({ x, y, width }: Box): Segment => [x, y, x + width, y];
  const down = ({ x }: Box): Segment => [x, frame.y, x, frame.y + frame.height];
  const tint = (area: Box, fill: string | undefined) =>
    group({ clip: area }, rectangle(frame, { fill }, CORNERS));
  const style = { type: theme.bold, size: 4.2, colour: theme.ink, align: 'centre' } as const;
  const sideOf = (row: Box) => inset(startOf(row, side), 1.2, 0.8);
  const strong = { stroke: hue.strong, weight: theme.weights.frame };
  return [
    rows.map((row, at) => at % 2 === 1 && tint(row, hue.pale)),
    tint(names, hue.pale),
    totalRows.length > 0 && tint(bottomOf(frame, part.totalHeight), hue.mid),
    lines([...[...rows, ...totalRows].map(across), ...columns.map(({ area }) => down(area))], {
      stroke: theme.rule,
      weight: 0.18,
    }),
    lines([...rows.slice(0, 1), ...totalRows.slice(0, 1)].map(across), strong),
    rectangle(frame, strong, CORNERS),
    label(theme.words.with(SCORE_WORDS).say('round'), sideOf(names), {
      ...style,
      size: 3.6,
      colour: theme.soft,
    }),
    columns.map(({ item, area }) => playerHeading(item, inset(area, 1.5), theme)),
    rows.map((row, at) =>
      label(theme.words.number((part.rounds[at] ?? 0) + 1), sideOf(row), {
        ...style,
        colour: theme.soft,
      }),
    ),
    part.totals.map(({ title, note }, at) => {
      const area = sideOf(totalRows[at] ?? foot);
      if (note === undefined) return heading(title, area, style);
      const words = inset(area, 0, Math.max(0, area.height - 14) / 2);
      return [
        heading(title, topOf(words, words.height * 0.68), { ...style, size: 3.6 }),
        heading(note, bottomOf(words, words.height * 0.32), {
          ...style,
          type: theme.regular,
          size: 2.7,
          colour: theme.soft,
        }),
      ];
    }),
  ];
}

/** The symbol is small, and leaves the rest for a name, printed or written. */
function playerHeading(player: Player, area: Box, theme: Theme): Drawings {
  const style = { type: theme.bold, size: 5.4, colour: theme.ink, align: 'centre' } as const;
  return [
    playerSymbol(player, topOf(area, 4.2), theme),
    player.name === undefined
      ? writingLine(inset(area, 1, 0.6), theme)
      : paragraph(player.name, bottomOf(area, area.height - 4.6), style),
  ];
}
