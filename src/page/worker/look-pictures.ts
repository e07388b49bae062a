// A deck's first card in each look, and in a design of its own.
import { DiagnosticError } from '../../base/diagnostics.js';
import { LOOKS, print, type LoadedDeck } from '../../engine/index.js';
import { OWN_DESIGN, type Job } from '../messages.js';
import { loadJob } from './deck-file.js';
import { cropped } from './piece-pictures.js';

/** In millimetres: enough for the line round a card, and none of the notes beside it. */
const RIM = 0.3;

/** By the look's name. `inLook` and `designed` are one deck, without its design and with it. One that can't be drawn is left out. */
export async function lookPictures({ inLook, designed }: { inLook: Job; designed?: Job }) {
  const pictures: Record<string, string> = {};
  const add = async (name: string, deckOf: () => Promise<LoadedDeck>) => {
    try {
      const drawn = await firstCardOf(await deckOf());
      if (drawn) pictures[name] = drawn;
    } catch (error) {
      if (!(error instanceof DiagnosticError)) throw error;
    }
  };
  const loaded = loadJob(inLook, 'screen');
  for (const look of LOOKS)
    await add(look, async () => {
      const { deck } = await loaded;
      return { ...deck, cards: { ...deck.cards, look } };
    });
  if (designed) await add(OWN_DESIGN, async () => (await loadJob(designed, 'screen')).deck);
  return pictures;
}

async function firstCardOf(whole: LoadedDeck) {
  const deck: LoadedDeck = {
    ...whole,
    faces: whole.faces.slice(0, 1).map((face) => ({ ...face, count: 1 })),
    cards: { ...whole.cards, each: 1, suits: whole.cards.suits.slice(0, 1) },
    print: {
      ...whole.print,
      sets: 1,
      turn: false,
      backs: 'none',
      marks: 'lines',
      bleed: 0,
      cutter: undefined,
    },
  };
  const [page] = (await print([{ deck, pieces: ['cards'] }])).pages;
  const card = page?.printout.firstPiece;
  if (!page || !card) return undefined;
  const { x, y, width, height } = card;
  return cropped(page, { x: x - RIM, y: y - RIM, width: width + 2 * RIM }, height + 2 * RIM);
}
