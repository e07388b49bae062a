// Numbered entries in columns, for whoever leads a game: a call and its match, or the two ends of a domino.
import { max } from 'd3-array';
import { memoize } from '../../base/memoize.js';
import { onOneLine } from '../../base/text.js';
import { divider, row, shared, widthFor, type Box } from '../../boxes/index.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { chunks, timesIn } from '../../drawing/geometry.js';
import type { Colour } from '../../settings/common-keys.js';
import { deckHue, type Theme } from '../../theme/theme.js';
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
): (entries: readonly Entry[]) => Box[] {
  const hue = deckHue(deck, theme);
  const numbers: Box = { style: 'aside', size: size * 0.72, align: 'end' };
  const widest = theme.words.number(Math.max(88, areCalls ? 0 : all.length));
  const numberWidth = widthFor({ ...numbers, text: widest }, theme) + 3;
  const halfOf = (faces: readonly Face[], isBold: boolean) => {
    const [picture, text] = [deck.pictures.get(faces[0]?.picture ?? ''), textOfAll(faces)];
    const shown = picture && {
      picture,
      hue,
      minHeight: size * 2 + 0.2,
      width: text ? size * 2 : undefined,
    };
    const words: Box = { text, size, margin: [0.1, 0], style: isBold ? 'heading' : 'body' };
    const box = row(
      { padding: [PADDING / 2 - 0.1, PADDING - 0.1], gap: PADDING / 2 },
      shown,
      text !== '' && words,
    );
    const wanted = (picture ? size * 2 + PADDING / 2 : 0) + widthFor(words, theme) + 2 * PADDING;
    return { box, wanted: faces.length > 0 ? wanted : 0 };
  };
  const halvesOf = memoize(({ first, second }: Entry) => ({
    first: halfOf(first, true),
    second: halfOf(second, !areCalls),
  }));
  const wanted = (half: keyof Entry) =>
    Math.min(Math.max(width * LONGEST, 36), max(all, (entry) => halvesOf(entry)[half].wanted) ?? 0);
  const shares = { first: wanted('first'), second: wanted('second') };
  const least = numberWidth + shares.first + shares.second + GAP;
  const columns = Math.max(1, Math.min(MOST_COLUMNS, timesIn(width, least)));

  const edge = { stroke: theme.rule, weight: theme.weights.grid };
  const cell = { width: width / columns - numberWidth - GAP / 2, margin: [0, GAP / 2, 0, 0] };
  const framed = memoize((entry: Entry) => {
    const { first, second } = halvesOf(entry);
    const box = row(
      { paint: edge, radius: 1.4, isFromRight },
      { ...first.box, grow: shares.first },
      entry.second.length > 0 && divider(edge, { width: 0, margin: [PADDING, 0] }),
      { ...second.box, grow: shares.second },
    );
    return { ...(areCalls ? shared(box, theme) : box), ...cell };
  });
  const ending = { paint: { fill: hue.mid, stroke: hue.strong, weight: 0.9 }, radius: 1.4 };
  const line = {
    margin: [GAP, 0, 0],
    minHeight: size * 1.5 + PADDING,
    isFromRight,
    align: 'start',
  } as const;
  const numberAt = memoize((at: number): Box => {
    const text = theme.words.number(at + 1);
    return { ...numbers, text, width: numberWidth - 1, margin: [0, 1, 0, 0] };
  });
  return (entries) => {
    const cells = entries.map((entry, at) => [
      numberAt(at),
      areCalls && at === entries.length - 1 ? { ...framed(entry), ...ending } : framed(entry),
    ]);
    return chunks(cells, columns).map((some) => row(line, some));
  };
}
