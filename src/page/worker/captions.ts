// What each page of a document is, for its caption.
import { group, rollup } from 'd3-array';
import type { Document, Page } from '../../engine/index.js';
import type { Proof } from '../messages.js';

/** Keys that share a sheet are of no one piece. */
const ownerOf = ({ printout, drawing }: Page) =>
  printout.sharedKeys?.has(drawing) ? undefined : printout;

/** `width` is the first page's. */
export function captionsOf({ pages, sheets, advice }: Document, width: number): Proof['pages'] {
  // In any order of pages, a front comes before its back.
  const fronts = rollup(
    pages,
    ([front]) => front,
    ({ sheet }) => sheet,
  );
  const places = new Map(
    [...group(fronts, ([, front]) => front && ownerOf(front))].flatMap(([owner, own]) =>
      own.map(([sheet], at) => [sheet, { owner, place: `${at + 1} of ${own.length}` }] as const),
    ),
  );
  return pages.map((one, at) => {
    const { page } = one.printout;
    const { owner, place } = places.get(one.sheet) ?? {};
    const side =
      pages.length === sheets ? '' : fronts.get(one.sheet) === one ? ', front' : ', back';
    // The instructions go by these.
    const number = advice.length > 0 ? ` (page ${at + 1})` : '';
    const size = page.width === width ? undefined : { width: page.width, height: page.height };
    return { piece: owner?.piece, place: `${place}${side}${number}`, size };
  });
}
