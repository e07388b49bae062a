// What goes on each side of a card.
import { formatList, quote } from '../../base/format.js';
import { listedAs } from '../../deck/deck.js';
import type { Face } from '../../deck/face.js';
import { ownBackOf } from '../faces/backs.js';
import { isPlaying, type DesignedDeck } from './keys.js';

/** Only a word with a picture or a caption has something to move. */
function hasParts(face: Face): boolean {
  const hasLooseCaption = face.caption !== undefined && !ownBackOf(face);
  return face.choices.length > 0 && (face.picture !== undefined || hasLooseCaption);
}

/** The back's letters are printed as they stand. */
export function sidesOf(face: Face, deck: DesignedDeck): { front: Face; back?: Face } {
  const own = ownBackOf(face);
  const shows = hasParts(face) && !isPlaying(deck) ? deck.cards.shows : 'both';
  if (shows === 'both' || (shows === 'picture' && !face.picture)) return { front: face, back: own };
  const bare = { ...face, caption: undefined };
  if (!face.picture) return { front: bare, back: ownBackOf({ ...bare, back: face.caption }) };
  if (shows === 'word')
    return {
      front: { ...(own ? face : bare), picture: undefined },
      back: own ? { ...own, picture: own.picture ?? face.picture } : { ...face, choices: [] },
    };
  const word = listedAs(face, deck);
  const under = (...texts: (string | undefined)[]) => texts.filter(Boolean).join('\n') || undefined;
  return {
    front: { ...bare, choices: [] },
    back: own?.choices[0]
      ? { ...own, caption: under(own.caption, word, face.caption) }
      : {
          ...face,
          choices: [word],
          caption: under(face.caption, own?.caption),
          picture: own?.picture,
        },
  };
}

/** Names the cards whose sides can't be as `shows` asks. */
export function notesOnSides(deck: DesignedDeck): string[] {
  const worded = deck.faces.filter(({ choices }) => choices.length > 0);
  const pictured = worded.filter(({ picture }) => picture);
  const shows = worded.some(hasParts) && !isPlaying(deck) ? deck.cards.shows : 'both';
  if (shows === 'both') return [];
  const note = (what: string, faces: readonly Face[]) =>
    faces.length > 0
      ? `${what} ${formatList(faces.map((face) => quote(listedAs(face, deck))))}`
      : [];
  const bare = shows === 'picture' ? worded.filter(({ picture }) => !picture) : [];
  const crowded = shows === 'word' ? pictured.filter(({ backPicture }) => backPicture) : [];
  return [
    note('with no picture, the front shows the word for', bare),
    note('the back has a picture already, and no room for that of', crowded),
  ].flat();
}
