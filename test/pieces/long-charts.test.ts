import { expect, test } from 'vitest';
import { pdfOf } from '../support/print.js';
import { readPdf } from '../support/read-pdf.js';

test("a chart's row of stars is stored once, and placed for each name", async () => {
  const pdf = await pdfOf('star-chart', 'scores', { players: 12 });
  const [page] = await readPdf(pdf);
  expect(page.forms.map(({ paths }) => paths.length)).toEqual(Array(12).fill(5));
  expect(pdf.toString('latin1').match(/\/Subtype \/Form/g)).toHaveLength(1);
});
