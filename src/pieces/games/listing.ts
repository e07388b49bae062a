// Numbered entries in columns, for whoever leads a game: a call and its match, or the two ends of a domino.
import { memoize } from '../../base/memoize.js';
import { onOneLine } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { endOf, startOf } from '../../drawing/boxes.js';
import { group, stamp, type Rect, type Drawings } from '../../drawing/drawing.js';
import type { Band } from '../../boxes/flow.js';
import { rect, chunks, inset, timesIn } from '../../drawing/geometry.js';
import { widthOf } from '../../type/line-breaks.js';
import { directionOver } from '../../boxes/mirror.js';
import { drawPicture } from '../../theme/pictures.js';
import { line, rectangle } from '../../drawing/shapes.js';
import { heading, heightOf, label, type TextStyle } from '../../type/text.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import type { Colour } from '../../settings/common-keys.js';
import { AS_WRITTEN, faceText } from '../faces/text.js';

/** Each half names all of its faces, and has the first one's picture. */
export interface Entry {
  readonly first: readonly Face[];
  readonly second: readonly Face[];
}

interface Options {
  /** Of the type. */
  readonly size: number;
  readonly isFromRight: boolean;
  /** The first half is read out, and the last entry ends the game. */
  readonly areCalls?: boolean;
}

const GAP = 1.2;
const PADDING = 1.4;
const MOST_COLUMNS = 6;
/** A longer half takes more lines, so that there can be two columns. */
const LONGEST = 0.2;

export function textOfAll(faces: readonly Face[]): string {
  const texts = faces.map((face) => onOneLine(faceText(face, AS_WRITTEN).text));
  return [...new Set(texts)].filter(Boolean).join(' / ');
}

/** Measures `all`, and gives a way to set any of them in rows. */
export function listing(
  all: readonly Entry[],
  width: number,
  deck: Deck & Colour,
  theme: Theme,
  { size, isFromRight, areCalls }: Options,
): (entries: readonly Entry[]) => Band[] {
  const hue = deckHue(deck, theme);
  const bold: TextStyle = { type: theme.bold, size, colour: theme.ink, align: 'centre' };
  const styles = { first: bold, second: areCalls ? { ...bold, type: theme.regular } : bold };
  const numbers = {
    type: theme.regular,
    size: size * 0.72,
    colour: theme.soft,
    align: 'right',
  } as const;
  const numberWidth =
    widthOf(theme.words.number(Math.max(88, areCalls ? 0 : all.length)), numbers) + 3;
  const pictureOf = ([face]: readonly Face[]) => deck.pictures.get(face?.picture ?? '');
  const pictureSide = size * 2;
  const pictureWidth = (faces: readonly Face[]) =>
    pictureOf(faces) ? pictureSide + PADDING / 2 : 0;
  const wanted = (half: keyof Entry) => {
    const widths = all.map(({ [half]: faces }) =>
      faces.length === 0
        ? 0
        : pictureWidth(faces) + widthOf(textOfAll(faces), styles[half]) + 2 * PADDING,
    );
    return Math.min(
      Math.max(width * LONGEST, 36),
      widths.reduce((a, b) => Math.max(a, b)),
    );
  };
  const halves = { first: wanted('first'), second: wanted('second') };
  const least = numberWidth + halves.first + halves.second + GAP;
  const columns = Math.max(1, Math.min(MOST_COLUMNS, timesIn(width, least)));
  const step = width / columns;
  const whole = step - numberWidth - GAP / 2;
  const first = (whole * halves.first) / (halves.first + halves.second);
  const areasIn = (height: number) => {
    const frame = rect(numberWidth, 0, whole, height);
    return { frame, first: startOf(frame, first), second: endOf(frame, whole - first) };
  };

  const heightFor = memoize((entry: Entry) => {
    const heights = (['first', 'second'] as const).map((half) => {
      const [faces, text] = [entry[half], textOfAll(entry[half])];
      const room = areasIn(0)[half].width - 2 * PADDING - pictureWidth(faces) + 0.1;
      return Math.max(
        pictureOf(faces) ? pictureSide : 0,
        text ? heightOf(text, room, styles[half]) : 0,
      );
    });
    return Math.max(size * 1.5, ...heights) + PADDING;
  });
  const drawHalf = (faces: readonly Face[], area: Rect, style: TextStyle): Drawings => {
    const [picture, text] = [pictureOf(faces), textOfAll(faces)];
    const inner = inset(area, PADDING - 0.1, PADDING / 2 - 0.1);
    return [
      picture && drawPicture(picture, text ? startOf(inner, pictureSide) : inner, hue, theme),
      text !== '' && heading(text, endOf(inner, inner.width - pictureWidth(faces)), style),
    ];
  };
  const cell = directionOver(step, isFromRight);
  const drawn = memoize((height: number) =>
    memoize((entry: Entry) => {
      const { frame, ...areas } = areasIn(height);
      const edge = { stroke: theme.rule, weight: theme.weights.grid };
      const { x } = areas.second;
      return stamp(
        inset(rect(0, 0, step, height), -0.5),
        cell.draw(
          rectangle(frame, edge, 1.4),
          entry.second.length > 0 && line(x, PADDING, x, height - PADDING, edge),
          drawHalf(entry.first, areas.first, styles.first),
          drawHalf(entry.second, areas.second, styles.second),
        ),
      );
    }),
  );
  const numbered = memoize((height: number) =>
    memoize((at: number) =>
      cell.draw(label(theme.words.number(at + 1), rect(0, 0, numberWidth - 1, height), numbers)),
    ),
  );
  const ending = (height: number) =>
    cell.draw(
      rectangle(areasIn(height).frame, { fill: hue.mid, stroke: hue.strong, weight: 0.9 }, 1.4),
    );

  return (entries) =>
    chunks(entries, columns).map((row, down) => {
      const height = Math.max(...row.map(heightFor));
      const drawing = row.map((entry, across) => {
        const at = down * columns + across;
        return group(
          { x: (isFromRight ? columns - 1 - across : across) * step },
          numbered(height)(at),
          areCalls && at === entries.length - 1 && ending(height),
          drawn(height)(entry),
        );
      });
      return { height, gap: GAP, drawing };
    });
}
