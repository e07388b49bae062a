// Puts a table on whole pages, or on halves or quarters of them, whichever way up suits it.
import { fitError, msg, setting } from '../../base/diagnostics.js';
import { formatCount } from '../../base/format.js';
import { column, heightFor, sharesOf, type Box } from '../../boxes/index.js';
import { bestOf } from '../../boxes/table/fit.js';
import type { Table } from '../../boxes/table/model.js';
import { titleOr } from '../../deck/title.js';
import type { Pages, Room } from '../../drawing/artwork.js';
import type { Print } from '../../settings/print-keys.js';
import type { DrawContext } from '../piece.js';
import { bodiesOf, noRoomError } from './bodies.js';
import type { HeaderMaker } from './headers.js';
import { SCORE_WORDS, type ScoredDeck } from './keys.js';
import type { ValueKey } from './value-key.js';

interface Sheet {
  /** Ways to set it out with so many copies on a sheet, the best first. */
  readonly tables: (copies: Print['perSheet']) => readonly (Table & { isPared?: boolean })[];
  /** It is printed once under each. */
  readonly headers: readonly HeaderMaker[];
  readonly key?: ValueKey;
  /** Heads it where the deck has no title, if it isn't for scores. */
  readonly untitled?: keyof typeof SCORE_WORDS;
}

export function tablePages(sheet: Sheet, deck: ScoredDeck, context: DrawContext): Pages {
  const { room, theme, warn } = context;
  const { perSheet } = deck.print;
  const title = titleOr(sheet.untitled ?? 'scores', deck, theme.words.with(SCORE_WORDS));
  const fitIn = (upright: Room, copies: Print['perSheet']) => {
    const rooms = [upright, upright.turned ?? []].flat();
    const options = sheet
      .tables(copies)
      .flatMap((table) => rooms.map(({ page }) => ({ table, page })));
    return bestOf(options, ({ table, page }) => {
      const shares = sharesOf(page, copies, theme);
      const { width, height } = shares.size;
      const headers = sheet.headers.map((make) => make(title, width, theme));
      const head = Math.max(...headers.map((header) => heightFor(header(1, 1), width, theme)));
      const bodies = bodiesOf(table, sheet.key, { width, height: height - head }, theme);
      // Copies aren't worth columns that are too narrow to write in.
      if (!bodies || (bodies.isSqueezed && copies > 1)) return undefined;
      return { ...bodies, table, shares, headers, isTurned: page !== upright.page };
    });
  };
  const fitted = fitIn(room, perSheet);
  if (!fitted) {
    const smaller = perSheet > 1 && fitIn(room, 1) ? ['print.perSheet'] : [];
    const { size } = sharesOf(room.page, perSheet, theme);
    throw noRoomError(size, room, (other) => fitIn(other, perSheet), smaller);
  }

  if (fitted.table.isPared)
    warn('no-room', 'some pictures are left out, as they would take another sheet');
  const { shares, headers, isTurned } = fitted;
  const bodies = [...fitted.parts, ...fitted.keyParts];
  const alone = perSheet > 1 && bodies.length > 1 ? fitIn(room, 1)?.parts.length : undefined;
  if (alone && fitted.parts.length > alone) {
    const message = `each copy runs on over ${formatCount(bodies.length, 'sheet')}`;
    const hint = msg`make ${setting('print.perSheet')} smaller`;
    // Whole pages would take less paper, and no cutting.
    if (fitted.parts.length > alone * perSheet) throw fitError(message, hint);
    warn('no-room', message, hint);
  }
  const pages = headers.flatMap((header) =>
    bodies.map((body, at) => {
      const whole = column({}, header(at + 1, bodies.length), body);
      // Each sheet has copies of one part, so that cutting the pile leaves a whole pad in each heap.
      return shares.pageOf(Array<Box>(perSheet).fill(whole));
    }),
  );
  return { kind: 'pages', pages, isTurned };
}
