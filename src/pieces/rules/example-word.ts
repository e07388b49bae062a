// A word laid out in the deck's pieces, and added up from their values.
import { sumOf } from '../../base/arrays.js';
import { hasRightToLeft } from '../../base/direction.js';
import { rounded } from '../../base/format.js';
import { characters } from '../../base/text.js';
import { inCase } from '../../deck/casing.js';
import { facesNamed, isCardGame } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { square } from '../../drawing/boxes.js';
import { group } from '../../drawing/drawing.js';
import { rect, range } from '../../drawing/geometry.js';
import { inOrder } from '../../boxes/mirror.js';
import { heading, label } from '../../type/text.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { GAP, captionOf, framed, type ExamplePieces } from './example-pieces.js';
import type { Band } from '../../boxes/flow.js';
import type { RulesBlock } from './keys.js';
import type { RuledDeck } from './uses.js';

type Word = Extract<RulesBlock, { kind: 'word' }>;

interface Spelt {
  readonly name: string;
  readonly face: Face;
}

/** Takes the longest letter that lets the rest be spelt, so that Welsh LL is one piece. */
export function spell(word: string, deck: RuledDeck): Spelt[] | undefined {
  const parts = characters(word);
  const endings = new Map<number, Spelt[]>([[parts.length, []]]);
  for (const start of range(parts.length).toReversed()) {
    for (const [end, rest] of endings) {
      const name = parts.slice(start, end).join('');
      const [face] = facesNamed(deck, name);
      if (!face && name !== ' ') continue;
      endings.set(start, face ? [{ name, face }, ...rest] : rest);
      break;
    }
  }
  return endings.get(0);
}

export function wordBand(
  { word, caption }: Word,
  width: number,
  deck: RuledDeck,
  { card, cardSize, tile }: ExamplePieces,
  theme: Theme,
): Band {
  const isRightToLeft = hasRightToLeft(word);
  const spelt = inOrder(spell(word, deck) ?? [], isRightToLeft);
  const faces = spelt.map(({ face }) => face);
  const size = isCardGame(deck) ? cardSize() : square(deck.tiles.size);
  const drawings = faces.map((face, at) =>
    isCardGame(deck) ? card(face, deck.cards.suits[at % deck.cards.suits.length]) : tile(face),
  );
  const tallest = isCardGame(deck) ? Math.max(34, Math.min(42, size.height * 0.485)) : 14;
  const scale = Math.min(tallest / size.height, (width - 1) / (faces.length * size.width * 1.08));
  const pieceWidth = size.width * scale;
  const pieceHeight = size.height * scale + 0.6;
  const step = pieceWidth * 1.08;
  const left = (width - step * (faces.length - 1) - pieceWidth) / 2;
  const style = { type: theme.bold, size: 4.6, colour: theme.ink, align: 'centre' } as const;
  // Where a piece offers a choice, the letter that was played is written under it.
  const played = faces.some(({ choices }) => choices.length > 1) ? 6.5 : 0;
  const pieces = drawings.map((drawing, at) =>
    group(
      { x: left + at * step },
      group({ y: 0.3, scale }, framed(drawing, size, { stroke: theme.rule, weight: 0.25 / scale })),
      played > 0 &&
        label(inCase(spelt[at]?.name ?? '', deck), rect(0, pieceHeight, pieceWidth, played), {
          ...style,
          size: 5.4,
          colour: deckHue(deck, theme).strong,
        }),
    ),
  );

  const values = faces.flatMap(({ value }) => value ?? []);
  const total = theme.words.number(rounded(sumOf(values, (value) => value)));
  const sum = `${values.map(theme.words.number).join(' + ')} = ${total}`;
  const written = deck.case === 'both' ? word : inCase(word, deck);
  const words = values.length === 0 ? written : isRightToLeft ? sum : `${written} = ${sum}`;
  const top = pieceHeight + played;
  const below = captionOf(caption, width, theme);
  return {
    height: top + 7 + below.height,
    gap: GAP,
    drawing: [
      pieces,
      heading(words, rect(0, top, width, 7), style),
      group({ y: top + 7 }, below.drawing),
    ],
  };
}
