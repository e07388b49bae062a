// The ruler, the sheet's name and the instructions. They take spare space, and shrink or go
// rather than cost a sheet.
import type { Size } from '../base/lengths.js';
import type { Figure } from '../drawing/artwork.js';
import { group, type Box, type Drawing } from '../drawing/drawing.js';
import {
  TOLERANCE,
  box,
  boxOf,
  centreOf,
  inset,
  into,
  overlap,
  turnedSize,
} from '../drawing/geometry.js';
import type { Theme } from '../drawing/theme.js';
import type { Print } from '../settings/print-keys.js';
import { cornerNote, guideNote, rulerNote, stripNote } from './note-designs.js';
import type { Captions, Note } from './note-designs.js';
import { printableArea, safeArea } from './sheet.js';

/** Between a note and anything that is cut out. */
const GAP = 0.6;
const LOW_ROOM = 20;

export interface Notes {
  readonly hasInstructions: boolean;
  readonly hasFirstFigure: boolean;
  draw(position: string): Drawing;
}

export function placeNotes(
  taken: readonly Box[],
  captions: Captions,
  figures: readonly Figure[],
  print: Print,
  theme: Theme,
): Notes {
  const obstacles = taken.map((area) => inset(area, -GAP));
  const find = (noteFor: (room: Size) => Note | undefined, turns = [0, -90]) => {
    const found = findRoom(noteFor, turns, obstacles, print);
    if (found) obstacles.push(inset(found.slot, -GAP));
    return found;
  };
  const { instructions } = captions;

  const strip = (room: Size) => stripNote(captions, room, print, theme);
  const name =
    find(
      (room) =>
        cornerNote(captions, room, print, theme) ?? (room.width >= 150 ? strip(room) : undefined),
    ) ??
    find(strip) ??
    find((room) => rulerNote(room, theme));
  const guide = instructions
    ? (find((room) => guideNote(instructions, room, room.height < LOW_ROOM, theme)) ??
      find((room) => guideNote(instructions, room, false, theme)))
    : undefined;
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
  return {
    hasInstructions: guide !== undefined,
    hasFirstFigure: pictures[0] !== undefined,
    draw: (position) =>
      group(
        {},
        [guide, ...pictures, name].map(
          (found) => found && group(into(found.slot, found.turn), found.note.draw(position)),
        ),
      ),
  };
}

/** Prefers to keep out of the dead zone, then to read upright. */
function findRoom(
  noteFor: (room: Size) => Note | undefined,
  turns: readonly number[],
  obstacles: readonly Box[],
  print: Print,
) {
  const middle = centreOf(boxOf(print.paper));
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
        const slot = box(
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
function spareSpaces(area: Box, taken: readonly Box[]): Box[] {
  let spaces = [area];
  for (const obstacle of taken) {
    spaces = spaces.flatMap((space) =>
      overlap(space, obstacle) ? around(obstacle, space) : [space],
    );
  }
  // Rounded, since JavaScript engines differ in the last digit and must break a tie alike.
  const areaOf = ({ width, height }: Box) => Math.round(width * height * 1000);
  return spaces.toSorted((a, b) => areaOf(b) - areaOf(a));
}

function around(obstacle: Box, space: Box): Box[] {
  const right = obstacle.x + obstacle.width;
  const bottom = obstacle.y + obstacle.height;
  return [
    box(space.x, bottom, space.width, space.y + space.height - bottom),
    box(right, space.y, space.x + space.width - right, space.height),
    box(space.x, space.y, space.width, obstacle.y - space.y),
    box(space.x, space.y, obstacle.x - space.x, space.height),
  ].filter(({ width, height }) => width > TOLERANCE && height > TOLERANCE);
}
