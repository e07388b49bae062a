// Chromium, as a tab that common.js describes.
import { readFileSync } from 'node:fs';
import { startBriefChromium } from '../chromium.js';
import { WINDOW, evaluator } from './common.js';

export async function start() {
  const browser = await startBriefChromium();
  const context = await browser.newContext({ viewport: WINDOW, locale: 'en-GB' });
  return { ...tabOf(await context.newPage()), close: () => browser.close() };
}

function tabOf(page) {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: evaluator((code) => page.evaluate(code)),
    click: (selector) => page.click(selector),
    async keys(selector, text) {
      await page.focus(selector);
      await (Array.isArray(text) ? page.keyboard.press(text.join('+')) : page.keyboard.type(text));
    },
    setFiles: (selector, paths) => page.setInputFiles(selector, paths),
    async download(action) {
      const [file] = await Promise.all([page.waitForEvent('download'), action()]);
      return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
    },
    screenshot: (path) => page.screenshot({ path }),
    async newTab(url) {
      const tab = tabOf(await page.context().newPage());
      await tab.goto(url);
      return tab;
    },
    async openedTab(action) {
      const [opened] = await Promise.all([page.context().waitForEvent('page'), action()]);
      return tabOf(opened);
    },
    tabCount: async () => page.context().pages().length,
    // As a person's closing does, it runs `beforeunload`.
    close: () => Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]),
  };
}
