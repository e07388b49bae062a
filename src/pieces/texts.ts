/** Gives the keys of a piece that hold text, with each text changed. */
export type Texts<Reads> = (deck: Reads, change: (text: string) => string) => object;
