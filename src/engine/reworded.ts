// Copies of a built-in deck keep the English that they were made with, and must stay translated.

/** A phrase that such a copy may have, and what its template and the translations have for it. */
const REWORDED = [
  [
    'On a lettered board every tile goes on its own letter, so find the run there, in a row near the middle.',
    'On a marked board every tile goes on a square that matches it, so lay the run in any row that has it.',
  ],
  ["A lettered board doesn't suit", "A marked board doesn't suit"],
  ['Score every letter of every run', 'Score every tile of every run'],
  ["so that letters don't show through", 'so that nothing shows through'],
] as const;

/** The English under which a passage's translation is found. */
export function asTemplateHasIt(passage: string): string {
  return REWORDED.reduce((text, [earlier, current]) => text.replace(earlier, current), passage);
}
