// The ruler, the sheet's name and the instructions. They take spare space, and shrink or go
// rather than cost a sheet.
import type { Size } from '../base/lengths.js';
import { group, type Rect } from '../drawing/drawing.js';
import {
  TOLERANCE,
  below,
  rect,
  rectOf,
  centreOf,
  inset,
  into,
  overlap,
  range,
  turnedSize,
} from '../drawing/geometry.js';
import type { Theme } from '../theme/theme.js';
import type { Print } from '../settings/print-keys.js';
import {
  cornerNote,
  guideNote,
  legendNote,
  playNote,
  rulerNote,
  stripNote,
} from './note-designs.js';
import type { Captions, Note } from './note-designs.js';
import { printableArea, safeArea, type Sheets } from './sheet.js';

/** Between a note and anything that is cut out. */
const GAP = 0.6;
const LOW_ROOM = 20;
/** So many sheets are searched for a gap, if they have no more than so many pieces. */
const SEARCHED = { sheets: 6, pieces: 16 };

export function placeNotes(part: Sheets, captions: Captions, print: Print, theme: Theme) {
  const { sheets, strip, taken = [], takenOn } = part;
  if (!strip) return placeOnAll(part, captions, print, theme);
  const last = sheets.length - 1;
  const rest = below(strip, print.paper.height);
  const inStrip = { ...part, taken: [...(takenOn?.(last) ?? taken), rest], takenOn: undefined };
  const onLast = placeOnAll(inStrip, captions, print, theme);
  const onOthers = last > 0 ? placeOnAll(part, captions, print, theme) : onLast;
  const draw = (position: string, sheet: number) =>
    (sheet === last ? onLast : onOthers).draw(position, sheet);
  return { ...onLast, draw };
}

function placeOnAll(
  { sheets, taken = [], takenOn, figures = [] }: Sheets,
  captions: Captions,
  print: Print,
  theme: Theme,
) {
  let obstacles: Rect[] = [];
  const find = (noteFor: (room: Size) => Note | undefined, turns = [0, -90]) => {
    const found = findRoom(noteFor, turns, obstacles, print);
    if (found) obstacles.push(inset(found.slot, -GAP));
    return found;
  };
  const { instructions, howToPlay, legend } = captions;
  const findLines = (text: string | undefined, noteOf: typeof guideNote) =>
    text
      ? (find((room) => noteOf(text, room, room.height < LOW_ROOM, theme)) ??
        find((room) => noteOf(text, room, false, theme)))
      : undefined;
  const strip = (room: Size) => stripNote(captions, room, print, theme);
  const findName = () =>
    find(
      (room) =>
        cornerNote(captions, room, print, theme) ?? (room.width >= 150 ? strip(room) : undefined),
    ) ??
    find(strip) ??
    find((room) => rulerNote(room, theme));
  const placeAll = (isPlayFirst: boolean) => {
    obstacles = taken.map((area) => inset(area, -GAP));
    const first = isPlayFirst ? findLines(howToPlay, playNote) : undefined;
    const name = findName();
    const guide = findLines(instructions, guideNote);
    return { name, guide, play: isPlayFirst ? first : findLines(howToPlay, playNote) };
  };
  // A ruler needs less room than a game's lines do, but it must never give way to them.
  const wished = placeAll(true);
  const isWhole = wished.name && (wished.guide ?? !instructions);
  const { name, guide, play: onAll } = isWhole || !wished.play ? wished : placeAll(false);
  /** Where the sheets share no room for how to play, one of the last may have some. */
  const findInGap = () => {
    const notes = obstacles.slice(taken.length);
    for (const sheet of range(sheets.length).toReversed().slice(0, SEARCHED.sheets)) {
      const pieces = takenOn?.(sheet);
      if (!pieces || pieces.length > SEARCHED.pieces) continue;
      obstacles = [...notes, ...pieces.map((area) => inset(area, -GAP))];
      const found = findLines(howToPlay, playNote);
      if (found) return { sheet, found };
    }
    return undefined;
  };
  const key = legend ? find((room) => legendNote(legend, room, theme)) : undefined;
  // A plan on its side would mislead.
  const pictures = figures.map((figure) =>
    find(
      (room) => {
        const drawn = figure(room);
        return drawn && { size: drawn.size, draw: () => drawn.drawing };
      },
      [0],
    ),
  );
  const inGap = howToPlay && !onAll ? findInGap() : undefined;
  const play = onAll ?? inGap?.found;
  return {
    // The instructions that there was no room for.
    unprinted: [
      (!guide && instructions) || [],
      (!key && legend) || [],
      (!play && howToPlay) || [],
    ].flat(),
    hasFirstFigure: pictures[0] !== undefined,
    draw: (position: string, sheet: number) =>
      group(
        {},
        [guide, key, (!inGap || inGap.sheet === sheet) && play, ...pictures, name].map(
          (found) => found && group(into(found.slot, found.turn), found.note.draw(position)),
        ),
      ),
  };
}

/** Prefers to keep out of the dead zone, then to read upright. */
function findRoom(
  noteFor: (room: Size) => Note | undefined,
  turns: readonly number[],
  obstacles: readonly Rect[],
  print: Print,
) {
  const middle = centreOf(rectOf(print.paper));
  for (const area of [safeArea(print), printableArea(print)]) {
    for (const turn of turns) {
      // Strokes at the very edge of a note must not stray into the margin.
      for (const space of spareSpaces(inset(area, 0.15), obstacles)) {
        const note = noteFor(turn ? turnedSize(space) : space);
        if (!note) continue;
        const { width, height } = turn ? turnedSize(note.size) : note.size;
        const near = (start: number, room: number, length: number, target: number) => {
          const air = Math.min(2.5, (room - length) / 2);
          return Math.max(start + air, Math.min(target - length / 2, start + room - length - air));
        };
        const slot = rect(
          near(space.x, space.width, width, middle.x),
          near(space.y, space.height, height, middle.y),
          width,
          height,
        );
        return { note, slot, turn };
      }
    }
  }
  return undefined;
}

/** The largest empty rectangles of `area`, biggest first. They may overlap each other. */
function spareSpaces(area: Rect, taken: readonly Rect[]): Rect[] {
  let spaces = [area];
  for (const obstacle of taken) {
    spaces = spaces.flatMap((space) =>
      overlap(space, obstacle) ? around(obstacle, space) : [space],
    );
  }
  // Rounded, since JavaScript engines differ in the last digit and must break a tie alike.
  const areaOf = ({ width, height }: Rect) => Math.round(width * height * 1000);
  return spaces.toSorted((a, b) => areaOf(b) - areaOf(a));
}

function around(obstacle: Rect, space: Rect): Rect[] {
  const right = obstacle.x + obstacle.width;
  const bottom = obstacle.y + obstacle.height;
  return [
    rect(space.x, bottom, space.width, space.y + space.height - bottom),
    rect(right, space.y, space.x + space.width - right, space.height),
    rect(space.x, space.y, space.width, obstacle.y - space.y),
    rect(space.x, space.y, obstacle.x - space.x, space.height),
  ].filter(({ width, height }) => width > TOLERANCE && height > TOLERANCE);
}
