// What the works of the page and of the site share.
import { startChromium } from '../support/chromium.js';

export const LIST = 'Letters or words';
const WINDOW = { viewport: { width: 1366, height: 820 }, locale: 'en-GB' };

export async function startBrowser() {
  const browser = await startChromium();
  return {
    versions: [`Chromium ${browser.version()}`],
    stop: () => browser.close(),
    /** Gives `use` a tab with nothing cached or stored. */
    async inNewTab(use) {
      const page = await browser.newPage(WINDOW);
      page.setDefaultTimeout(120_000);
      try {
        return await use(page);
      } finally {
        await page.close();
      }
    },
  };
}

/** Presses the button, and gives the path of the file once it is whole. */
export async function downloadPdf(page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download PDF' }).click(),
  ]);
  return file.path();
}
