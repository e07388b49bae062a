// Lists the built-in decks, from the decks themselves.
import { formatCount, formatList } from '../base/format.js';
import { ALPHABET_CODES, countOf, groupsOf, piecesOf } from '../engine/index.js';
import { builtInDecks, loadFile, templatePath } from '../node/decks.js';
import type { Arguments } from './arguments.js';
import { printJson, printMessage, printResult } from './terminal.js';

export async function decksCommand({ destination }: Arguments): Promise<void> {
  const all = await Promise.all(builtInDecks().map((name) => loadFile(templatePath(name), {})));
  if (destination.isJson) {
    const decks = all.map((deck) => ({
      deck: deck.id,
      name: deck.name,
      faces: deck.faces.length,
      groups: groupsOf(deck).names,
      pieces: piecesOf(deck).map(({ name }) => name),
    }));
    printJson({ decks });
    return;
  }
  const width = Math.max(...all.map(({ id }) => id.length)) + 2;
  const lines = all.flatMap((deck) => {
    const [first, ...rest] = piecesOf(deck);
    const groups = groupsOf(deck).names;
    return [
      `${deck.id.padEnd(width)}${deck.name}: ${first?.describe(countOf(first, deck), deck)}`,
      ...[
        rest.length > 0 && `with ${formatList(rest.map(({ name }) => name))}`,
        groups.length > 0 && `${formatCount(groups.length, 'group')}: ${groups.join(', ')}`,
      ].flatMap((more) => (more ? ' '.repeat(width) + more : [])),
    ];
  });
  printResult(lines.join('\n'));
  printMessage(`Alphabets, for --alphabet: ${ALPHABET_CODES.join(' ')}`);
  printMessage(
    'Print one with letterdeck kit <deck>, or copy it to edit with letterdeck init <deck>.',
  );
}
