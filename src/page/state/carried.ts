// What the build put in the HTML beside the script.

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

function recordIn(id: string): Readonly<Record<string, string>> {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build wrote it
  return JSON.parse(textOf(id)) as Record<string, string>;
}

/** Fonts, pictures, decks and languages, by their paths. */
export const PACKED = recordIn('packed');
/** The address of each product's picture, which holds the picture itself. */
export const THUMBNAILS = recordIn('thumbnails');
export const workerCode = () => textOf('worker');
export const licences = () => textOf('licences');
