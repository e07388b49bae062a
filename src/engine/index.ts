// All that a host may take from the core, beside base/ and an exporter. yaml.ts is a second door, so
// that only the runs which write YAML load it.
export { inItsLanguage, load, readDeck } from './load.js';
export type { LoadedDeck, ReadOptions, Source } from './load.js';
export { print, type PrintedDocument } from './print.js';
export { toDocument, type Document, type Page } from '../layout/document.js';
export type { Printout } from '../layout/printout.js';
export { isByHand } from '../settings/print-keys.js';

// What can be set, to make flags, controls and types from.
export { FIXED_WORDS, KEYS, overridesFrom } from './schema.js';
export type { CheckedDeck, DeckKey, settingsSchema } from './schema.js';
export type { ControlMeta } from '../settings/keys.js';
export { KIT_PIECES, PIECES, PIECE_NAMES, needsNoDeck } from '../pieces/index.js';
export { ALPHABET_CODES } from '../words/alphabets.js';
export type { Override } from '../settings/overrides.js';
export {
  TABLE_OPTIONS,
  checkTableOptions,
  type Purpose,
  type TableOptions,
} from '../lists/options.js';

// To show a deck, and to edit one.
export { overridesIn, resolvePatch } from './patch.js';
export type { Patch, ResolvedKey, ResolvedPatch, Template } from './patch.js';
export { openZip, readList, readNames, type UncheckedList } from './read-list.js';
export { typedRows } from '../lists/typed-letters.js';
export { countOf, piecesOf, wholeKit } from './kit.js';
export { designIn, purposeOf, readDesign } from './design.js';
export { fieldsUsedAs } from '../deck/design.js';
export { LOOKS, lookName } from '../pieces/index.js';
export { sectionsOf } from './check-deck.js';
export { builtInPictureFor, searchPicturesFor } from './found-pictures.js';
export { checkSounds, listLetters, totalCount } from '../deck/deck.js';
export { groupsOf } from '../deck/groups.js';
export { writtenFace, type Face } from '../deck/face.js';
export { loadFonts } from '../type/fonts.js';
export type { LetterRow } from '../lists/contents.js';
