// What a deck starts from: a built-in deck, an opened file, or the settings of its product.
import { memoize } from '../../base/memoize.js';
import { without } from '../../base/objects.js';
import { PIECES, readDeck, sectionsOf, wholeKit, writtenFace } from '../../engine/index.js';
import type { CheckedDeck, Face } from '../../engine/index.js';
import type { Job } from '../messages.js';
import { cellsOfTraits, ticksOf, type Cells } from '../model/deck.js';
import { TEMPLATES, productOf } from '../model/products.js';
import { withoutStart } from '../model/start.js';
import { sumsOf } from '../model/sums.js';
import { shippedFile } from './files.js';

export function cellsOf(face: Face): Cells {
  const { letter, count, value } = writtenFace(face);
  return {
    letter,
    ...cellsOfTraits(face),
    count: String(count),
    ...(value !== undefined && { value: String(value) }),
  };
}

/** Its `pieces` and `groups` are left out, as they become ticks. */
export function templateFrom({ written, allFaces }: CheckedDeck) {
  const letters = 'alphabet' in written ? [] : allFaces.map(cellsOf);
  return { settings: without(written, 'pieces', 'groups'), letters };
}

const builtIn = memoize(async (template: string) => {
  const name = `${template}.yaml`;
  const deck = await readDeck({ name, contents: await shippedFile(name) });
  return { name, deck, ...templateFrom(deck) };
});

export type Template = Awaited<ReturnType<typeof templateOf>>;

export async function templateOf(job: Job) {
  const { template, title, file, needsNoDeck, isSamplePictured } = productOf(job);
  const own = {
    ...(job.isSample && isSamplePictured && !job.isSamplePlain && { findPictures: true }),
    ...withoutStart(job.opened ?? file ?? {}),
  };
  const found =
    job.opened || needsNoDeck || template in TEMPLATES
      ? { name: job.fileName ?? title, settings: own, letters: [] }
      : await builtIn(template);
  const { settings, letters } = found;
  const hasLetters =
    Boolean(job.rows ?? (letters[0] || alphabetIn(settings) || alphabetIn(job.patch))) ||
    sumsOf(job) !== undefined ||
    PIECES.some(({ name, needsLetters }) => needsLetters && ticksOf(job, 'pieces')?.includes(name));
  const sections = sectionsOf(settings, hasLetters).map(({ name }) => name);
  const kit = needsNoDeck ? [] : wholeKit(sections).map(({ name }) => name);
  return { ...found, hasLetters, sections, kit };
}

const alphabetIn = ({ alphabet }: Job['patch']) => alphabet;
