// The sheets for whoever leads a game: how to play, and then its key or its calls.
import { capitalised } from '../../base/format.js';
import { column, divider, flow, render, row, setMark, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Pages } from '../../drawing/artwork.js';
import type { Colour } from '../../settings/common-keys.js';
import { deckHue } from '../../theme/theme.js';
import { requirePageSize, type DrawContext } from '../piece.js';

const LEAST_PAGE = { width: 80, height: 100 };
const HEAD = 15;
/** A longer part may start on one sheet and end on the next. */
const ROWS_KEPT = 12;

interface Contents {
  /** It follows the deck's title, or takes its place. */
  readonly title: string;
  readonly howToPlay: string;
  readonly remark?: string;
  readonly parts: readonly { title: string; note: string; rows: readonly Box[] }[];
}

export function keySheets(contents: Contents, deck: Deck & Colour, context: DrawContext): Pages {
  const { theme, room } = context;
  requirePageSize(LEAST_PAGE, room);
  const { width, height } = room.page;
  const { words } = theme;
  const { strong } = deckHue(deck, theme);
  const heading = { style: 'heading', colour: strong, align: 'start' } as const;
  const spaced = (top: number, box: Box): Box => ({
    align: 'start',
    wrap: 'first',
    margin: [top, 0, 0],
    ...box,
  });
  const boxes = [
    { ...heading, text: words.say('howToPlay') },
    spaced(0.5, { text: contents.howToPlay }),
    ...(contents.remark ? [spaced(1.5, { text: contents.remark, style: 'note' })] : []),
    ...contents.parts.flatMap(({ title, note, rows }) => [
      row(
        spaced(4, { gap: 4, minHeight: 6.4, staysWithNext: true }),
        { ...heading, text: title, style: 'label', width: 'fit', maxWidth: width / 2 },
        { text: note, align: 'start' },
      ),
      ...rows.map((one, at) => ({
        ...one,
        staysWithNext: rows.length <= ROWS_KEPT && at < rows.length - 1,
      })),
    ]),
  ];

  const bodies = flow(boxes, { width, height: height - HEAD - 0.5 }, theme);
  const title = capitalised(contents.title);
  const pages = bodies.map((body, at) => {
    const place = words.say('sheetOf', { piece: title, sheet: at + 1, sheets: bodies.length });
    const head = row(
      { height: HEAD - 4.5 },
      { text: deck.title ?? title, style: 'title', align: 'start', width: width * 0.6 - 4 },
      setMark(2.4, { margin: 1.6 }),
      { text: bodies.length > 1 ? place : deck.title && title, align: 'end' },
    );
    const line = divider(
      { stroke: strong, weight: theme.weights.divider },
      { margin: [1, 0, 3.5] },
    );
    return render(column({}, head, line, body), room.page, theme);
  });
  return { kind: 'pages', pages };
}
