// What each page of a document is, for its caption.
import { group } from 'd3-array';
import { memoizeWeak } from '../../base/memoize.js';
import type { Document, Page, Printout } from '../../engine/index.js';
import type { Proof } from '../messages.js';

const ownPages = memoizeWeak(({ sets }: Printout) => new Set(sets.flat()));

/** Keys that share a sheet are of no one piece. */
const ownerOf = ({ printout, drawing }: Page) =>
  printout.withOthers && !ownPages(printout).has(drawing) ? undefined : printout;

/** `width` is the first page's. */
export function captionsOf({ pages, printouts, sheets }: Document, width: number): Proof['pages'] {
  const { backs, refeed } = printouts.find(({ sides }) => sides === 'duplex')?.print ?? {};
  const frontOf = (at: number) => {
    if (pages.length === sheets) return at;
    if (backs !== 'manual') return at - (at % 2);
    if (at < sheets) return at;
    return refeed === 'unturned' ? pages.length - 1 - at : at - sheets;
  };
  const fronts = [...pages.entries()].filter(([at]) => frontOf(at) === at);
  const places = new Map(
    [...group(fronts, ([, page]) => ownerOf(page))].flatMap(([owner, own]) =>
      own.map(([at], sheet) => [at, { owner, place: `${sheet + 1} of ${own.length}` }] as const),
    ),
  );
  return pages.map(({ printout: { page } }, at) => {
    const { owner, place } = places.get(frontOf(at)) ?? {};
    const side = pages.length === sheets ? '' : frontOf(at) === at ? ', front' : ', back';
    // The instruction for turning the stack goes by these.
    const number = backs === 'manual' ? ` (page ${at + 1})` : '';
    const size = page.width === width ? undefined : { width: page.width, height: page.height };
    return { piece: owner?.piece, place: `${place}${side}${number}`, size };
  });
}
