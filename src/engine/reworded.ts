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
  ['Everyone takes seven,', 'Everyone takes {holds},'],
  ['until you have seven again', 'until you have {holds} again'],
  ['The first player laid a run of four.', 'A run of four is on the table.'],
  ['Hold six tiles instead of seven,', 'Hold one tile fewer,'],
  [
    'The mix of tiles, the number of gates and the board are ours too. Fewer tiles make a shorter game. With another set, allow a gate for every eight tiles, rounded up.',
    'The mix of tiles and the number of gates are ours too. Fewer tiles make a shorter game. With another set, allow a gate for every eight tiles, rounded up. The board is also our own.',
  ],
] as const;

/** The English under which a passage's translation is found. */
export function asTemplateHasIt(passage: string): string {
  return REWORDED.reduce((text, [earlier, current]) => text.replace(earlier, current), passage);
}
