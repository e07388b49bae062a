import { sumOf } from '../base/arrays.js';
import { DiagnosticError, errorAt, type Diagnostic, type Locate } from '../base/diagnostics.js';
import { escapeControls } from '../base/format.js';
import { memoize, memoizeWeak } from '../base/memoize.js';
import { soundsIn } from '../base/parting.js';
import type { Picture } from '../base/picture.js';
import { LIMITS } from '../base/limits.js';
import { cleanText, onOneLine } from '../base/text.js';
import type { ListedFace } from '../base/traits.js';
import type { PackedFiles } from '../base/world.js';
import type { Casing, Language } from '../settings/common-keys.js';
import type { Dictionary } from '../words/dictionary.js';
import type { Catalogue } from '../words/words.js';
import { casingOf, inCase, inOneCase, lower } from './casing.js';
import type { DeckDesign } from './design.js';
import { BLANK, choicesIn, spellingOf, writtenFace, type Face } from './face.js';

/** What every piece may read of a checked deck. The rest is in keys, which a piece must ask for. */
export interface Deck {
  /** The built-in name or the file's stem. It names the output folder. */
  readonly id: string;
  readonly name: string;
  /** What a piece prints of that: the name if someone gave it, or the file's if it reads as a title. */
  readonly title?: string;
  readonly faces: readonly Face[];
  /** With those of any groups that aren't printed, so that a group matches the rest of its set. */
  readonly allFaces: readonly Face[];
  /** The faces' pictures, and the emoji in any text, by how they are written. */
  readonly pictures: ReadonlyMap<string, Picture>;
  /** As it was written, it has words that `findPictures` would look up. */
  readonly lacksPictures?: boolean;
  /** Its fronts aren't English, and any backs are their translations into it. */
  readonly hasForeignFronts?: boolean;
  readonly logoPicture?: Picture;
  /** Of its cards: its own, or once it is printed, that of its look. */
  readonly design?: DeckDesign;
  /** The pictures and fonts that came inside its file. */
  readonly files?: PackedFiles;
  /** Only in English, for a game that is played by ear and for words that are parted into sounds. */
  readonly dictionary?: Dictionary;
  /** A piece takes its size from the paper. */
  readonly isSizedByPaper?: boolean;
  /** Someone chose the size of its tiles, so mats keep it. */
  readonly isTileSizeGiven?: boolean;
  /** Someone has said how many players there are, or who. */
  readonly hasPlayers?: boolean;
  /** Its settings as the file has them, unchecked. */
  readonly written: Record<string, unknown>;
  /** Nobody named its language, which was told from its letters. */
  readonly isLanguageAssumed?: boolean;
  /** What ships for its language: the fixed words, and what its English text has become. */
  readonly translation?: {
    readonly words: Catalogue;
    readonly passages: ReadonlyMap<string, string>;
  };
  /** The pieces that the file itself has a section for, whatever settings were laid over it. */
  readonly sections: readonly string[];
  /** Once it is printed, the pieces that were asked for. */
  readonly wanted?: readonly string[];
  readonly warnings: readonly Diagnostic[];
  readonly locate: Locate;
}

export function withWarning<Some extends Deck>(deck: Some, warning: Diagnostic): Some {
  return { ...deck, warnings: [...deck.warnings, warning] };
}

/** The faces as programs are shown them. */
export function listLetters(deck: Deck & Casing): ListedFace[] {
  return deck.faces.map((face) => {
    const { sounds: written, ...rest } = writtenFace(face);
    const { parts, doubt } = face.parting ?? { parts: written && soundsIn(written) };
    const sounds =
      parts && !doubt && parts.map((part) => inCase(part, inOneCase(deck)).replace('_', '-'));
    return { ...rest, letter: listedAs(face, deck), ...(sounds && { sounds }) };
  });
}

/** Refuses the words whose sounds are in doubt. */
export function checkSounds(faces: readonly Face[]): void {
  const errors = faces.flatMap(({ parting, place }) =>
    parting?.doubt
      ? errorAt('sounds', { ...place, path: ['sounds'] }, parting.doubt.message, parting.doubt.hint)
      : [],
  );
  if (errors.length > 0) throw new DiagnosticError('deck', errors);
}

export function listedAs({ choices, isSpaced }: Face, casing: Casing): string {
  return choices.map((choice) => inCase(choice, casing)).join(isSpaced ? ' / ' : '/') || BLANK;
}

export function totalCount({ faces }: Deck): number {
  return sumOf(faces, ({ count }) => count);
}

/** For a deck that has no name of its own. */
export function defaultName(id: string): string {
  return (
    cleanText(escapeControls(id))
      .slice(0, LIMITS.nameCharacters)
      .replace(/\p{Cs}$/u, '')
      .trim() || 'deck'
  );
}

const AS_WRITTEN = Symbol('as written');

/** Each face under all the names that it goes by. A `language` folds their case. */
const facesByName = memoizeWeak((faces: readonly Face[]) =>
  memoize((language: string | undefined | typeof AS_WRITTEN) => {
    const index = new Map<string, Face[]>();
    for (const face of faces) {
      const names = [spellingOf(face.choices), ...face.choices].map(onOneLine);
      for (const name of new Set(
        names.map((one) => (language === AS_WRITTEN ? one : lower(one, language))),
      ))
        if (!index.get(name)?.push(face)) index.set(name, [face]);
    }
    return index;
  }),
);

/** The faces that offer `name`. Case counts only where the deck has that very spelling. */
export function facesNamed(deck: Deck & Language, name: string): readonly Face[] {
  const index = facesByName(deck.allFaces);
  const spelt = spellingOf(choicesIn(onOneLine(name)));
  const language = casingOf(deck);
  return index(AS_WRITTEN).get(spelt) ?? index(language).get(lower(spelt, language)) ?? [];
}

/** It is asked for each card. */
const isAnyValued = memoizeWeak((faces: readonly Face[]) =>
  faces.some(({ value }) => value !== undefined),
);

export function hasValues(deck: Deck): boolean {
  return isAnyValued(deck.allFaces);
}

/** Whether examples and tallies should go by the deck's cards rather than its tiles. */
export function isCardGame(deck: Deck): boolean {
  return deck.sections.includes('cards') && !deck.sections.includes('tiles');
}
