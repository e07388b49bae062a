import { deckError } from '../base/diagnostics.js';
import { LIMITS, overSizeLimit } from '../base/limits.js';

/** A saved deck with ten pictures of the largest size. */
const MOST_BYTES = 10 * LIMITS.pictureBytes;

/** Of a zip, and again of what it holds. */
export function checkArchiveBytes(bytes: number, name: string): void {
  if (bytes <= MOST_BYTES) return;
  const hint = 'unpack it, and open what is in it';
  throw deckError('over-limit', { source: name }, overSizeLimit(bytes, MOST_BYTES), hint);
}
