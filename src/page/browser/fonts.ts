// The style sheet has only the Latin part of Andika. This adds the rest, but fetches nothing for it.
import { effect } from '@preact/signals';
import { inflate } from '../packed.js';
import { fileIn, partWith } from '../parts.js';
import { partList } from './embedded.js';
import { isAtHand, partBytes } from './parts.js';

const FONTS = ['latin-ext', 'vietnamese', 'cyrillic'].flatMap((subset) =>
  ['400', '700'].map((weight) => ({
    weight,
    path: `@fontsource/andika/files/andika-${subset}-${weight}-normal.woff`,
  })),
);
const FIRST = FONTS[0]?.path ?? '';

export function addFontsOnceAtHand(): void {
  effect(function (this: { dispose(): void }) {
    if (!isAtHand(FIRST)) return;
    this.dispose();
    void addFonts();
  });
}

async function addFonts(): Promise<void> {
  const part = partWith(partList(), FIRST);
  const bytes = part && (await partBytes(part.file));
  if (!bytes) return;
  for (const { weight, path } of FONTS)
    document.fonts.add(
      new FontFace('Andika', await inflate(fileIn(bytes, part, path)), { weight }),
    );
}
