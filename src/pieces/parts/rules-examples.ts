// Examples on the rules sheet, drawn with the deck's real pieces and added up from its values.
import { isCardGame, lettersNamed, type Deck } from '../../deck/deck.js';
import { BLANK, choicesOf, type Letter } from '../../deck/letters.js';
import type { RulesBlock } from '../../deck/rules-schema.js';
import { characters } from '../../deck/text.js';
import { hasRightToLeft } from '../../drawing/direction.js';
import { group, type Drawing, type Paint, type Size } from '../../drawing/drawing.js';
import { box, boxOf, chunks, inset, range } from '../../drawing/geometry.js';
import { rectangle } from '../../drawing/shapes.js';
import { WHITE } from '../../drawing/style.js';
import { LEADING, label, wrap } from '../../drawing/text.js';
import { LetterdeckError, type Fault } from '../../errors.js';
import { quote, rounded } from '../../wording.js';
import type { Job } from '../piece.js';
import { cardDesign } from './card-face.js';
import { valueText } from './faces.js';
import type { Row } from './flow.js';
import { tileDesign } from './tile-face.js';

type Word = Extract<RulesBlock, { kind: 'word' }>;
type Grid = Extract<RulesBlock, { kind: 'grid' }>;

const GAP = 3;
const CAPTION = 3.3;
const GRIDS_ABREAST = 3;

/** The rows for each word and grid. Grids that follow each other stand side by side. */
export function exampleRows(
  blocks: readonly RulesBlock[],
  width: number,
  job: Job,
): Map<RulesBlock, Row[]> {
  const { deck } = job;
  const faults = blocks.flatMap((block, at) => unknownLetters(block, at, deck));
  if (faults.length > 0) throw new LetterdeckError('deck', faults);

  // The pieces themselves warn of small letters, when they are printed.
  const quiet = { ...job, warn: () => {} };
  const examples = new Map<RulesBlock, Row[]>();
  for (const [at, block] of blocks.entries()) {
    if (block.kind === 'word') examples.set(block, [wordRow(block, width, quiet)]);
    if (block.kind !== 'grid' || blocks[at - 1]?.kind === 'grid') continue;
    const end = blocks.findIndex((other, later) => later > at && other.kind !== 'grid');
    const grids = blocks
      .slice(at, end < 0 ? undefined : end)
      .filter((other) => other.kind === 'grid');
    examples.set(
      block,
      chunks(grids, GRIDS_ABREAST).map((abreast) => gridRow(abreast, width, quiet)),
    );
  }
  return examples;
}

function unknownLetters(block: RulesBlock, at: number, deck: Deck): Fault[] {
  const hint = "use the deck's own letters in examples";
  if (block.kind === 'word' && !spell(block.word, deck)) {
    return [
      {
        place: deck.locate(['rules', at, 'word']),
        message: `the deck can't spell ${quote(block.word)}`,
        hint,
      },
    ];
  }
  return (block.kind === 'grid' ? block.rows : []).flatMap((row, down) =>
    squaresOf(row, deck)
      .filter(({ name, letter }) => name !== '.' && !letter)
      .map(({ name }) => ({
        place: deck.locate(['rules', at, 'grid', down]),
        message: `the deck has no ${quote(name)}`,
        hint,
      })),
  );
}

interface Spelt {
  readonly name: string;
  readonly letter: Letter;
}

/** Takes the longest letter that lets the rest be spelt, so that Welsh LL is one piece. */
function spell(word: string, deck: Deck): Spelt[] | undefined {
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

function wordRow({ word, caption }: Word, width: number, job: Job): Row {
  const { deck, style } = job;
  const isRightToLeft = hasRightToLeft(word);
  const spelt = spell(word, deck) ?? [];
  if (isRightToLeft) spelt.reverse();
  const letters = spelt.map(({ letter }) => letter);
  const { size, drawings } = isCardGame(deck) ? wordCards(letters, job) : wordTiles(letters, job);
  const tallest = isCardGame(deck) ? 32 : 14;
  const scale = Math.min(tallest / size.height, (width - 1) / (letters.length * size.width * 1.08));
  const [pieceWidth, pieceHeight] = [size.width * scale, size.height * scale + 0.6];
  const step = pieceWidth * 1.08;
  const left = (width - step * (letters.length - 1) - pieceWidth) / 2;
  const pen = { type: style.bold, size: 4.6, colour: style.ink, align: 'centre' } as const;
  // Where a piece offers a choice, the letter that was played is written under it.
  const played = letters.some((letter) => choicesOf(letter).length > 1) ? 6.5 : 0;
  const pieces = drawings.map((drawing, at) =>
    group(
      { x: left + at * step },
      group({ y: 0.3, scale }, framed(drawing, size, { stroke: style.rule, weight: 0.25 / scale })),
      played > 0 &&
        label(spelt[at]?.name ?? '', box(0, pieceHeight, pieceWidth, played), {
          ...pen,
          size: 5.4,
          colour: style.hue('blue').strong,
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

function framed(piece: Drawing, size: Size, paint: Paint): Drawing {
  return group(
    {},
    rectangle(inset(boxOf(size), (paint.weight ?? 0) / 2), paint, size.width * 0.08),
    piece,
  );
}

function squaresOf(row: string, deck: Deck) {
  return row.split(' ').map((written) => {
    const isNew = written.length > 1 && written.startsWith('+');
    const name = isNew ? written.slice(1) : written;
    const blank = name === BLANK ? { letter: BLANK, count: 1, place: '' } : undefined;
    return {
      name,
      isNew,
      letter: name === '.' ? undefined : (blank ?? lettersNamed(deck, name)[0]),
    };
  });
}

function gridRow(grids: readonly Grid[], width: number, job: Job): Row {
  const { deck, style } = job;
  const design = tileDesign(job);
  const size = { width: deck.tiles.size, height: deck.tiles.size };
  const tables = grids.map(({ rows, caption }) => {
    const squares = rows.map((row) => squaresOf(row, deck));
    return { squares, caption, columns: Math.max(...squares.map(({ length }) => length)) };
  });
  const columns = tables.reduce((sum, table) => sum + Math.max(table.columns, 4), 0);
  const rows = Math.max(...tables.map(({ squares }) => squares.length));
  const cell = Math.min(
    9.5,
    width / (columns + tables.length - 0.9),
    (job.room.page.height * 0.5) / rows,
  );
  const scale = (cell * 0.92) / size.width;
  const { strong, mid } = style.hue('orange');
  const laid = { fill: WHITE, stroke: style.rule, weight: 0.2 / scale };
  const picked = { fill: mid ?? WHITE, stroke: strong, weight: 0.6 / scale };

  const spacing =
    tables.length > 1 ? Math.min(2 * cell, (width - columns * cell) / (tables.length - 1)) : 0;
  let x = (width - columns * cell - spacing * (tables.length - 1)) / 2;
  const drawn = tables.map((table) => {
    const span = Math.max(table.columns, 4) * cell;
    const corner = {
      x: x + (span - table.columns * cell) / 2,
      y: ((rows - table.squares.length) * cell) / 2,
    };
    const caption = captionOf(table.caption, span, job);
    const tiles = table.squares.map((row, down) =>
      row.map(
        ({ letter, isNew }, across) =>
          letter &&
          group(
            { x: (across + 0.04) * cell, y: (down + 0.04) * cell, scale },
            framed(design.draw(letter), size, isNew ? picked : laid),
          ),
      ),
    );
    const drawing = [group(corner, tiles), group({ x, y: rows * cell + 1 }, caption.drawing)];
    x += span + spacing;
    return { drawing, height: rows * cell + 1 + caption.height };
  });
  return {
    height: Math.max(...drawn.map(({ height }) => height)),
    gap: GAP,
    drawing: drawn.map(({ drawing }) => drawing),
  };
}

function captionOf(caption: string | undefined, width: number, { style }: Job) {
  const pen = { type: style.regular, size: CAPTION, colour: style.soft, align: 'centre' } as const;
  const rows = caption ? wrap(caption, width, pen) : [];
  const step = CAPTION * LEADING;
  return {
    height: rows.length * step,
    drawing: rows.map((row, at) => label(row, box(0, at * step, width, step), pen)),
  };
}
