// For each word, a mat to build it on and the tiles that spell it, cut from one block.
import { formatCount, formatList, quote } from '../../base/format.js';
import { memoize } from '../../base/memoize.js';
import { seededShuffle } from '../../base/shuffle.js';
import { onOneLine } from '../../base/text.js';
import { inOneCase } from '../../deck/casing.js';
import { checkSounds, type Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Outline } from '../../drawing/artwork.js';
import { group, stamp } from '../../drawing/drawing.js';
import { range, square } from '../../drawing/geometry.js';
import { COLOUR, FACES, SHUFFLE, type Language } from '../../settings/common-keys.js';
import { pick, section } from '../../settings/keys.js';
import { PRINT_KEYS } from '../../settings/print-keys.js';
import type { Hue } from '../../theme/hue.js';
import { nthHue } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { placesOf, selectLots, totalOf, type Lot } from '../faces/lots.js';
import { faceText } from '../faces/text.js';
import { withGaps } from '../games/gaps.js';
import { pictureHint } from '../games/matches.js';
import { definePiece } from '../piece.js';
import { tileDesign } from '../tiles/design.js';
import { LEAST_TILE, TILE_KEYS, TILE_SIZE, sizedByTiles } from '../tiles/keys.js';
import { blockFor } from './block.js';
import { SPELL_KEYS, SPELL_WORDS } from './keys.js';
import { drawMat } from './mat.js';
import { adviceOnPartings, jumbled, partsOf } from './parts.js';

/** A blank has nothing to spell. */
function wordLots(deck: Deck & Language, faces = deck.faces): Lot[] {
  return faces
    .filter(({ choices }) => choices.length > 0)
    .map((face) => ({ face, copies: face.count }));
}

export const spell = definePiece({
  name: 'spell',
  label: 'Word mats',
  about: 'A mat and its tiles for each name or word',
  examples: [
    'spell --letters "Ann Ben Zoë"',
    'spell --letters "ship rain key" --sounds --word faint',
  ],
  keys: section(SPELL_KEYS),
  sample: '{ sounds: false, word: show }',
  words: SPELL_WORDS,
  uses: {
    ...COLOUR,
    ...FACES,
    ...SHUFFLE,
    tiles: pick(TILE_KEYS, 'size', 'line'),
    print: pick(PRINT_KEYS, 'turn', 'marks', 'gap'),
  },
  when: { shuffle: (deck) => deck.spell.word === 'hide' },
  needsLetters: true,
  isForLists: true,
  canReprint: true,
  partsWords: (deck) => deck.spell.sounds,
  count: (deck, only) => totalOf(selectLots(deck, only, wordLots)),
  describe: (count) => `${formatCount(count, 'mat')} with ${count === 1 ? 'its' : 'their'} tiles`,
  contents: (deck, words) => words.say('kitMats', { count: totalOf(wordLots(deck)) }),
  draw(deck, { theme, only, room, warn }) {
    const { gap, turn } = deck.print;
    const casing = inOneCase(deck);
    const wordOf = (face: Face) => onOneLine(faceText(face, casing).text);
    const tileFor = memoize((letter: string): Face => ({ choices: [letter], count: 1, place: {} }));
    const { sounds, word: shown } = deck.spell;
    const lots = selectLots(deck, only, wordLots);
    const faces = lots.map(({ face }) => face);
    checkSounds(faces);
    const partsFor = memoize((face: Face) => partsOf(face, casing));
    const letters = new Set(deck.allFaces.flatMap(partsFor));
    letters.delete(' ');
    const tiles = tileDesign(
      { ...deck, allFaces: [...letters].map(tileFor), case: undefined },
      theme,
    );
    const tilesIn = memoize((hue: Hue) =>
      memoize((letter: string) => tiles.draw(tileFor(letter), hue)),
    );

    const { width, height } = room.printable;
    const paper = turn
      ? { width: Math.max(width, height), height: Math.min(width, height) }
      : { width, height };
    const places = placesOf(deck.allFaces);
    const unclued = shown === 'hide' ? lots.filter(({ face }) => !face.picture) : [];
    if (unclued.length > 0)
      warn(
        'picture',
        `with no picture, someone must say the word for ${formatList(unclued.map(({ face }) => quote(wordOf(face))))}`,
        pictureHint(deck),
      );
    const blocks = lots.flatMap(({ face, copies }) => {
      // Without its letters, so that a word isn't coloured as a vowel.
      const look = lookOf({ ...face, choices: [] }, deck, theme);
      // Each child's mat and tiles share a colour, by which a stray tile is sent home.
      const hue = look.hasOwnColour
        ? look.hue
        : (theme.hueOf(deck) ?? nthHue(theme, places.get(face) ?? 0));
      const picture = deck.pictures.get(face.picture ?? '');
      const word = wordOf(face);
      const caption =
        shown === 'hide' ? withGaps(face.caption, face.choices, word.length < 3) : face.caption;
      const block = blockFor(
        partsFor(face),
        Boolean(picture ?? caption),
        deck.tiles.size,
        gap,
        paper,
      );
      const inOrder = block.tiles.map(({ letter }) => letter);
      const order =
        shown === 'hide'
          ? jumbled(inOrder, seededShuffle(deck.shuffle, places.get(face)))
          : inOrder;
      const outline: Outline = {
        ...block.size,
        parts: [
          { area: block.mat, setMark: block.setMark },
          ...block.tiles.map(({ area }) => ({
            area,
            setMark: { ...tiles.setMark, x: area.x + tiles.setMark.x, y: area.y + tiles.setMark.y },
          })),
        ],
      };
      const front = stamp(
        block.size,
        drawMat(block, { word, shown, picture, caption, look: { ...look, hue } }, theme),
        block.tiles.map(({ area: { x, y } }, at) => group({ x, y }, tilesIn(hue)(order[at] ?? ''))),
      );
      return range(copies).map(() => ({ outline, front }));
    });
    const outlines = blocks.map(({ outline }) => outline);
    return {
      kind: 'cutouts',
      size: square(deck.tiles.size),
      outlines,
      gap,
      // Smaller tiles take fewer rows, so a block shrinks by more than they do.
      sizedBy: deck.tiles.size > LEAST_TILE ? [TILE_SIZE] : sizedByTiles(deck, outlines),
      fronts: blocks.map(({ front }) => front),
      setMark: tiles.setMark,
      howToPlay:
        sounds || shown !== 'show' ? theme.words.with(SPELL_WORDS).say('spellHelp') : undefined,
      advice: adviceOnPartings(faces, partsFor),
    };
  },
});
