// Which keys can change what a run prints, by what the keys and the pieces declare.
import type { Piece } from '../pieces/piece.js';
import { FOR_SINGLES } from '../settings/print-keys.js';
import { listedKit, type Kit } from './kit.js';
import { KEYS, type DeckKey, type Settings } from './schema.js';

export function keysThatCount({ deck, pieces }: Kit, text: string, isSingles = false): string[] {
  const run = { text, isSingles, countsInKit: false };
  const listed = listedKit(deck).filter((piece) => 'contents' in piece);
  const countsFor = (some: readonly Piece<Settings>[], key: DeckKey, countsInKit = false) =>
    some.some(({ name, when: own = {} }) => {
      const when = own[key.name] ?? own[key.path[0] ?? ''] ?? key.when;
      return key.pieces.includes(name) && (!when || when(deck, { ...run, countsInKit }));
    });
  const isOffSheets = isSingles && !deck.isSizedByPaper;
  return KEYS.filter((key) => {
    const [section, name = ''] = key.path;
    if (isOffSheets && section === 'print' && !(name in FOR_SINGLES)) return false;
    // One that no piece declares, such as `groups`, is the engine's own.
    if (key.pieces.length === 0) return pieces.some((piece) => 'keys' in piece);
    return key.alsoWhen?.(deck, run) || countsFor(pieces, key, countsFor(listed, key));
  }).map(({ name }) => name);
}
