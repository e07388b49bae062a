// The policy, the licences, and users' text staying text. support/page.ts watches for any request.
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { newDeck, openPage } from '../support/page.js';
import { drawing } from '../support/photos.js';
import { readPdf } from '../support/read-pdf.js';

const MARKUP = ['<script>alert(1)</script>', '"><img src=x onerror=alert(1)>'];
const madeOf = ({ page }) => page.locator('#page script, img[onerror], img[src=x]').count();
const printed = async (user) => JSON.stringify(await readPdf(await user.pdf()));

test.each(MARKUP)(
  '%s is text in a title, a name, a list, a file name and a fault',
  async (markup) => {
    const user = await openPage();
    await user.type('Title', markup);
    await user.press('Add names');
    await user.type('Their names', `${markup}\nBen`);
    await user.press('Print it all as written');
    expect(await printed(user)).toContain('alert(1)');
    expect(await user.page.locator('.paper title').first().textContent()).toBe(`${markup}: cards`);

    await user.pick('Flashcards');
    await user.type('Letters or words', 'a b');
    await user.type('Letter or word, row 1', markup);
    await user.press('Backs, captions…');
    await user.type('Group, row 1', markup);
    await user.type('Group, row 2', 'other');
    expect(await user.text('#at-groups')).toContain(markup);
    expect(await printed(user)).toContain('alert(1)');
    await user.press('Picture, row 1: none');
    expect(await user.text('dialog h2')).toContain(markup);
    await user.press('Close');
    await user.type('Copies, row 1', markup);
    expect(await user.text('.fault')).toContain(markup);
    await user.drop({ [`${markup}.csv`]: 'Word\ncat' });
    await expect.poll(() => user.text('.notice')).toContain(markup);
    expect(await madeOf(user)).toBe(0);
  },
);

test('in a typed list they are text too, and whole tags are asked about, as in a file', async () => {
  const user = await newDeck('Flashcards');
  await user.type('Letters or words', '<script> "><img>');
  expect(await user.column()).toEqual(['<script>', '"><img>']);
  await user.type('Letters or words', `<script>\n${MARKUP[0]}\nx${MARKUP[1]}`);
  await user.page.getByRole('button', { name: /^Print it all as written/ }).click();
  await expect.poll(user.column).toEqual(['<script>', MARKUP[0], `x${MARKUP[1]}`]);
  expect(await madeOf(user)).toBe(0);
});

test.each(MARKUP)('%s is text in a link', async (markup) => {
  const text = encodeURIComponent(markup);
  const user = await openPage({ fragment: `#make=tally&name=${text}` });
  await expect.poll(() => user.field('Title').inputValue()).toBe(markup);
  for (const fragment of [`make=${text}`, `make=abc&${text}=1`, `make=abc&colour=${text}`]) {
    await user.press('Dismiss');
    await user.page.evaluate((hash) => (location.hash = hash), fragment);
    await expect.poll(() => user.text('.notice .fault')).toContain(markup);
    expect(await madeOf(user)).toBe(0);
  }
});

test("a person's SVG runs nothing and fetches nothing", async () => {
  const user = await newDeck('Flashcards');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><script>alert(1)</script><circle r="4"/></svg>`;
  await user.choose('Open', { 'dot.svg': svg.replace('<circle', '<image href="beside.png"/>$&') });
  expect(await user.text('.notice .fault')).toContain('refers to other files');
  await user.choose('Open', { 'dot.svg': svg });
  expect((await user.pdf()).includes('/Subtype /Image')).toBe(true);
});

test("a photo's name is never a path out of the saved deck's folder", async () => {
  const user = await newDeck('Flashcards');
  await user.drop({ '../../up.png': await drawing().png().toBuffer() });
  await expect.poll(user.column).toEqual(['up']);
  expect(Object.keys(unzipSync((await user.download('Save')).bytes))).toEqual([
    'flashcards-up.yaml',
    'up.png',
  ]);
});

test("the policy refuses a script that isn't the page's own, and any request", async () => {
  const user = await openPage();
  const outcome = await user.page.evaluate(async () => {
    document.body.append(
      Object.assign(document.createElement('script'), { text: 'window.ran = true' }),
    );
    return [window.ran, await fetch('data:,a').then(String, () => 'refused')];
  });
  expect(outcome).toEqual([undefined, 'refused']);
  await expect.poll(() => user.complaints.join()).toMatch(/script-src[^]*default-src 'none'/);
  await user.page.close();
  user.complaints.length = 0;
});

test('a browser that is too old is told so, and nothing else runs', async () => {
  const { page } = await openPage();
  await page.addInitScript(() => Reflect.deleteProperty(Array.prototype, 'toSorted'));
  await page.reload();
  expect(await page.locator('body').innerText()).toMatch(
    /^This browser is too old[^]*Safari 16.4[^]*in another.$/,
  );
});

test('it says that nothing leaves the device, and shows the licences of all that it carries', async () => {
  const user = await newDeck('Alphabet Runner');
  expect(await user.text('header')).toContain('Nothing leaves this device');
  await user.press('Licences');
  const text = await user.text('dialog pre');
  for (const name of [
    'letterdeck',
    'pdfkit',
    'pako',
    'preact',
    'idb',
    'marked',
    'country-flag-icons',
    'emojilib',
    '@fontsource/andika',
    '@fontsource/noto-naskh-arabic',
  ])
    expect(text).toMatch(new RegExp(`^${name}( |$)`, 'm'));
  expect(text).toMatch(/SIL OPEN FONT LICENSE/);
  expect(text).toMatch(/Microsoft Corporation/);
});
