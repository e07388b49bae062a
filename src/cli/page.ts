// Writes out the browser page, which the build has made.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { misuse } from '../base/findings.js';
import { printable } from '../base/wording.js';
import { PACKAGE_ROOT } from '../node/package-root.js';
import { writeAll } from '../node/staging.js';
import type { Arguments } from './arguments.js';
import { answer, say } from './terminal.js';

export async function writePage({ operands: [path = join('out', 'letterdeck.html')] }: Arguments) {
  // This also keeps `letterdeck page my-deck.yaml` from writing over the deck.
  if (!/\.html?$/i.test(path))
    throw misuse(
      path || 'page',
      'the page is an HTML file',
      'end its name with .html, and open any deck from the page itself',
    );
  async function* page() {
    yield { path, bytes: await readFile(join(PACKAGE_ROOT, 'dist/letterdeck.html')) };
  }
  await writeAll(page());
  answer(printable(path));
  say('Open it in a browser. It is one file, and needs no connection.');
}
