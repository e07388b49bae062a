// Shares a piece's room out between a face's words, its picture and its caption.
import { below, bottomOf, endOf, startOf, topOf } from '../../drawing/boxes.js';
import type { Rect } from '../../drawing/drawing.js';
import { inset } from '../../drawing/geometry.js';

/** Of the height that the caption leaves, where there is a picture. */
const WORDS_SHARE = { letters: 0.39, words: 0.28, phrases: 0.42 };

export interface Areas {
  readonly words: Rect;
  readonly caption: Rect;
  readonly picture?: Rect;
}

/** Such a room has the picture beside the words. */
export function isWide({ width, height }: Rect): boolean {
  return width > height * 1.35;
}

/** `caption` is the height that it takes, and `corners` what marks take of the room's top corners. */
export function withoutPicture(room: Rect, caption: number, corners = 0): Areas {
  const gap = Math.min(caption * 0.2, Math.max(1, room.height * 0.08));
  const height = room.height - corners - Math.max(corners, caption + gap);
  return { words: below(topOf(room, corners), height), caption: bottomOf(room, caption) };
}

/** A letter heads its picture, and a word stands under it. */
export function withPicture(
  room: Rect,
  caption: number,
  kind: keyof typeof WORDS_SHARE,
  corners: number,
): Areas {
  const air = Math.min(room.width, room.height) * 0.05;
  if (isWide(room)) {
    const picture = startOf(room, Math.min(room.height, room.width * 0.45));
    return {
      picture,
      ...withoutPicture(endOf(room, room.width - picture.width - 2 * air), caption * 1.4, corners),
    };
  }
  const words = (room.height - caption) * WORDS_SHARE[kind];
  const picture = room.height - caption - words - air * (caption > 0 ? 1.6 : 1);
  const first = topOf(room, kind === 'letters' ? words : picture);
  const rest = { caption: bottomOf(room, caption) };
  return kind === 'letters'
    ? // The corners beside a letter are for its symbol and the number of the set.
      {
        words: inset(first, Math.max(corners, room.width * 0.08), 0),
        picture: below(first, picture, air),
        ...rest,
      }
    : { picture: first, words: below(first, words, air), ...rest };
}
