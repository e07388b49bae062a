// Words, names, letters and numbers to trace on handwriting lines, in strokes of our own.
import { refusalOf, setting } from '../../base/diagnostics.js';
import { capitalised, formatCount } from '../../base/format.js';
import { memoize } from '../../base/memoize.js';
import { onOneLine } from '../../base/text.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { CASING, COLOUR, COMMON_KEYS, type Casing } from '../../settings/common-keys.js';
import { pick, section, type Values } from '../../settings/keys.js';
import { PRINT_KEYS } from '../../settings/print-keys.js';
import { deckHue } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { selectLots, totalOf, wordLots, type Lot } from '../faces/lots.js';
import { asOwnNames } from '../faces/namesakes.js';
import { faceText } from '../faces/text.js';
import { definePiece } from '../piece.js';
import { cards } from './cards.js';
import { checkTraceable } from './check.js';
import type { Word } from './exercise.js';
import { TRACE_KEYS, TRACE_WORDS } from './keys.js';
import { pages } from './pages.js';
import { penFor } from './pen.js';
import { rows } from './rows.js';

const LAYOUTS = { rows, pages, cards };
const LIST_OF = pick(COMMON_KEYS, 'listOf');

type TracedDeck = Deck & Casing & Values<typeof LIST_OF> & { trace: Values<typeof TRACE_KEYS> };

/** It starts with a capital, and so does its last word. A sentence doesn't end as "Sam B." does. */
const NAME = /^(?=\p{Lu}.)(.* )?\p{Lu}(\.|[^ .!?]*)$/u;

/** Unless a heading or the person says, a list is of names if all are written as names are. */
function areNames({ listOf, allFaces }: TracedDeck): boolean {
  const isName = ({ choices: [name = ''], value, back, caption }: Face) =>
    NAME.test(name) && (value ?? back ?? caption) === undefined;
  return listOf ? listOf === 'names' : allFaces.every(isName);
}

function layoutOf(deck: TracedDeck) {
  return deck.trace.layout ?? (areNames(deck) ? 'pages' : 'rows');
}

/** A count is of things to hand out, so a word has only one row. */
function tracedLots(deck: TracedDeck, faces = deck.faces): Lot[] {
  const lots = wordLots(deck, faces);
  return layoutOf(deck) === 'rows' ? lots.map(({ face }) => ({ face, copies: 1 })) : lots;
}

const areCards = (deck: TracedDeck) => layoutOf(deck) === 'cards';

export const trace = definePiece({
  name: 'trace',
  label: 'Tracing',
  about: 'Names, words, letters or numbers to trace',
  examples: [
    'trace --letters "Ann Ben Zoë"',
    'trace abc --case lower',
    'trace numbers --tracing cards',
  ],
  keys: section(TRACE_KEYS),
  sample: '{ layout: rows, height: 16mm }',
  words: TRACE_WORDS,
  uses: {
    ...CASING,
    ...COLOUR,
    ...LIST_OF,
    ...pick(COMMON_KEYS, 'vowels', 'colours', 'findPictures'),
    print: pick(PRINT_KEYS, 'turn', 'marks', 'gap'),
  },
  when: { 'print.marks': areCards, 'print.gap': areCards },
  needsLetters: true,
  isForLists: true,
  canReprint: true,
  smallTypeHint: { larger: [setting('print.paper')], other: 'shorter text' },
  count: (deck, only) => totalOf(selectLots(deck, only, tracedLots)),
  describe: (count, deck) => `${formatCount(count, layoutOf(deck).slice(0, -1))} to trace`,
  draw(deck, { theme, room, only }) {
    const lots = selectLots(deck, only, tracedLots);
    const layout = layoutOf(deck);
    const areOwnPages = areNames(deck) && layout === 'pages';
    const uncoded = { ...deck, symbols: false };
    const asOwnName = asOwnNames(deck);
    const wordOf = memoize((face: Face): Word => {
      const look = lookOf(face, uncoded, theme);
      const own = asOwnName(face);
      return {
        text: faceText(own, deck).text,
        heading: areOwnPages ? onOneLine(faceText(face, deck).text) : undefined,
        hue: look.hasOwnColour || look.isVowel ? look.hue : deckHue(deck, theme),
        picture: deck.pictures.get(face.picture ?? ''),
        caption: (areOwnPages ? face : own).caption,
      };
    });
    checkTraceable(lots.map(({ face }) => ({ text: wordOf(face).text, place: face.place })));
    const job = {
      words: lots.flatMap(({ face, copies }) => Array<Word>(copies).fill(wordOf(face))),
      allWords: wordLots(deck, deck.allFaces).map(({ face }) => wordOf(face)),
      given: deck.trace.height,
      gap: deck.print.gap,
      title: deck.title ?? capitalised(theme.words.with(TRACE_WORDS).say('trace')),
      theme,
      pen: penFor(theme),
    };
    try {
      return LAYOUTS[layout]({ ...job, room });
    } catch (error) {
      // A word that is too long for the paper may fit along it.
      if (!room.turned || refusalOf(error).kind !== 'fit') throw error;
      return { ...LAYOUTS[layout]({ ...job, room: room.turned }), isTurned: true };
    }
  },
});
