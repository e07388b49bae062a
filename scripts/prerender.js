// Draws a first visit's screen with the page's own code, to show before any script has run.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { deflateRawSync } from 'node:zlib';
import { bundle } from './page-bundle.js';

/** Those that a laptop has in view. The rest start as blank paper. */
const SHEETS_DRAWN = 4;
/** A language for each paper. */
const LANGUAGES = { a4: 'en-GB', letter: 'en-US' };

let bundled;

/** The page, as it starts in a browser of that language. `embedded` is its JSON, by its ids. */
export async function startPage(embedded, language = LANGUAGES.a4) {
  const { code } = await (bundled ??= bundle('scripts/prerender-entry.js', 'cjs'));
  const page = {};
  const lateFile = (path) => readFileSync(join(import.meta.dirname, '../dist', path));
  // All that it takes from a browser before it is mounted. Node has stores too, and warns if they are touched.
  const globals = {
    navigator: { language },
    document: { getElementById: (id) => ({ textContent: JSON.stringify(embedded[id]) }) },
    addEventListener: () => undefined,
    postMessage: ({ id, latePath }) =>
      page.receiveFile(id, deflateRawSync(lateFile(latePath), { level: 0 })),
    localStorage: undefined,
    sessionStorage: undefined,
  };
  compileFunction(code, ['exports', ...Object.keys(globals)])(page, ...Object.values(globals));
  return page;
}

/** By paper, the screen's HTML and the preview that it shows. */
export async function openingScreens(embedded) {
  const screens = {};
  for (const [paper, language] of Object.entries(LANGUAGES)) {
    const page = await startPage(embedded, language);
    const { html, preview, sheets } = await page.prerender(SHEETS_DRAWN);
    screens[paper] = {
      preview,
      html: html
        .replace(/<div [^>]*class="paper"[^>]*>/g, (tag) => tag + (sheets.shift() ?? ''))
        // Or after a reload a browser may fill in what was erased.
        .replace(/<(input|select)\b(?![^>]* autocomplete=)/g, '$& autocomplete="off"'),
    };
  }
  return screens;
}
