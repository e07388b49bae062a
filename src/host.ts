/** All that the core asks of the outside. A host refuses with a `Refusal` what it can't give. */
export interface Host {
  /** A font that ships with letterdeck, by its npm package and its path in that. */
  builtInFont(packageName: string, file: string): Promise<Uint8Array>;
  /** The font that a deck's `font` key names. */
  userFont(name: string): Promise<Uint8Array>;
}
