// A keyword is a picture's one-word caption that has the face's letter or sound, as "ship" has sh.
import type { Face } from './face.js';

/** Such as s or igh; or a-e, whose letters have another between them in a word. */
const SOUND = /^(?:\p{LC}{1,3}|\p{LC}-\p{LC})$/u;
const WORD = /^\p{LC}[\p{LC}-]*$/u;

/** With its sound between stars, as in "**sh**ip". That starts the word, or is in it only once. */
export function markedKeyword({ choices, picture, caption = '' }: Face): string | undefined {
  const [sound = '', other] = choices;
  if (other || !picture || !SOUND.test(sound) || !WORD.test(caption)) return undefined;
  const [first, last = ''] = sound.split('-');
  const pattern = new RegExp(`(${first})(${last && '.'})(${last})`, 'giu');
  const [found, again] = caption.matchAll(pattern);
  if (!found || (again && found.index > 0)) return undefined;
  const [whole, start, between, end] = found;
  const marked = `**${start}**${between}${end && `**${end}**`}`;
  return caption.slice(0, found.index) + marked + caption.slice(found.index + whole.length);
}
