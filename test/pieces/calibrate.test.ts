import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { ROOT } from '../support/print.js';
import { gapBetween, readPdf } from '../support/read-pdf.js';

const CODES = readdirSync(join(ROOT, 'templates/languages')).map((file) => file.slice(0, 2));

async function printed(flags) {
  const { bytes, stderr } = folderWith().run(`calibrate ${flags} -o -`);
  const [front, back] = await readPdf(bytes);
  return { front, back, stderr, words: front.text.replaceAll('\n', ' ') };
}

test.each(['en', ...CODES])('the printer test in %s gives values, and no flag', async (code) => {
  const { front, back } = await printed(`--language ${code}`);
  const text = front.text + back.text;
  // From the right, the reader gives the parts in another order.
  expect(text).toMatch(['ar', 'he'].includes(code) ? /mm/ : /13mm,4mm/);
  expect(text).toMatch(/\bturned[^]*\bunturned/);
  expect(text).not.toMatch(/--|back-shift|refeed/);
});

test.each(['en', ...CODES])('in %s, its type can be read on A5', async (code) => {
  const { stderr } = await printed(`--language ${code} --paper a5 --backs manual`);
  expect(stderr).toContain('a printer test');
  expect(stderr).not.toContain('note:');
});

test.each(['a4', 'letter', 'a5', '210x148mm'])(
  'on %s, page 2 can land on page 1 either way up and 4 mm off, and leave step 4 clear',
  async (paper) => {
    const { front, back } = await printed(`--paper ${paper}`);
    const step = front.texts.slice(front.texts.findIndex(({ text }) => text.startsWith('4. ')));
    expect(step.map(({ text }) => text).join(' ')).toMatch(/^4\. .*came out first.*step 3\.$/);
    const ink = [...back.texts, ...back.paths].flatMap((one) => [
      one,
      { ...one, x: back.width - one.x - one.width, y: back.height - one.y - one.height },
    ]);
    const gaps = step.flatMap((line) => ink.map((one) => gapBetween(line, one)));
    expect(Math.min(...gaps)).toBeGreaterThan(4);
  },
);

test('by hand, it is printed a page at a time, and no flag is wasted', async () => {
  const { words, stderr } = await printed('--backs manual --refeed unturned');
  expect(words).toContain('one page at a time');
  expect(words).not.toMatch(/two-sided|long edge/);
  expect(stderr).not.toContain('note:');
  expect((await printed('--backs manual --flip short')).words).toContain('came out last');
  expect((await printed('--backs fold')).stderr).toContain('--backs changes nothing here');
});

test('the command says where the three values go', () => {
  const { stderr } = folderWith().run('calibrate --dry-run');
  expect(stderr).toMatch(/--margin.*--back-shift.*--refeed/);
});
