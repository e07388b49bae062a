import { fileError, type DiagnosticError, type Place } from './diagnostics.js';
import type { Framing, Photo } from './picture.js';

/** Those inside a workbook, a document or a zip. They are unpacked when they are first wanted. */
export type PackedFiles = () => ReadonlyMap<string, PackedFile>;

export interface PackedFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly framing?: Framing;
}

/** All that the engine asks of the outside. What can't be given is a `DiagnosticError`. */
export interface World {
  /**
   * A font that ships with letterdeck, by its npm package and its path in that.
   * Drawing asks for it when a character needs it, and can't wait.
   */
  readonly builtInFont: (packageName: string, file: string) => Uint8Array;
  /** One of the files that the build makes for the scripts that those fonts lack. */
  readonly scriptFont: (file: string) => Promise<Uint8Array>;
  /** A file of `templates`, such as `languages/cy.yaml`, if letterdeck has it. */
  readonly builtInFile: (path: string) => Promise<Uint8Array | undefined>;
  /** The library of pictures that the build makes. */
  readonly builtInPictures: () => Promise<Uint8Array>;
  /** The pronouncing dictionary that the build makes. */
  readonly builtInSounds: () => Promise<Uint8Array>;
  /** What `userFont` will know a deck's `font` by, where that isn't as it is written. */
  resolveFont?(written: string, place: Place, isOverride: boolean): string;
  userFont(name: string): Promise<Uint8Array>;
  /** A design's file, and the world in which its own pictures are. `name` is for messages. */
  userDesign(
    written: string,
    place: Place,
    isOverride: boolean,
  ): Promise<{ name: string; bytes: Uint8Array; world: World }>;
  /** The file that a face's `picture` names, once all of it has been read without error. */
  userPicture(name: string): Promise<Photo>;
  /** As that, for a file that is named from outside the deck, where that makes a difference. */
  readonly outsidePicture?: (path: string) => Promise<Photo>;
  /** The same world, in which those come before any others of their names. */
  readonly withFiles?: (files: PackedFiles) => World;
}

export function fontError(name: string, cause: string): DiagnosticError {
  return fileError('font', name, `this font can't be used: ${cause}`);
}
