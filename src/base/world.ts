import type { Photo } from './picture.js';

/** All that the core asks of the outside. A host refuses with a `Refusal` what it can't give. */
export interface World {
  /**
   * A font that ships with letterdeck, by its npm package and its path in that.
   * Drawing asks for it when a character needs it, and can't wait.
   */
  readonly builtInFont: (packageName: string, file: string) => Uint8Array;
  /** The font that a deck's `font` key names. */
  userFont(name: string): Promise<Uint8Array>;
  /** The file of a language's words, by a code such as `cy`, if letterdeck has one. */
  builtInLanguage(code: string): Promise<Uint8Array | undefined>;
  /** The library of pictures that the build makes. */
  readonly builtInPictures: () => Promise<Uint8Array>;
  /** The file that a face's `picture` names, once all of it has been read without fault. */
  userPicture(name: string): Promise<Photo>;
}
