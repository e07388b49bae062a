// A word laid out in the deck's pieces, and added up from their values.
import { sumOf } from '../../base/arrays.js';
import { hasRightToLeft } from '../../base/direction.js';
import { rounded } from '../../base/format.js';
import { characters } from '../../base/text.js';
import { column, row, type Box } from '../../boxes/index.js';
import { inCase } from '../../deck/casing.js';
import { facesNamed, isCardGame } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { range, square } from '../../drawing/geometry.js';
import { deckHue, type Theme } from '../../theme/theme.js';
import { MARGIN, captionOf, miniature, type ExamplePieces } from './example-pieces.js';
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

export function wordBox(
  { word, caption }: Word,
  width: number,
  deck: RuledDeck,
  { card, cardSize, tile }: ExamplePieces,
  theme: Theme,
): Box {
  const isRightToLeft = hasRightToLeft(word);
  const spelt = spell(word, deck) ?? [];
  const size = isCardGame(deck) ? cardSize() : square(deck.tiles.size);
  const tallest = isCardGame(deck) ? Math.max(34, Math.min(42, size.height * 0.485)) : 14;
  const scale = Math.min(tallest / size.height, (width - 1) / (spelt.length * size.width * 1.08));
  // Where a piece offers a choice, the letter that was played is written under it.
  const hasChoices = spelt.some(({ face }) => face.choices.length > 1);
  const played: Box = {
    style: 'label',
    size: 5.4,
    colour: deckHue(deck, theme).strong,
    height: 6.5,
  };
  const { suits } = deck.cards;
  const seen = isRightToLeft ? spelt.toReversed() : spelt;
  const pieces = seen.map(({ face, name }, at) => {
    const piece = isCardGame(deck) ? card(face, suits[at % suits.length]) : tile(face);
    return column(
      { width: size.width * scale },
      { ...miniature(piece, size, scale, { stroke: theme.rule, weight: 0.25 }), margin: [0.3, 0] },
      hasChoices && { ...played, text: inCase(name, deck) },
    );
  });

  const values = seen.flatMap(({ face }) => face.value ?? []);
  const total = theme.words.number(rounded(sumOf(values, (value) => value)));
  const sum = `${values.map(theme.words.number).join(' + ')} = ${total}`;
  const written = deck.case === 'both' ? word : inCase(word, deck);
  const words = values.length === 0 ? written : isRightToLeft ? sum : `${written} = ${sum}`;
  return column(
    { margin: MARGIN, isFromRight: false },
    row({ gap: size.width * scale * 0.08, height: 'fit' }, pieces),
    { text: words, style: 'heading', height: 7 },
    captionOf(caption, width, theme),
  );
}
