// Lists the built-in decks, from the decks themselves.
import { formatCount, formatList } from '../base/format.js';
import { ALPHABET_CODES, summaryOf } from '../engine/index.js';
import { builtInDecks, loadFile, templatePath } from '../node/decks.js';
import type { Arguments } from './arguments.js';
import { printJson, printMessage, printResult } from './terminal.js';

export async function decksCommand({ destination }: Arguments): Promise<void> {
  const loaded = await Promise.all(builtInDecks().map((name) => loadFile(templatePath(name), {})));
  const all = loaded.map((deck) => ({ id: deck.id, name: deck.name, ...summaryOf(deck) }));
  if (destination.isJson) {
    const decks = all.map(({ id, name, letters, groups, pieces }) => ({
      deck: id,
      name,
      faces: letters.length,
      groups,
      pieces: pieces.map((piece) => piece.name),
    }));
    printJson({ decks });
    return;
  }
  const width = Math.max(...all.map(({ id }) => id.length)) + 2;
  const lines = all.flatMap(({ id, name, groups, pieces: [first, ...rest] }) => [
    `${id.padEnd(width)}${name}: ${first?.description}`,
    ...[
      rest.length > 0 && `with ${formatList(rest.map((piece) => piece.name))}`,
      groups.length > 0 && `${formatCount(groups.length, 'group')}: ${groups.join(', ')}`,
    ].flatMap((more) => (more ? ' '.repeat(width) + more : [])),
  ]);
  printResult(lines.join('\n'));
  printMessage(`Alphabets, for --alphabet: ${ALPHABET_CODES.join(' ')}`);
  printMessage(
    'Print one with letterdeck kit <deck>, or copy it to edit with letterdeck init <deck>.',
  );
}
