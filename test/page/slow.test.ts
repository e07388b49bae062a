// The page over a connection that stalls, and from a file that is cut short.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { PAGE_FILE, startLightChromium } from '../support/chromium.js';

/** Sends so many bytes of the page. `end` then ends it there. */
async function stalledAt(bytes, fragment = '') {
  const file = readFileSync(PAGE_FILE);
  const responses = [];
  const server = createServer((_, response) => {
    responses.push(response);
    response.writeHead(200, { 'content-type': 'text/html' });
    response.write(file.subarray(0, bytes));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const drop = () => server.close().closeAllConnections();
  const browser = await startLightChromium();
  onTestFinished(() => browser.close().then(drop));
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/${fragment}`, { waitUntil: 'commit' });
  const said = () => page.locator('body > p:visible').allInnerTexts();
  return { page, said, end: () => responses[0].end() };
}

const LOADING = [expect.stringMatching(/^Still loading/)];
const CUT_SHORT = [expect.stringMatching(/didn't finish loading. Reload/)];

test.each(['', '#make=abc'])(
  'while it comes slowly it says so, and if it is cut short says that %s',
  async (link) => {
    const { said, end } = await stalledAt(1e6, link);
    await expect.poll(said).toEqual(LOADING);
    end();
    await expect.poll(said).toEqual(CUT_SHORT);
  },
);

test('a sheet whose font never came is a fault, and not an endless wait', async () => {
  const { page, said, end } = await stalledAt(6e6);
  await page.locator('.desk[aria-busy=false]').waitFor();
  await expect.poll(said).toEqual(LOADING);
  await page.getByLabel('Title', { exact: true }).fill('猫');
  end();
  await expect.poll(said).toEqual(CUT_SHORT);
  await page.getByText('Something needs mending').waitFor();
});
