/** Gives a piece's own section, with each text changed. `inFile` is the deck without its overrides. */
export type Texts<Reads> = (deck: Reads, change: (text: string) => string, inFile: Reads) => object;
