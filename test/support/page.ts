// Drives the built page from its file. Every test fails if the page makes a request or logs an error.
import { readFileSync } from 'node:fs';
import PRODUCTS from '../../src/page/products.json' with { type: 'json' };
import { expect, onTestFinished } from 'vitest';
import { lazy } from '../../src/base/memoize.js';
import { PAGE_ADDRESS, isSettled, startBriefChromium, startLightChromium } from './chromium.js';
import { dumpStores, shownRows } from './in-page.js';

export const LIST = 'Letters or words';
export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

/** What the page makes itself, and the browser's own PDF viewer. */
const OWN_ADDRESS = /^(blob|data|chrome|chrome-extension):/;

/** Chromium gives every file on the disk the same store. */
const ANOTHER_FILE = new URL('../../tsconfig.json', import.meta.url).href;

/** For all of a worker's tests. Playwright ends it with the process. */
const lightBrowser = lazy(startLightChromium);

async function newProfile(browser, options) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 820 },
    locale: 'en-GB',
    ...options,
  });
  const complaints = [];
  context.on('request', (request) => {
    const url = request.url().replace(/#.*/s, '');
    const isOwn = [PAGE_ADDRESS, ANOTHER_FILE].includes(url) || OWN_ADDRESS.test(url);
    if (!isOwn) complaints.push(`request: ${url}`);
  });
  context.on('console', (message) => complaints.push(message.text()));
  context.on('weberror', (error) => complaints.push(error.error().stack));
  context.on('dialog', (dialog) => complaints.push(`dialog: ${dialog.message()}`));
  return { context, complaints };
}

/**
 * A first visit. `before` runs in the page ahead of its own script. Unless `isAwaited`, that script may
 * be yet to run. A test that opens a PDF in a tab needs `hasViewer`. `stored` is a function that fills
 * the browser's store beforehand, and its argument.
 */
export async function openPage({
  fragment = '',
  isAwaited = true,
  hasViewer,
  stored,
  before,
  ...options
} = {}) {
  const browser = await (hasViewer ? startBriefChromium() : lightBrowser());
  const { context, complaints } = await newProfile(browser, options);
  onTestFinished(async () => {
    await (hasViewer ? browser : context).close();
    expect(complaints).toEqual([]);
  });
  const page = await context.newPage();
  if (stored) await fillStore(page, stored);
  if (before) await context.addInitScript(before);
  const user = await visit(page, fragment, isAwaited);
  return { ...user, complaints, newTab: async () => visit(await context.newPage()) };
}

/** From a tab that stays open: a private window can lose what is stored just before a tab moves on. */
async function fillStore(page, [store, contents]) {
  const tab = await page.context().newPage();
  for (const one of [tab, page]) await one.goto(ANOTHER_FILE);
  await tab.evaluate(store, contents);
  const names = await tab.evaluate(() => Object.keys(localStorage));
  await page.bringToFront();
  await page.waitForFunction((all) => all.every((name) => name in localStorage), names);
}

/** The tab that a file's last test left. */
let kept;

/**
 * For a test of one deck, which takes a third of the time in a tab that is open already. The decks of
 * the file's earlier tests are still in its store.
 */
export async function newDeck(product, text = '', options = {}) {
  const key = JSON.stringify([expect.getState().testPath, options]);
  if (kept?.key !== key) {
    await kept?.context.close();
    const profile = await newProfile(await lightBrowser(), options);
    kept = { ...profile, key, user: await visit(await profile.context.newPage()) };
  }
  const { user, complaints } = kept;
  onTestFinished(async ({ task }) => {
    // The printer's settings would hold for the next deck too.
    const isClean = () => !localStorage.getItem('letterdeck.printer');
    if (task.result.state === 'fail' || !(await user.page.evaluate(isClean))) kept.key = undefined;
    user.page.removeAllListeners('download');
    expect(complaints.splice(0)).toEqual([]);
  });
  await user.page.evaluate(putAway);
  await user.pick(product);
  if (product !== 'Printer test') {
    await user.press('New deck');
    await user.press('Dismiss');
    // A fault in the last deck of that kind may have opened More again.
    await user.page.evaluate(putAway);
  }
  if (text) await user.type(LIST, text);
  return user;
}

/** Runs in the page. Closes whatever a person has opened. */
function putAway() {
  document.querySelector('dialog')?.close();
  for (const open of document.querySelectorAll('.more[open] > summary, [aria-expanded=true]'))
    open.click();
}

async function visit(page, fragment = '', isAwaited = true) {
  const settled = () => page.waitForFunction(isSettled);
  const button = (name) => page.getByRole('button', { name, exact: true });
  const field = (label) => page.getByLabel(label, { exact: true });
  const act = async (action) => {
    await action;
    await settled();
  };
  const download = async (name = 'Download PDF') => {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  };
  const showDecks = async () => {
    await button('Your decks').click();
    await page.locator('.decks').waitFor({ state: 'attached' });
  };
  await page.goto(PAGE_ADDRESS + fragment);
  if (isAwaited) await settled();
  return {
    showDecks,
    /** The one whose entry in Your decks has this text. */
    async openDeck(text) {
      await showDecks();
      await page.locator('.deck', { hasText: text }).first().click();
      await act(page.locator('dialog').waitFor({ state: 'detached' }));
    },
    /** Of those that are stored, the latest first. */
    titles: async () => {
      const { summaries } = (await page.evaluate(dumpStores)).databases['letterdeck.decks'];
      const listed = summaries.filter(({ isListed }) => isListed);
      return listed.toSorted((a, b) => b.changedAt - a.changedAt).map(({ title }) => title);
    },
    follow: (link) => act(page.goto(PAGE_ADDRESS + link)),
    rows: () => page.evaluate(shownRows),
    page,
    settled,
    button,
    field,
    download,
    pdf: async () => (await download()).bytes,
    press: (name) => act(button(name).click()),
    /** A product that shares a picture is picked under that. */
    async pick(name) {
      const radio = (own) => page.getByRole('radio', { name: own, exact: true });
      const { kindOf } = PRODUCTS.find(({ title }) => title === name) ?? {};
      const { family } = PRODUCTS.find(({ id }) => id === kindOf) ?? {};
      if (family) await act(radio(family).check());
      await act(radio(name).check());
    },
    tick: (name, isOn = true) =>
      act(page.getByRole('checkbox', { name, exact: true }).setChecked(isOn)),
    type: (label, text) => act(field(label).fill(text)),
    /** Through the clipboard. */
    async paste(label, text) {
      await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
      await field(label).selectText();
      await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
      await act(page.keyboard.press('ControlOrMeta+V'));
    },
    select: (label, value) => act(field(label).selectOption(value)),
    async unfold(summary) {
      await page.locator('summary', { hasText: summary }).first().click();
      // It is drawn once it has heard that it is open.
      await page.evaluate(() => new Promise((drawn) => setTimeout(drawn)));
    },
    reload: () => act(page.reload()),
    /** `files` are paths, or names with their contents. */
    async choose(name, files) {
      const chosen = Array.isArray(files)
        ? files
        : Object.entries(files).map(([file, content]) => ({
            name: file,
            mimeType: '',
            buffer: Buffer.from(content),
          }));
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(name).click()]);
      await act(chooser.setFiles(chosen));
    },
    /** As a file manager drops them. */
    drop: (files) =>
      act(
        page.evaluate(
          (entries) => {
            const dataTransfer = new DataTransfer();
            for (const [name, bytes] of entries)
              dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
          },
          Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]),
        ),
      ),
    text: (selector) =>
      page
        .locator(selector)
        .allInnerTexts()
        .then((all) => all.join('\n')),
    stored: () => page.evaluate(dumpStores),
    /** The table's letters, or another of its columns. */
    column: (name = 'letter') =>
      page.locator(`td.${name} input`).evaluateAll((all) => all.map(({ value }) => value)),
  };
}

/** A first visit's deck of flashcards, with that text typed if there is any. */
export async function flashcards(text = '', options = {}) {
  const user = await openPage(options);
  await user.pick('Flashcards');
  if (text) await user.type(LIST, text);
  return user;
}

/** Says only whether they are the same, as a difference of two PDFs is of no use. */
export function isSame(bytes, { status, bytes: expected, stderr }) {
  return status === 0 ? bytes.equals(expected) : stderr;
}
