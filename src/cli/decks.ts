// Lists the built-in decks, from the decks themselves.
import { formatCount, formatList } from '../base/format.js';
import { groupsOf } from '../deck/groups.js';
import { countOf, wholeKit } from '../engine/kit.js';
import { builtInDecks, openDeck, templatePath } from '../node/decks.js';
import { ALPHABET_CODES } from '../words/alphabets.js';
import type { Arguments } from './arguments.js';
import { printJson, printMessage, printResult } from './terminal.js';

export async function decksCommand({ destination }: Arguments): Promise<void> {
  const kits = await Promise.all(
    builtInDecks().map(async (name) => wholeKit(await openDeck(templatePath(name), {}))),
  );
  if (destination.isJson) {
    const decks = kits.map(({ deck, pieces }) => ({
      deck: deck.id,
      name: deck.name,
      faces: deck.faces.length,
      groups: groupsOf(deck).names,
      pieces: pieces.map(({ name }) => name),
    }));
    printJson({ decks });
    return;
  }
  const width = Math.max(...kits.map(({ deck }) => deck.id.length)) + 2;
  const lines = kits.flatMap(({ deck, pieces: [first, ...rest] }) => {
    const { names } = groupsOf(deck);
    const main = first ? first.describe(countOf(first, deck), deck) : '';
    return [
      `${deck.id.padEnd(width)}${deck.name}: ${main}`,
      ...[
        rest.length > 0 && `with ${formatList(rest.map(({ name }) => name))}`,
        names.length > 0 && `${formatCount(names.length, 'group')}: ${names.join(', ')}`,
      ].flatMap((more) => (more ? ' '.repeat(width) + more : [])),
    ];
  });
  printResult(lines.join('\n'));
  printMessage(`Alphabets, for --alphabet: ${ALPHABET_CODES.join(' ')}`);
  printMessage(
    'Print one with letterdeck kit <deck>, or copy it to edit with letterdeck init <deck>.',
  );
}
