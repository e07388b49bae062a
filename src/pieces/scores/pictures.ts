// The pictures that stand beside a sheet's rows, or over its columns.
import { aroundEmoji } from '../../base/emoji.js';
import type { Picture } from '../../base/picture.js';
import type { Heading, Row } from '../../boxes/table/model.js';
import type { Deck } from '../../deck/deck.js';
import type { Hue } from '../../theme/hue.js';

/** Of a picture that marks a category, and of one that a child goes by in place of reading. */
export const PICTURE = { small: 8, large: 22 };
/** Of pictures, by the copies on a sheet. */
export const SCALES = { 1: 1, 2: 0.8, 4: 0.58 };
/** A roll of dice may be this many times as wide as one die alone. */
const WIDEST = 3.2;

export type Pictured<Some> = Some & { readonly picture?: Picture };

/** With no picture named, an emoji at the start of the title is taken for one. */
export function titleAndPicture(title: string, named: string | undefined, { pictures }: Deck) {
  if (named) return { title, picture: pictures.get(named) };
  const [before, emoji = '', ...rest] = aroundEmoji(title);
  const picture = before === '' ? pictures.get(emoji) : undefined;
  return { title: picture ? rest.join('').trim() : title, picture };
}

export function figureOf(picture: Picture | undefined, size: number, hue: Hue): Heading['figure'] {
  return picture && { size, box: { picture, hue } };
}

/** Between one heading or total and the next, the titles line up, whichever of them have pictures. */
export function withFigures(rows: readonly Pictured<Row>[], size: number, hue: Hue): Row[] {
  const runs: Pictured<Row>[][] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    if (last && !last[0]?.kind && !row.kind) last.push(row);
    else runs.push([row]);
  }
  return runs.flatMap((run) => {
    const across = Math.min(WIDEST, Math.max(...run.map(({ picture }) => placesFor(picture))));
    return run.map(({ picture, ...row }): Row => {
      const own = row.kind ? Math.min(size, PICTURE.small) : size;
      const figure = { size: own, width: own * across, box: { picture, hue: row.hue ?? hue } };
      return across > 0 ? { ...row, figure } : row;
    });
  });
}

/**
 * Ways to show a game's categories, the best first. Their pictures shrink before they cost a sheet.
 * Only on small copies do they then go, rolls first, and a way that lacks some `isPared`.
 */
export function waysToShow(rows: readonly Pictured<Row>[], hue: Hue, copies = 1) {
  const widest = Math.max(...rows.map(({ picture }) => placesFor(picture)));
  const way = (scale: number, places: number) => {
    const kept = rows.map((row) =>
      placesFor(row.picture) > places ? { ...row, picture: undefined } : row,
    );
    return { rows: withFigures(kept, PICTURE.small * scale, hue), isPared: places < widest };
  };
  if (widest === 0) return [way(1, 0)];
  const whole = [way(1, widest), way(0.75, widest)];
  if (copies === 1) return [...whole, way(0.6, widest)];
  return [...whole, ...(widest > 1 ? [way(0.6, 1)] : []), way(1, 0)];
}

function placesFor(picture: Picture | undefined): number {
  if (!picture) return 0;
  return (picture.kind === 'dots' && picture.dice?.length) || 1;
}
