// The main jobs in each of the three engines: from a file, and from a server where the page's origin counts.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { serve } from '../support/browsers/serve.js';
import { ENGINES, userAt } from '../support/browsers/user.js';
import { PAGE_FILE } from '../support/chromium.js';
import { folderWith } from '../support/cli.js';
import { blockFont, fontsIn } from '../support/fonts.js';
import { dumpStores } from '../support/in-page.js';
import {
  LOGO_ALPHAS,
  alphasIn,
  alphasOf,
  logoSvg,
  metadataIn,
  snapshot,
} from '../support/photos.js';
import { picturesOf } from '../support/print.js';
import { seenDecks, takeStep } from '../support/steps.js';
import { workbook } from '../support/workbook.js';

function openToPrint(tab) {
  const user = userAt(tab);
  return tab.openedTab(async () => {
    await user.act('Open to print');
    if ((await user.text('.notice')).includes('Open it')) await user.press('Open it');
  });
}

/** Runs in the page. A reload takes a while, and work that was under way may end meanwhile. */
function changeWhileLeaving() {
  const buttons = [...document.querySelectorAll('button')];
  const change = () => buttons.find(({ textContent }) => textContent === 'New deck').click();
  for (const name of ['beforeunload', 'pagehide']) addEventListener(name, change);
}

/** Fine black and white lines, which are an even grey at any size that a card has. */
function stripes() {
  const raw = { width: 3000, height: 2000, channels: 1 };
  const data = Buffer.alloc(raw.width * raw.height).map((_, at) => (at % 4 < 2 ? 0 : 255));
  return sharp(data, { raw }).png().toBuffer();
}

const CASES = Object.keys(ENGINES).flatMap((engine) =>
  ['a file', 'a server'].map((from) => [engine, from]),
);

/** The model in test/session/ has many more, and more kinds of step. */
const STEPS = ['choose', 'choose', 'paste', 'paste', 'correct', 'pasteColumn', 'photo', 'title'];
const sequences = fc
  .sample(fc.tuple(fc.shuffledSubarray(STEPS, { minLength: STEPS.length }), fc.nat(11)), 2)
  .map(([names, first]) => [
    names.map((name, at) => ({
      name,
      pick: first + at,
      words: ['cat', 'dog', 'owl', 'fox'].slice(at % 3),
    })),
  ]);

describe.each(CASES)('%s, from %s', (engine, from) => {
  const isFile = from === 'a file';
  let server, address, tab, user;
  beforeAll(async () => {
    server = await serve();
    address = isFile ? pathToFileURL(PAGE_FILE).href : server.address;
    tab = await (await ENGINES[engine]()).start();
    user = userAt(tab);
    await tab.goto(address);
    await user.settled();
    await tab.evaluate(() => localStorage.setItem('letterdeck.printer', '{"print.paper":"a4"}'));
    await tab.reload();
    await user.settled();
  });
  afterAll(async () => {
    await tab?.close();
    await server.close();
  });

  // It is first, as Firefox opens a tab for each PDF that is downloaded.
  test('opens a PDF to print in a viewer that fills its tab, and goes with the page', async () => {
    const count = await tab.tabCount();
    const viewer = await openToPrint(tab);
    // Only WebKit's is a frame that the page's policy reaches.
    const isFull = () => (document.querySelector('iframe')?.offsetWidth ?? 0) > 0.9 * innerWidth;
    await expect.poll(async () => engine !== 'WebKit' || viewer.evaluate(isFull)).toBe(true);
    await user.download('Save');
    expect(await tab.tabCount()).toBe(count + 1);
    await tab.reload();
    await user.settled();
    await expect.poll(tab.tabCount).toBe(count);
    const second = await tab.newTab(address);
    await userAt(second).settled();
    await openToPrint(second);
    await second.close();
    await expect.poll(tab.tabCount).toBe(count);
  });

  test.runIf(isFile)("prints a game, and a workbook's list, with the command's bytes", async () => {
    const folder = folderWith({
      'words.xlsx': workbook({
        Words: [
          ['Word', 'Back'],
          ['chat', 'cat'],
          ['lit', 'bed'],
        ],
      }),
    });
    expect((await user.download()).bytes.equals(folder.run('kit alphabet-runner -o -').bytes)).toBe(
      true,
    );
    await user.act('Flashcards');
    await user.open(folder.path('words.xlsx'));
    expect((await user.download()).bytes.equals(folder.run('cards words.xlsx -o -').bytes)).toBe(
      true,
    );
  });

  test.runIf(isFile)('fetches the fonts of other scripts from the end of its file', async () => {
    const folder = folderWith({ 'words.csv': 'Front,Back\nねこ,แมว\n山,पहाड़' });
    await user.open(folder.path('words.csv'));
    const { bytes } = await user.download();
    expect(fontsIn(bytes).join()).toMatch(/NotoSansDevanagari.*NotoSansJP.*NotoSansThai/);
  });

  test.runIf(isFile)("draws a Cricut's PNG as the command does, with its photo", async () => {
    const folder = folderWith({
      'cut.yaml':
        'letters: [{ letter: Ann, picture: ann.jpg }, { letter: cat, picture: cat }]\ncards: {}\nprint: { cutter: cricut, radius: 4mm }',
      'ann.jpg': await snapshot().jpeg().toBuffer(),
    });
    await user.open(folder.path('cut.yaml'), folder.path('ann.jpg'));
    const files = unzipSync((await user.download('Download zip')).bytes);
    folder.run('cards cut.yaml');
    const [ours, theirs] = await Promise.all(
      [files['cut-cards-cricut-1.png'], folder.path('out/cut/cards-cricut-1.png')].map((png) =>
        sharp(png).raw().toBuffer(),
      ),
    );
    const differ = (by, isAlpha) =>
      ours.filter((level, at) => (at % 4 === 3) === isAlpha && Math.abs(level - theirs[at]) > by)
        .length;
    expect([ours.length, differ(0, true)]).toEqual([theirs.length, 0]);
    expect(differ(100, false) / ours.length).toBeLessThan(0.002);
  });

  test.runIf(isFile)(
    'keeps a typed list with photos and a font, undoes, and saves what it prints',
    async () => {
      const jpeg = await snapshot().jpeg().toBuffer();
      const folder = folderWith({
        'ann.jpg': jpeg,
        'cut.jpg': jpeg.subarray(0, -900),
        'ben.png': await stripes(),
        'own.ttf': blockFont('猫'),
      });
      await user.act('Flashcards');
      await user.act('New deck');
      await tab.keys('#list', 'Ann Ben');
      await user.settled();
      await user.open(folder.path('cut.jpg'));
      expect(await user.text('.notice')).toContain('cut.jpg is damaged or cut short');
      await user.open(...['ann.jpg', 'ben.png', 'own.ttf'].map(folder.path));
      await tab.keys('#list', 'Z');
      await tab.reload();
      await user.settled();
      const rows = [
        { letter: 'Ann', picture: 'ann.jpg' },
        { letter: 'Ben', picture: 'ben.png' },
      ];
      expect(await user.rows()).toEqual([...rows, { letter: 'Z' }]);
      await tab.keys('#list', ['Control', 'z']);
      await expect.poll(user.rows).toEqual(rows);

      const { bytes: pdf } = await user.download();
      const { name, bytes } = await user.download('Save');
      const files = unzipSync(bytes);
      expect([await metadataIn(files['ann.jpg']), await metadataIn(files['ben.png'])]).toEqual([
        [],
        [],
      ]);
      const saved = folderWith({ ...files, [name]: bytes });
      const [[ours], [theirs]] = [
        await picturesOf(pdf, 100),
        await picturesOf(saved.run(`kit ${Object.keys(files)[0]} -o -`).bytes, 100),
      ];
      expect(
        ours.data.filter((level, at) => Math.abs(level - theirs.data[at]) > 40).length,
      ).toBeLessThan(100);
      const { channels } = await sharp(
        pdf.subarray(pdf.lastIndexOf('\xff\xd8\xff', undefined, 'latin1')),
      ).stats();
      expect(channels[0].stdev).toBeLessThan(10);
      await user.open(saved.path(name));
      expect((await user.download()).bytes.equals(pdf)).toBe(true);
    },
  );

  test.runIf(isFile)(
    'keeps a picture transparent in the store, the preview, the PDF, Save and a backup',
    async () => {
      const logos = {
        'a.png': await sharp(logoSvg()).png().toBuffer(),
        'b.webp': await sharp(logoSvg()).webp().toBuffer(),
        'c.svg': logoSvg(),
      };
      const full = logoSvg('<rect width="1200" height="800"/>');
      const folder = folderWith({ ...logos, 'd.svg': full });
      const each = [LOGO_ALPHAS, LOGO_ALPHAS, LOGO_ALPHAS];
      await user.act('Flashcards');
      await user.act('New deck');
      await user.open(...folder.files().map(folder.path));
      await tab.reload();
      await user.settled();

      const shown = await tab.evaluate(() =>
        [...document.querySelector('.paper').shadowRoot.querySelectorAll('image')].map(
          (one) => one.href.baseVal.split(',')[1],
        ),
      );
      expect(await Promise.all(shown.map((one) => alphasOf(Buffer.from(one, 'base64'))))).toEqual([
        ...each,
        [1, 1, 1],
      ]);
      const { bytes: pdf } = await user.download();
      expect(alphasIn(pdf)).toEqual(each);
      const saved = unzipSync((await user.download('Save')).bytes);
      const names = ['a.png', 'b.png', 'c.png'];
      expect(await Promise.all(names.map((name) => alphasOf(saved[name])))).toEqual(each);

      await user.act('Your decks');
      const { name, bytes } = await user.download('Back up all');
      const other = await (await ENGINES[engine]()).start();
      onTestFinished(() => other.close());
      await other.goto(address);
      await userAt(other).settled();
      await userAt(other).open(folderWith({ [name]: bytes }).path(name));
      await userAt(other).act('Your decks');
      await other.click('.deck');
      await userAt(other).settled();
      expect(alphasIn((await userAt(other).download()).bytes)).toEqual(each);
    },
  );

  test.runIf(isFile).each(sequences)(
    'changes only the deck that is acted on, in sequence %#',
    async (steps) => {
      const seen = async () => (await user.settled(), tab.evaluate(seenDecks));
      for (const { name, words, pick } of steps) {
        const before = await seen();
        await tab.evaluate(takeStep, { name, words, pick });
        const after = await seen();
        const others = ({ decks }) =>
          decks.filter(({ id }) => id !== before.id || name === 'choose');
        expect(others(after), name).toEqual(expect.arrayContaining(others(before)));
        if (name === 'choose' || JSON.stringify(after) === JSON.stringify(before)) continue;
        await user.act('Undo');
        expect(await seen(), name).toEqual(before);
        await user.act('Redo');
        expect(await seen(), name).toEqual(after);
      }
    },
  );

  test('opens a link in a second tab, and erases both', async () => {
    const second = await tab.newTab(`${address}#make=phonics&tiles.size=30mm`);
    await expect.poll(() => userAt(second).text('.desk-top p')).toContain('tiles of 30 mm');
    for (const one of [tab, second]) await one.evaluate(changeWhileLeaving);
    await userAt(second).act('Erase everything');
    await userAt(second).press('Yes, erase it all');
    for (const [message, one] of Object.entries({ 'the erasing tab': second, 'the other': tab }))
      await expect
        .poll(() => userAt(one).text('.desk-top b').catch(String), { message })
        .toBe('Alphabet Runner');
    await expect
      .poll(() => tab.evaluate(dumpStores))
      .toEqual({
        databases: { 'letterdeck.decks': { files: [], records: [], summaries: [] } },
        local: {},
        tab: {},
      });
    expect(server.requests.filter((path) => path !== '/letterdeck.html')).toEqual([]);
  });
});

// opening.test.ts has Chromium.
test.each(['Firefox', 'WebKit'])(
  'in %s, the still sheets lie near where the live ones will',
  async (engine) => {
    // This copy waits to be told that the rest of it has come.
    const held = readFileSync(PAGE_FILE, 'utf8').replace(
      "<script>dispatchEvent(new Event('ready'))</script>",
      '',
    );
    const tab = await (await ENGINES[engine]()).start();
    onTestFinished(() => tab.close());
    await tab.goto(pathToFileURL(folderWith({ 'held.html': held }).path('held.html')).href);
    const places = (selector) =>
      tab.evaluate(
        (sheets) =>
          [...document.querySelectorAll(sheets)]
            .map((one) => one.getBoundingClientRect())
            .filter(({ width }) => width > 0)
            .slice(0, 2)
            .flatMap(({ x, y, width, height }) => [x, y, width, height]),
        selector,
      );
    const still = await places('#still svg');
    await tab.evaluate(() => dispatchEvent(new Event('ready')));
    await userAt(tab).settled();
    const moves = (await places('.paper')).map((length, at) => Math.abs(length - still[at]));
    expect(Math.max(...moves)).toBeLessThan(24);
  },
);
