// The sheets for whoever leads a game: how to play, and then its key or its calls.
import { capitalised } from '../../base/format.js';
import type { Deck } from '../../deck/deck.js';
import type { Pages } from '../../drawing/artwork.js';
import { endOf, startOf } from '../../drawing/boxes.js';
import { group } from '../../drawing/drawing.js';
import { flow, type Band } from '../../boxes/flow.js';
import { rect } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { directionOver } from '../../boxes/mirror.js';
import { line } from '../../drawing/shapes.js';
import { heading, heightOf, label, paragraph, type TextStyle } from '../../type/text.js';
import { deckHue } from '../../theme/theme.js';
import type { Colour } from '../../settings/common-keys.js';
import { requirePageSize, type DrawContext } from '../piece.js';

const LEAST_PAGE = { width: 80, height: 100 };
const HEAD = 15;
/** A longer part may start on one sheet and end on the next. */
const ROWS_KEPT = 12;

interface Contents {
  /** It follows the deck's name. */
  readonly title: string;
  readonly howToPlay: string;
  readonly remark?: string;
  readonly parts: readonly { title: string; note: string; rows: readonly Band[] }[];
}

export function keySheets(contents: Contents, deck: Deck & Colour, context: DrawContext): Pages {
  const { theme, room } = context;
  requirePageSize(LEAST_PAGE, room);
  const { width, height } = room.page;
  const { words } = theme;
  const { draw, spot } = directionOver(width, words.isFromRight);
  const hue = deckHue(deck, theme);
  const styles = {
    title: { type: theme.bold, size: 8, colour: theme.ink },
    heading: { type: theme.bold, size: 4.6, colour: hue.strong },
    text: { type: theme.regular, size: 3.7, colour: theme.ink },
    small: { type: theme.regular, size: 3.1, colour: theme.soft },
  };

  const prose = (text: string, style: TextStyle, gap: number): Band => {
    const area = rect(0, 0, width, heightOf(text, width, style));
    return { height: area.height, gap, drawing: draw(paragraph(text, area, style)) };
  };
  const headingOf = (title: string, note: string): Band => {
    const titleWidth = Math.min(width / 2, widthOf(title, styles.heading) + 4);
    const row = rect(0, 0, width, Math.max(6.4, heightOf(note, width - titleWidth, styles.text)));
    const drawing = draw(
      label(title, startOf(row, titleWidth), styles.heading),
      heading(note, endOf(row, width - titleWidth), styles.text),
    );
    return { height: row.height, gap: 4, staysWithNext: true, drawing };
  };
  const bands = [
    prose(words.say('howToPlay'), styles.heading, 0),
    prose(contents.howToPlay, styles.text, 0.5),
    ...(contents.remark ? [prose(contents.remark, styles.small, 1.5)] : []),
    ...contents.parts.flatMap(({ title, note, rows }) => [
      headingOf(title, note),
      ...rows.map((row, at) => ({
        ...row,
        staysWithNext: rows.length <= ROWS_KEPT && at < rows.length - 1,
      })),
    ]),
  ];

  const bodies = flow(bands, height - HEAD - 0.5);
  const top = rect(0, 0, width, HEAD - 4.5);
  const pages = bodies.map((body, at) => {
    const title = capitalised(contents.title);
    const place = words.say('sheetOf', { piece: title, sheet: at + 1, sheets: bodies.length });
    const head = draw(
      heading(deck.name, startOf(top, width * 0.6 - 4), styles.title),
      heading(bodies.length > 1 ? place : title, endOf(top, width * 0.4 - 4), {
        ...styles.text,
        align: 'right',
      }),
      line(0, HEAD - 3.5, width, HEAD - 3.5, { stroke: hue.strong, weight: theme.weights.divider }),
    );
    const setMarks = [spot({ x: width * 0.6, y: top.height / 2, radius: 2.4 })];
    return { drawing: group({}, head, group({ y: HEAD }, body)), setMarks };
  });
  return { kind: 'pages', pages };
}
