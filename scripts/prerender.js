// Draws a first visit's screen with the page's own code, to show before any script has run.
import { compileFunction } from 'node:vm';
import { bundle } from './page-bundle.js';

/** Those that a laptop has in view. The rest start as blank paper. */
const SHEETS_DRAWN = 4;
/** A language for each paper. */
const LANGUAGES = { a4: 'en-GB', letter: 'en-US' };

/** By paper, the screen's HTML and the preview that it shows. `embedded` is the page's JSON, by its ids. */
export async function openingScreens(embedded) {
  const { code } = await bundle('scripts/prerender-entry.js', 'cjs');
  // All that the page takes from a browser before it is mounted. Node has stores too, and warns if they are touched.
  const globals = ['navigator', 'document', 'addEventListener', 'localStorage', 'sessionStorage'];
  const run = compileFunction(code, ['exports', ...globals]);
  const document = { getElementById: (id) => ({ textContent: JSON.stringify(embedded[id]) }) };
  const screens = {};
  for (const [paper, language] of Object.entries(LANGUAGES)) {
    const page = {};
    run(page, { language }, document, () => undefined);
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
