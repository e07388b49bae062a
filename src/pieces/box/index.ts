// A tuck box for the cards, with the game's name on every side.
import { counted, millimetres } from '../../base/wording.js';
import type { Deck } from '../../deck/deck.js';
import { CUT_WEIGHT, cutPaint, foldPaint, glueArea } from '../../drawing/craft-lines.js';
import { group, stamp, type Box, type Drawing } from '../../drawing/drawing.js';
import { box as area, boxOf, inset, into, turnedSize } from '../../drawing/geometry.js';
import { lines, path, rectangle } from '../../drawing/shapes.js';
import { symbol } from '../../drawing/symbols.js';
import { label, paragraph } from '../../drawing/text.js';
import { WHITE } from '../../drawing/theme.js';
import { SUIT_HUES, cardDesign } from '../cards/design.js';
import type { Job, Piece } from '../piece.js';
import { cardStock, sizeOfStock } from '../stock.js';
import { boxNet } from './net.js';

/** Paper glued to an old playing card. */
const CARD_THICKNESS = 0.55;

function stackOf(deck: Deck): number {
  return deck.box.depth ?? sizeOfStock(cardStock(deck)) * CARD_THICKNESS;
}

export const box: Piece = {
  about: 'A tuck box for the cards',
  keys: ['box.depth', 'cards.size', 'cards.each', 'cards.suits', 'case', 'language'],
  count: () => 1,
  describe: (count, deck) =>
    `${counted(count, 'box', 'boxes')} for a stack of ${millimetres(stackOf(deck))}`,
  draw(job) {
    const { deck, theme } = job;
    const { size, panels, outline, folds } = boxNet(deck.cards.size, stackOf(deck));
    const drawing = stamp(
      inset(boxOf(size), -CUT_WEIGHT),
      front(panels.front, job),
      back(panels.back, job),
      nameOn(panels.left, -90, job),
      nameOn(panels.right, 90, job),
      nameOn(panels.lid, 180, job),
      glueArea(inset(panels.seam, 1, 4), theme, 'glue 1'),
      glueArea(inset(panels.underBottom, 2, 1), theme, 'glue 2'),
      lines(folds, foldPaint(theme)),
      path(outline, cutPaint(theme)),
    );
    return {
      kind: 'cutouts',
      size,
      fronts: [drawing],
      isShaped: true,
      setMark: { x: panels.back.x + panels.back.width - 6, y: panels.back.y + 6, radius: 2.4 },
      instructions:
        'Print on thin card. Cut round the outline, and fold every dashed line away from you. Glue 1 inside the far side. ' +
        'At the bottom, fold in the two small flaps, then 2, and glue the last flap over it. The lid tucks in.',
    };
  },
};

function ground(panel: Box, { theme }: Job): Drawing {
  const { mid } = theme.hue('blue');
  return rectangle(
    inset(panel, Math.min(2, panel.width / 8, panel.height / 8)),
    { fill: mid },
    2.5,
  );
}

function titlePen({ theme }: Job, size: number) {
  return { type: theme.bold, size, colour: theme.ink, align: 'centre' } as const;
}

function nameOn(panel: Box, turn: number, job: Job): Drawing {
  const upright = boxOf(turn % 180 === 0 ? panel : turnedSize(panel));
  const words = inset(upright, Math.min(5, upright.width / 8), Math.min(4, upright.height / 6));
  return group(
    {},
    ground(panel, job),
    group(into(panel, turn), paragraph(job.deck.name, words, titlePen(job, 7.5))),
  );
}

/** The name, under the thumb notch, and a fan of the deck's first cards. */
function front(panel: Box, job: Job): Drawing {
  const { deck, theme } = job;
  const { size, suits } = deck.cards;
  const design = cardDesign({ ...job, warn: () => {} });
  const shown = deck.letters.slice(0, 3);
  const scale = 0.4;
  const fan = shown.map((letter, at) => {
    const fromMiddle = at - (shown.length - 1) / 2;
    return group(
      {
        x: panel.x + panel.width * (0.5 + fromMiddle * 0.17),
        y: panel.y + panel.height * (0.69 + Math.abs(fromMiddle) * 0.015),
        turn:
          fromMiddle * 12 * Math.min(1, size.width / size.height + 0.3, size.height / size.width),
        scale,
      },
      group(
        { x: -size.width / 2, y: -size.height / 2 },
        rectangle(boxOf(size), { fill: WHITE, stroke: theme.rule, weight: 0.2 / scale }, 3.5),
        design.draw(letter, suits[(at + 1) % suits.length]),
      ),
    );
  });
  const title = area(
    panel.x + 4,
    panel.y + panel.height * 0.15,
    panel.width - 8,
    panel.height * 0.29,
  );
  return group(
    {},
    ground(panel, job),
    paragraph(deck.name, title, titlePen(job, panel.width * 0.17)),
    fan,
  );
}

function back(panel: Box, job: Job): Drawing {
  const { deck, theme } = job;
  const { suits } = deck.cards;
  const row = (top: number, height: number) =>
    area(panel.x + 4, panel.y + panel.height * top, panel.width - 8, panel.height * height);
  const pip = Math.min(panel.width, panel.height) / 8;
  const pips = suits.map((suit, at) => {
    const centre = {
      x: panel.x + panel.width / 2 + (at - (suits.length - 1) / 2) * pip * 1.35,
      y: panel.y + panel.height * 0.6,
    };
    return symbol(suit, centre, pip, { fill: theme.hue(SUIT_HUES[suit]).strong });
  });
  return group(
    {},
    ground(panel, job),
    paragraph(deck.name, row(0.2, 0.3), titlePen(job, panel.width * 0.14)),
    pips,
    label(counted(sizeOfStock(cardStock(deck)), 'card'), row(0.69, 0.1), {
      ...titlePen(job, 4.2),
      type: theme.regular,
    }),
  );
}
