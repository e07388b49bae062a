// A word laid out in the deck's pieces, and added up from their values.
import { characters } from '../../base/text.js';
import { rounded } from '../../base/wording.js';
import { choicesOf, type Letter } from '../../deck/check-faces.js';
import { isCardGame, lettersNamed, type Deck } from '../../deck/deck.js';
import { hasRightToLeft } from '../../drawing/direction.js';
import { group } from '../../drawing/drawing.js';
import { box, range } from '../../drawing/geometry.js';
import { label } from '../../drawing/text.js';
import { cardDesign } from '../cards/design.js';
import { valueText } from '../face-text.js';
import type { Job } from '../piece.js';
import { tileDesign } from '../tiles/design.js';
import { GAP, captionOf, framed } from './example-frame.js';
import type { Row } from './flow.js';
import type { RulesBlock } from './keys.js';

type Word = Extract<RulesBlock, { kind: 'word' }>;

interface Spelt {
  readonly name: string;
  readonly letter: Letter;
}

/** Takes the longest letter that lets the rest be spelt, so that Welsh LL is one piece. */
export function spell(word: string, deck: Deck): Spelt[] | undefined {
  const parts = characters(word);
  const endings = new Map<number, Spelt[]>([[parts.length, []]]);
  for (const start of range(parts.length).toReversed()) {
    for (const [end, rest] of endings) {
      const name = parts.slice(start, end).join('');
      const [letter] = lettersNamed(deck, name);
      if (!letter && name !== ' ') continue;
      endings.set(start, letter ? [{ name, letter }, ...rest] : rest);
      break;
    }
  }
  return endings.get(0);
}

export function wordRow({ word, caption }: Word, width: number, job: Job): Row {
  const { deck, theme } = job;
  const isRightToLeft = hasRightToLeft(word);
  const spelt = spell(word, deck) ?? [];
  if (isRightToLeft) spelt.reverse();
  const letters = spelt.map(({ letter }) => letter);
  const { size, drawings } = isCardGame(deck) ? wordCards(letters, job) : wordTiles(letters, job);
  const tallest = isCardGame(deck) ? 32 : 14;
  const scale = Math.min(tallest / size.height, (width - 1) / (letters.length * size.width * 1.08));
  const pieceWidth = size.width * scale;
  const pieceHeight = size.height * scale + 0.6;
  const step = pieceWidth * 1.08;
  const left = (width - step * (letters.length - 1) - pieceWidth) / 2;
  const pen = { type: theme.bold, size: 4.6, colour: theme.ink, align: 'centre' } as const;
  // Where a piece offers a choice, the letter that was played is written under it.
  const played = letters.some((letter) => choicesOf(letter).length > 1) ? 6.5 : 0;
  const pieces = drawings.map((drawing, at) =>
    group(
      { x: left + at * step },
      group({ y: 0.3, scale }, framed(drawing, size, { stroke: theme.rule, weight: 0.25 / scale })),
      played > 0 &&
        label(spelt[at]?.name ?? '', box(0, pieceHeight, pieceWidth, played), {
          ...pen,
          size: 5.4,
          colour: theme.hue('blue').strong,
        }),
    ),
  );

  const values = letters.flatMap(({ value }) => value ?? []);
  const total = valueText(rounded(values.reduce((sum, value) => sum + value, 0)));
  const sum = `${values.map(valueText).join(' + ')} = ${total}`;
  const words = values.length === 0 ? word : isRightToLeft ? sum : `${word} = ${sum}`;
  const top = pieceHeight + played;
  const below = captionOf(caption, width, job);
  return {
    height: top + 7 + below.height,
    gap: GAP,
    drawing: [
      pieces,
      label(words, box(0, top, width, 7), pen),
      group({ y: top + 7 }, below.drawing),
    ],
  };
}

function wordCards(letters: readonly Letter[], job: Job) {
  const design = cardDesign(job);
  const { size, suits } = job.deck.cards;
  return {
    size,
    drawings: letters.map((letter, at) => design.draw(letter, suits[at % suits.length])),
  };
}

function wordTiles(letters: readonly Letter[], job: Job) {
  const design = tileDesign(job);
  const { size } = job.deck.tiles;
  return {
    size: { width: size, height: size },
    drawings: letters.map((letter) => design.draw(letter)),
  };
}
