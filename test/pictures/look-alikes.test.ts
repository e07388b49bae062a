// Keeps data/look-alikes.yaml true to the pictures. `npm run test:update` rewrites it.
import { expect, test } from 'vitest';
import { LOOK_ALIKES } from '../../scripts/pictures.js';
import { inOutline } from '../../src/drawing/emoji.js';
import { libraryFrom } from '../../src/pictures/find.js';
import { emojiToSvg } from '../../src/export/svg.js';
import { diskWorld } from '../../src/node/disk-world.js';
import { groupsOfAlike } from '../../src/pieces/games/alike.js';
import { drawn } from '../support/draw-svg.js';

const SIDE = 80;
const PATCH = 4;
/** Any more, and a red circle would be an orange one. */
const MOST_DIFFERENCE = 0.17;
const library = await libraryFrom(diskWorld().builtInPictures);

/** The mean of each colour in patches that overlap, from 0 to 1, so that a line may shift a little. */
function patchesOf(picture) {
  const svg = emojiToSvg(picture).replace('<svg', `<svg width="${SIDE}" height="${SIDE}"`);
  const { data } = drawn(svg);
  const patches = [];
  for (let top = 0; top + PATCH <= SIDE; top += PATCH / 2)
    for (let left = 0; left + PATCH <= SIDE; left += PATCH / 2)
      for (const colour of [0, 1, 2]) {
        let sum = 0;
        for (let y = top; y < top + PATCH; y++)
          for (let x = left; x < left + PATCH; x++) sum += data[(y * SIDE + x) * 4 + colour];
        patches.push(sum / PATCH ** 2 / 255);
      }
  return Float32Array.from(patches);
}

/** With no colour, a second line round it doesn't say which circle is the white one. */
function shapeOf(id) {
  const colour = /^(white|black|red|orange|yellow|green|blue|purple|brown) /;
  const { name } = library.named(id);
  const shape = name.replace(colour, '');
  return /^(circle|square|heart|flag)$/.test(shape) ? [`any ${shape}`] : [];
}

function linesOf(inInk, moreKeysOf = () => []) {
  const all = library.all().map(({ id }) => id);
  const patches = all.map((id) => patchesOf(inInk(library.find(id))));
  const areAlike = (a, b) => {
    // From the middle, where most pictures differ.
    for (let at = 0; at < a.length; at++) {
      const patch = (at * 7 + (a.length >> 1)) % a.length;
      if (Math.abs(a[patch] - b[patch]) > MOST_DIFFERENCE) return false;
    }
    return true;
  };
  const keysOf = (id) => {
    const at = all.indexOf(id);
    return all.slice(0, at + 1).filter((_, other) => areAlike(patches[at], patches[other]));
  };
  const groups = groupsOfAlike(all, (one) => [...keysOf(one), ...moreKeysOf(one)]).filter(
    ({ length }) => length > 1,
  );
  return groups.map((group) => `  - '${group.join(' ')}'`);
}

test('the list of pictures that look alike is what drawing them all shows', async () => {
  const lines = [
    '# Built-in pictures that a child could not tell apart: those of one line. No game has two of them.',
    '# test/pictures/look-alikes.test.ts writes this, by drawing every picture.',
    'inColour:',
    ...linesOf((picture) => picture),
    'inOutline:',
    ...linesOf(inOutline, shapeOf),
  ];
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(LOOK_ALIKES);
});
