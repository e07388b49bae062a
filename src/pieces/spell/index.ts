// For each word, a mat to build it on and the tiles that spell it, cut from one block.
import { formatCount, formatList, quote } from '../../base/format.js';
import { seededShuffle } from '../../base/shuffle.js';
import { checkSounds } from '../../deck/deck.js';
import type { Outline } from '../../drawing/artwork.js';
import { group, stamp } from '../../drawing/drawing.js';
import { range, rectOf, square } from '../../drawing/geometry.js';
import { COLOUR, COMMON_KEYS, FACES, SHUFFLE } from '../../settings/common-keys.js';
import { pick, section } from '../../settings/keys.js';
import { PRINT_KEYS } from '../../settings/print-keys.js';
import { nthHue } from '../../theme/theme.js';
import { lookOf } from '../faces/look.js';
import { placesOf, selectLots, totalOf, wordLots } from '../faces/lots.js';
import { pictureHint } from '../games/matches.js';
import { definePiece } from '../piece.js';
import { LEAST_TILE, TILE_KEYS, TILE_SIZE, sizedByTiles } from '../tiles/keys.js';
import { adviceOnSize } from './advice.js';
import { tilesUnder } from './block.js';
import { entriesOf } from './entries.js';
import { SPELL_KEYS, SPELL_WORDS } from './keys.js';
import { drawMat, setMarkOn } from './mat.js';
import { adviceOnPartings, jumbled } from './parts.js';
import { planFor } from './plan.js';
import { adviceOnPhrases, sentencesIn } from './sentences.js';
import { setMarkOnTile, tilesFor } from './tile.js';
import { TILE } from './word.js';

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
    ...pick(COMMON_KEYS, 'listOf'),
    tiles: pick(TILE_KEYS, 'size', 'line'),
    print: pick(PRINT_KEYS, 'turn', 'marks', 'gap'),
  },
  when: {
    shuffle: (deck) => deck.spell.word === 'hide',
    listOf: (deck) => sentencesIn({ ...deck, listOf: undefined }).size > 0,
  },
  needsLetters: true,
  isForLists: true,
  canReprint: true,
  partsWords: (deck) => deck.spell.sounds,
  // A stock may have decided it too.
  settle: ({ tiles }, { originOf }) => ({
    isTileSizeGiven: originOf('tiles.size') !== undefined || tiles.size !== TILE,
  }),
  count: (deck, only) => totalOf(selectLots(deck, only, wordLots)),
  describe: (count) => `${formatCount(count, 'mat')} with ${count === 1 ? 'its' : 'their'} tiles`,
  contents: (deck, words) => words.say('kitMats', { count: totalOf(wordLots(deck)) }),
  draw(deck, { theme, only, room, warn }) {
    const { gap } = deck.print;
    const { sounds, word: shown } = deck.spell;
    const lots = selectLots(deck, only, wordLots);
    const faces = lots.map(({ face }) => face);
    checkSounds(faces);
    const entryOf = entriesOf(deck, shown === 'hide', theme.face);
    const unclued = shown === 'hide' ? faces.filter(({ picture }) => !picture) : [];
    if (unclued.length > 0)
      warn(
        'picture',
        `with no picture, someone must say the word for ${formatList(unclued.map((face) => quote(entryOf(face).text)))}`,
        pictureHint(deck),
      );

    const plan = planFor(
      wordLots(deck, deck.allFaces).map(({ face, copies }) => ({ entry: entryOf(face), copies })),
      { tile: deck.tiles.size, mayShrink: !deck.isTileSizeGiven, gap },
      room,
    );
    const tileOf = tilesFor(deck, theme);
    const places = placesOf(deck.allFaces);
    const blocks = lots.flatMap(({ face, copies }) => {
      // Without its letters, so that a word isn't coloured as a vowel.
      const look = lookOf({ ...face, choices: [] }, deck, theme);
      // Each child's mat and tiles share a colour, by which a stray tile is sent home.
      const hue = look.hasOwnColour
        ? look.hue
        : (theme.hueOf(deck) ?? nthHue(theme, places.get(face) ?? 0));
      const entry = entryOf(face);
      const shape = plan.shapeOf(entry);
      const { unit } = shape;
      const mat = { width: plan.width, height: shape.size.height };
      const cells =
        shown === 'hide'
          ? jumbled(
              entry.cells.filter(({ text }) => text !== ''),
              seededShuffle(deck.shuffle, places.get(face)),
            )
          : entry.cells;
      const { tiles, offcuts, height } = tilesUnder(mat, { ...entry, cells }, unit, gap);
      const outline: Outline = {
        width: mat.width,
        height,
        parts: [
          { area: rectOf(mat), setMark: setMarkOn(shape) },
          ...tiles.map(({ area }) => ({ area, setMark: setMarkOnTile(area, unit) })),
          ...offcuts.map((area) => ({ area })),
        ],
      };
      const { picture, caption } = entry;
      const front = stamp(
        outline,
        drawMat(entry, shape, mat, { shown, picture, caption, look: { ...look, hue } }, theme),
        tiles.map(({ cell, area: { x, y } }) => group({ x, y }, tileOf(cell, entry, unit, hue))),
      );
      return range(copies).map(() => ({ outline, front }));
    });

    const outlines = blocks.map(({ outline }) => outline);
    const spelt = faces.filter((face) => entryOf(face).kind !== 'words');
    return {
      kind: 'cutouts',
      size: square(plan.tile),
      outlines,
      isUpright: true,
      isTurned: plan.isTurned,
      gap,
      // Smaller tiles take fewer rows, so a block shrinks by more than they do.
      sizedBy: deck.tiles.size > LEAST_TILE ? [TILE_SIZE] : sizedByTiles(deck, outlines),
      fronts: blocks.map(({ front }) => front),
      setMark: setMarkOnTile(rectOf(square(plan.tile)), plan.tile / TILE),
      howToPlay:
        spelt.length > 0 && (sounds || shown !== 'show')
          ? theme.words.with(SPELL_WORDS).say('spellHelp')
          : undefined,
      advice: [
        ...adviceOnPartings(spelt, (face) => entryOf(face).parts),
        ...(deck.listOf === 'names' ? [] : adviceOnPhrases(spelt)),
        ...adviceOnSize(faces.map(entryOf), plan, deck.tiles.size, room),
      ],
    };
  },
});
