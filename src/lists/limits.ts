// Refuses a file that is over a limit, each in its own words.
import { deckError, type Place } from '../base/diagnostics.js';
import { LIMITS, overLimit } from '../base/limits.js';

const SPLIT_UP = 'split the letters into several decks';
const MESSAGES = {
  rows: ['rows', SPLIT_UP],
  columns: ['columns', 'give each letter a row of its own'],
  workbookCells: ['cells', 'clear any stray cells far below or to the right of the letters'],
  entries: ['keys and values', SPLIT_UP],
  nesting: ['levels of nesting', 'a deck needs five at most; check the brackets'],
  aliases: ['aliases', 'write the values out'],
} as const;

export function checkLimit(limit: keyof typeof MESSAGES, found: number, place: Place): void {
  const [things, hint] = MESSAGES[limit];
  if (found > LIMITS[limit])
    throw deckError('over-limit', place, overLimit(found, things, LIMITS[limit]), hint);
}
