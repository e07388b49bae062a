// What a deck's files are called.
import { isEnglish, languageName } from '../../base/languages.js';
import { characters } from '../../base/text.js';
import type { LoadedDeck } from '../../engine/index.js';
import { safePath } from '../../base/file-names.js';
import type { Job } from '../messages.js';
import { productOf } from '../model/products.js';

/** Four bytes each would still fit any disk's longest name. */
const LONGEST = 50;
const FIRST_WORDS = 3;

/** Its title; and where that is not the person's own, what tells it from others of that title. */
export function stemOf(job: Job, deck: LoadedDeck): string {
  return titleIn(job, deck) + (job.namesakes ? `-${job.namesakes + 1}` : '');
}

function titleIn(job: Job, deck: LoadedDeck): string {
  const isTitled = Boolean(job.patch['name'] ?? job.fileName);
  // A name that no font has is forgiven only while it is the file's own.
  if (job.fileName && deck.name === deck.id) return safePath(deck.id);
  const firstWords = job.rows && !job.isSample ? deck.allFaces.slice(0, FIRST_WORDS) : [];
  const { language = 'en' } = deck;
  const words = [
    deck.id ? deck.name : productOf(job).title,
    ...(isTitled ? [] : firstWords.flatMap(({ choices }) => choices)),
    isEnglish(language) ? '' : languageName(language),
  ];
  const slug = words
    .join(' ')
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  return characters(slug).slice(0, LONGEST).join('').replace(/^-|-$/g, '') || 'deck';
}
