// How Word and Excel say that a picture is cropped or turned.
import type { PackedPicture } from '../grid.js';
import type { Attribute } from './xml.js';

const [WHOLE, DEGREE] = [100_000, 60_000];

/** For each element after the one that names the picture's file. A slight tilt is only for show. */
export function addFraming(picture: PackedPicture, tag: string, attribute: Attribute): void {
  if (tag !== 'srcRect' && tag !== 'xfrm') return;
  const figure = (name: string) => Number(attribute(name)) || 0;
  const share = (name: string) => Math.min(Math.max(figure(name) / WHOLE, 0), 0.99);
  const { crop = [0, 0, 0, 0], turn = 0 } = picture.framing ?? {};
  const framing =
    tag === 'xfrm'
      ? { crop, turn: (Math.round(figure('rot') / DEGREE / 90) * 90) % 360 }
      : { crop: [share('l'), share('t'), share('r'), share('b')] as const, turn };
  if (framing.turn !== 0 || framing.crop.some(Boolean)) picture.framing = framing;
}
