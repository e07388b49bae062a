// The cards of a real PDF, each with its lines of text.
import { pagesOf } from './print.js';
import { piecesOn, pointsOf } from './read-pdf.js';

/** A line is stored in several parts where it changes its font. These are in the order that they are seen. */
export function linesOn({ texts }) {
  const lines = [];
  for (const text of texts) {
    const last = lines.at(-1);
    if (last && Math.abs(last[0].origin.y - text.origin.y) < text.size / 2) last.push(text);
    else lines.push([text]);
  }
  return lines.map((parts) => parts.map(({ text }) => text).join(''));
}

/** Upright, and with their backs after all the fronts of a sheet. */
export async function cardsOf(deck, settings = {}, [width, height] = [70, 47]) {
  const print = { turn: false, ...settings.print };
  const cards = { size: `${width}x${height}mm`, ...settings.cards };
  const pages = await pagesOf(deck, 'cards', { ...settings, cards, print });
  return pages
    .flatMap((page) => piecesOn(page, width, height))
    .map((card) => ({
      ...card,
      written: linesOn(card),
      points: card.texts[0] && Math.round(pointsOf(card.texts[0]) * 10) / 10,
    }));
}
