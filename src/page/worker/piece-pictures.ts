// A small picture of each piece that a list can be made into, drawn from its first few words.
import { DiagnosticError } from '../../base/diagnostics.js';
import {
  PIECES,
  print,
  type Document,
  type LoadedDeck,
  type Printout,
} from '../../engine/index.js';
import { toSvg } from '../../export/svg.js';
import { WORDS_PICTURED, type Job } from '../messages.js';
import { loadJob } from './deck-file.js';

/** In millimetres: enough for a few tiles, and no more than the top of a die. */
const WIDTH = { least: 72, most: 128, page: 200 };

/** A browser is slow to read a picture of many words, so more are drawn only for a piece that needs them. */
const FEW = 6;

interface Request {
  readonly job: Job;
  /** A site doesn't fetch it for the sake of these. */
  readonly hasDictionary: boolean;
}

/** By the piece's name. One that these words can't make is left out. */
export async function piecePictures({ job, hasDictionary }: Request) {
  const { deck } = await loadJob(job, 'screen');
  const pictures: Record<string, string> = {};
  for (const piece of PIECES.filter(({ isForLists }) => isForLists)) {
    if (piece.isPlayedByEar && !hasDictionary) continue;
    const drawn =
      (await pictureOf(piece, deck, FEW)) ?? (await pictureOf(piece, deck, WORDS_PICTURED));
    if (drawn) pictures[piece.name] = drawn;
  }
  return pictures;
}

async function pictureOf(
  { name, thumbnail }: (typeof PIECES)[number],
  whole: LoadedDeck,
  words: number,
) {
  const faces = whole.faces.slice(0, words).map((face) => ({ ...face, count: 1 }));
  const few: LoadedDeck = {
    ...whole,
    faces,
    allFaces: whole.groups ? whole.allFaces : faces,
    players: 1,
    print: { ...whole.print, sets: 1, perSheet: 1, turn: false, backs: 'none', cutter: undefined },
  };
  try {
    const [page] = (await print([{ deck: { ...few, ...thumbnail?.(few) }, pieces: [name] }])).pages;
    return page && (await cropped(page, frameOn(page.printout)));
  } catch (error) {
    if (error instanceof DiagnosticError) return undefined;
    throw error;
  }
}

/** The first piece and its neighbour, or the top of a whole page. */
function frameOn({ firstPiece, page }: Printout) {
  if (!firstPiece) return { x: (page.width - WIDTH.page) / 2, y: 14, width: WIDTH.page };
  const { x, y, width, height } = firstPiece;
  const wanted = Math.max(WIDTH.least, height >= width ? 2 * width : width, (height * 4) / 3);
  const shown = Math.max(width, Math.min(WIDTH.most, wanted));
  return { x: x - shown * 0.04, y: y - shown * 0.03, width: shown * 1.08 };
}

/** A part of a sheet, which is 4 by 3 unless it is given a height. */
export async function cropped(
  page: Document['pages'][number],
  { x, y, width }: ReturnType<typeof frameOn>,
  height = (width * 3) / 4,
) {
  const frame = `width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}"`;
  const svg = await toSvg(page, { isPicture: true });
  return imageAddress(svg.replace(/width="[^>]*viewBox="[^"]*"/, frame));
}

export const imageAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
