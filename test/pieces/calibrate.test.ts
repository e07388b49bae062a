import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/cli.js';
import { ROOT } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

const CODES = readdirSync(join(ROOT, 'templates/languages')).map((file) => file.slice(0, 2));

test.each(['en', ...CODES])('the printer test in %s gives values, and no flag', async (code) => {
  const pages = await readPdf(folderWith().run(`calibrate --language ${code} -o -`).bytes);
  const text = pages.map((page) => page.text).join();
  // In Arabic the reader gives the parts in another order.
  expect(text).toMatch(code === 'ar' ? /mm/ : /13mm,4mm/);
  expect(text).not.toMatch(/--|back-shift/);
});

test('the command says where the two values go', () => {
  expect(folderWith().run('calibrate --dry-run').stderr).toMatch(/--margin.*--back-shift/);
});
