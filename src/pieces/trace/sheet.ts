// What the three layouts share: their job, and the head and foot of a page.
import { setting } from '../../base/diagnostics.js';
import type { Size } from '../../base/lengths.js';
import { column, render, row, setMark, type Box } from '../../boxes/index.js';
import type { Room } from '../../drawing/artwork.js';
import { nameplate } from '../faces/players.js';
import { requirePageSize } from '../piece.js';
import type { Desk, Word } from './exercise.js';
import { TRACE_WORDS } from './keys.js';

export interface Job extends Desk {
  /** A word is listed for each of its copies. */
  readonly words: readonly Word[];
  /** With those that aren't printed, so that a reprint matches its set. */
  readonly allWords: readonly Word[];
  readonly given: number | undefined;
  readonly title: string;
  readonly gap: number;
  readonly room: Room;
}

export const LEAST_PAGE = { width: 80, height: 100 };
const HEAD = 14;
const FOOT = 6;
export const GAP = 4;
export const SIZED_BY = [setting('trace.height')];

export function bodyOf({ room }: Job): Size {
  requirePageSize(LEAST_PAGE, room);
  return { width: room.page.width, height: room.page.height - HEAD - FOOT };
}

/** With no child's `name`, it has a line to write one on. */
export function pageOf(body: Box, { title, theme, room }: Job, name?: string) {
  const text = theme.words.with(TRACE_WORDS).say('traceHelp');
  const plate = nameplate({ hue: theme.hue('ink') }, 9, theme);
  const head = row(
    { height: HEAD - 4, margin: [0, 0, 4], gap: GAP },
    { text: name ?? title, style: 'title', align: 'start' },
    setMark(2.4),
    name === undefined && { ...plate, width: room.page.width * 0.36 },
  );
  const foot: Box = { text, style: 'note', height: FOOT };
  return render(column({}, head, body, foot), room.page, theme);
}
