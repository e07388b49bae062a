// Searches the built-in pictures.
import { usageError } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import { searchPicturesFor } from '../engine/index.js';
import { diskWorld } from '../node/disk-world.js';
import type { Arguments } from './arguments.js';
import { printJson, printMessage, printResult } from './terminal.js';

export async function picturesCommand({ operands, destination }: Arguments): Promise<void> {
  const typed = operands.join(' ').trim();
  if (!typed)
    throw usageError(
      'missing',
      'pictures',
      'needs a word',
      'write such as letterdeck pictures apple',
    );
  const found = await searchPicturesFor(typed, diskWorld({}));
  const pictures = found.map(({ emoji, name }) => ({ emoji, name }));
  if (destination.isJson) printJson({ pictures });
  else if (pictures.length === 0)
    printMessage(
      `No picture was found for ${quote(typed)}. Try another English word, or use a photo of your own.`,
    );
  else {
    // An emoji is two columns wide.
    printResult(pictures.map(({ emoji, name }) => `${emoji || '  '}  ${name}`).join('\n'));
    printMessage('Write the emoji or the name as the picture of a word.');
  }
}
