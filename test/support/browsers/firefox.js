// Firefox, as a tab that common.js describes. Playwright drives only its own build of it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launch } from 'puppeteer-core';
import {
  WINDOW,
  downloadTo,
  environmentIn,
  evaluator,
  makeHome,
  onPath,
  removeHome,
  waitFor,
} from './common.js';

export async function start() {
  const executablePath = process.env.FIREFOX ?? onPath('firefox-esr', 'firefox');
  if (!executablePath) throw new Error('Install Firefox, or set FIREFOX to its path.');
  const home = makeHome();
  const downloads = join(home, 'downloads');
  mkdirSync(downloads);
  try {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      userDataDir: join(home, 'profile'),
      env: environmentIn(home),
      defaultViewport: WINDOW,
      extraPrefsFirefox: {
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'intl.accept_languages': 'en-GB',
      },
    });
    const close = () => browser.close().finally(() => removeHome(home));
    return { ...tabOf(await browser.newPage(), downloads), close };
  } catch (error) {
    removeHome(home);
    throw error;
  }
}

function tabOf(page, downloads) {
  const browser = page.browser();
  /** A tab behind another draws no frames, and has no focus. */
  const inFront =
    (action) =>
    async (...args) => {
      await page.bringToFront();
      await action(...args);
    };
  return {
    goto: inFront((url) => page.goto(url)),
    reload: inFront(() => page.reload()),
    evaluate: evaluator((code) => page.evaluate(code)),
    click: inFront((selector) => page.click(selector)),
    keys: inFront(async (selector, text) => {
      await page.focus(selector);
      if (Array.isArray(text)) {
        for (const key of text) await page.keyboard.down(key);
        for (const key of text.toReversed()) await page.keyboard.up(key);
      } else await page.keyboard.type(text);
    }),
    setFiles: inFront(async (selector, paths) => (await page.$(selector)).uploadFile(...paths)),
    download: (action) => downloadTo(downloads, action),
    screenshot: inFront((path) => page.screenshot({ path })),
    async newTab(url) {
      const tab = tabOf(await browser.newPage(), downloads);
      await tab.goto(url);
      return tab;
    },
    async openedTab(action) {
      const earlier = await browser.pages();
      await action();
      const isNew = (one) => !earlier.includes(one);
      return tabOf(
        await waitFor('a new tab', async () => (await browser.pages()).find(isNew)),
        downloads,
      );
    },
    tabCount: async () => (await browser.pages()).length,
    close: () => page.close(),
  };
}
