// What each face puts on its mat.
import { isEnglish } from '../../base/languages.js';
import { memoize } from '../../base/memoize.js';
import { onOneLine } from '../../base/text.js';
import { casingOf, inOneCase } from '../../deck/casing.js';
import type { Deck } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import type { Casing } from '../../settings/common-keys.js';
import type { Shaper } from '../../type/typeface.js';
import { asOwnNames } from '../faces/namesakes.js';
import { faceText } from '../faces/text.js';
import { withGaps } from '../games/gaps.js';
import { withLamAlef } from './joining.js';
import { partsOf } from './parts.js';
import { sentencesIn, wordsOf } from './sentences.js';
import { withMarks } from './sound-marks.js';
import { TILE, wordOf, type Cell, type Word } from './word.js';

export function entriesOf(
  deck: Deck & Casing & { listOf?: string },
  isHidden: boolean,
  type: Shaper,
) {
  const casing = inOneCase(deck);
  const sentences = sentencesIn(deck);
  const speech = {
    isEnglish: isEnglish(casingOf(deck) ?? 'en') && !deck.hasForeignFronts,
    dictionary: deck.dictionary,
  };
  const asOwnName = asOwnNames(deck);
  return memoize((listed: Face) => {
    const face = listed.parting ? listed : asOwnName(listed);
    const text = onOneLine(faceText(face, casing).text);
    const kind = sentences.has(face) ? 'words' : face.parting ? 'sounds' : 'letters';
    const parts = kind === 'words' ? wordsOf(text) : partsOf(face, casing);
    const marked =
      kind === 'sounds'
        ? withMarks(parts, text, speech)
        : withLamAlef(parts).map((part) => ({ part, marks: [] }));
    const word = wordOf(text, marked, kind, type);
    const picture = deck.pictures.get(face.picture ?? '');
    const caption = isHidden ? withGaps(face.caption, face.choices, text.length < 3) : face.caption;
    const squares = isHidden ? untelling(word) : word.cells;
    return {
      ...word,
      text,
      parts,
      picture,
      caption,
      squares,
      hasClue: Boolean(picture ?? caption),
    };
  });
}

/**
 * A wide square is meant to hint at a sound, but it mustn't show where a word goes. Long words have
 * a width of their own, or a mat would be nearly all empty.
 */
function untelling({ kind, cells }: Word): Cell[] {
  const kept = cells.filter(({ letter }) => letter !== '');
  const isLong = ({ width }: Cell) => width > 2 * TILE;
  const widestLike = (cell: Cell) =>
    Math.max(...kept.map((other) => (isLong(other) === isLong(cell) ? other.width : 0)));
  return kept.map((cell) =>
    kind !== 'sounds' && cell.text ? { ...cell, width: widestLike(cell) } : cell,
  );
}
