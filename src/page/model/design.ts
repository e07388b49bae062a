// A deck's own design for its cards. It stays with the deck while a look is chosen in its place.
import { isRecord, valueAt } from '../../base/objects.js';
import {
  ROLE_NAMES,
  filledIn,
  nameKey,
  partsIn,
  soleName,
  type Part,
} from '../../base/placeholders.js';
import { FIELD, fieldsIn, patchedAt, withKey, type Cells, type Draft } from './deck.js';

export const [DESIGN, LOOK] = ['cards.design', 'cards.look'];

const MOST_NAMES = 1000;

const valueOf = (deck: Draft, key: string) =>
  (patchedAt(deck, key) ?? valueAt(deck.opened, key.split('.'))) || undefined;

export const keptDesignOf = (deck: Draft) => valueOf(deck, DESIGN);

/** Whichever of the two is in use. */
export function cardsOf(deck: Draft): { design?: unknown; look?: unknown } {
  const look = valueOf(deck, LOOK);
  return look ? { look } : { design: keptDesignOf(deck) };
}

/** What its list is read for. A design that waits still needs its columns. */
export function listReadFor(deck: Draft): ReturnType<typeof cardsOf> {
  const design = keptDesignOf(deck);
  return design ? { design } : cardsOf(deck);
}

/** A list that hasn't been edited is read again, as a design or a look says what its columns are. */
export function withWordsUnread(deck: Draft): Draft {
  const input = deck.words?.input;
  if (!input?.read) return deck;
  return {
    ...deck,
    words: { ...deck.words, input: { ...input, read: undefined, earlier: input.read } },
  };
}

export function withDesign(deck: Draft, design: unknown): Draft {
  return withWordsUnread(withKey(withKey(deck, DESIGN, design), LOOK, ''));
}

function pictureBoxesIn(design: unknown): Part[][] {
  if (Array.isArray(design)) return design.flatMap(pictureBoxesIn);
  if (!isRecord(design)) return [];
  const { picture, ...rest } = design;
  const parts = typeof picture === 'string' ? partsIn(picture) : undefined;
  return [...(parts ? [parts] : []), ...pictureBoxesIn(Object.values(rest))];
}

const isName = (part: Part) => typeof part === 'object';

/** The pictures that a design calls for with those rows, but for each row's own front and back. */
export function picturesIn(design: unknown, rows: readonly Cells[] = []): string[] {
  const names = pictureBoxesIn(design).flatMap((parts) =>
    parts.some(isName) ? rows.flatMap((row) => namesFrom(parts, row)) : filledIn(parts, String),
  );
  return [...new Set(names.filter(Boolean))];
}

/** Those of a deck's files that some cell could call for, as air.png by icons/{Element}.png. */
export function iconsAmong(files: readonly string[], design: unknown): string[] {
  const baseOf = (path: string) => path.toLowerCase().replace(/.*[/\\]/s, '');
  const patterns = pictureBoxesIn(design)
    .filter((parts) => parts.some(isName) && !soleName(parts))
    .map((parts) => baseOf(filledIn(parts, () => '\n')).split('\n'));
  return files.filter((file) =>
    patterns.some(
      (ends) => baseOf(file).startsWith(ends[0] ?? '') && baseOf(file).endsWith(ends.at(-1) ?? ''),
    ),
  );
}

/** A row knows its fields' headings only, so any other heading may be that of any other cell. */
function namesFrom(parts: readonly Part[], row: Cells): string[] {
  const others = soleName(parts) ? [] : ROLE_NAMES.flatMap((role) => row[role]?.trim() || []);
  const cellsFor = (name: string) => {
    const field = fieldsIn(row).find((one) => nameKey(one) === nameKey(FIELD + name));
    return field ? [row[field]?.trim() ?? ''] : others;
  };
  return parts.reduce(
    (starts, part) => {
      const ends = typeof part === 'string' ? [part] : cellsFor(part.name);
      return starts.flatMap((start) => ends.map((end) => start + end)).slice(0, MOST_NAMES);
    },
    [''],
  );
}
