// Shares a piece's room out between a face's words, its picture and its caption.
import type { Size } from '../../base/lengths.js';
import { column, row, type Box } from '../../boxes/index.js';

/** Of the height that the caption leaves, where there is a picture. */
const WORDS_SHARE = { letters: 0.39, words: 0.28, phrases: 0.42 };

/** Such a room has the picture beside the words. */
export function isWide({ width, height }: Size): boolean {
  return width > height * 1.35;
}

/** `caption` is the height that it takes, and `corners` what marks take of the room's top corners. */
export function withoutPicture(room: Size, caption: number, corners = 0): Box {
  const gap = Math.max(corners - caption, Math.min(caption * 0.2, Math.max(1, room.height * 0.08)));
  const under = { name: 'caption', height: caption };
  return column({ padding: [corners, 0, 0], gap }, { name: 'words' }, under);
}

/** A letter heads its picture, and a word stands under it. */
export function withPicture(
  room: Size,
  caption: number,
  kind: keyof typeof WORDS_SHARE,
  corners: number,
): Box {
  const air = Math.min(room.width, room.height) * 0.05;
  const picture = { name: 'picture' };
  if (isWide(room)) {
    const width = Math.min(room.height, room.width * 0.45);
    return row(
      { gap: 2 * air },
      { ...picture, width },
      withoutPicture(room, caption * 1.4, corners),
    );
  }
  const words = { name: 'words', height: (room.height - caption) * WORDS_SHARE[kind] };
  // The corners beside a letter are for its symbol and the number of the set.
  const letter = { ...words, margin: [0, Math.max(corners, room.width * 0.08)] };
  return column(
    { gap: caption > 0 ? air * 0.6 : 0 },
    column({ gap: air }, kind === 'letters' ? [letter, picture] : [picture, words]),
    { name: 'caption', height: caption },
  );
}
