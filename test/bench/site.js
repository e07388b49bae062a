// A first visit to the site, on a slow connection.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { init } from '@embedpdf/pdfium';
import { range } from 'd3-array';
import { LIST, downloadPdf, startBrowser } from './browser.js';
import { CLI, node, timeProcess } from './processes.js';
import { gzipFolder, serveSlowly } from './slow-server.js';

/** The connection sets the pace, so a fixed time is yardstick enough. */
const REFERENCE = 22_000;
const WORDS = ['otter', 'river', 'stone'];

async function firstPageText(pdf) {
  const wasm = createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm');
  const reader = await init({ wasmBinary: readFileSync(wasm) });
  reader.PDFiumExt_Init();
  const address = reader.pdfium.wasmExports.malloc(pdf.length);
  reader.pdfium.HEAPU8.set(pdf, address);
  const page = reader.FPDF_LoadPage(reader.FPDF_LoadMemDocument(address, pdf.length, ''), 0);
  const text = reader.FPDFText_LoadPage(page);
  const codes = range(reader.FPDFText_CountChars(text));
  return String.fromCodePoint(...codes.map((at) => reader.FPDFText_GetUnicode(text, at)));
}

/** Playwright's own waits come to look only twice a second, which would be timed too. */
async function shown(locator) {
  const end = performance.now() + 120_000;
  while (!(await locator.isVisible()) && performance.now() < end)
    await locator.page().waitForTimeout(25);
  return locator;
}

async function firstVisit(page, server) {
  const start = performance.now();
  await page.goto(server.address, { waitUntil: 'commit' });
  await (await shown(page.getByRole('radio', { name: 'Flashcards' }))).check();
  await (await shown(page.getByLabel(LIST))).pressSequentially(WORDS.join('\n'));
  const path = await downloadPdf(page);
  const sample = { ms: performance.now() - start, bytes: server.bytesSent() };
  const text = await firstPageText(readFileSync(path));
  if (!WORDS.every((word) => text.toLowerCase().includes(word)))
    throw new Error(`The site's PDF should have ${WORDS.join(', ')}, but has: ${text}`);
  return sample;
}

export const site = {
  name: 'The site',
  against: `${REFERENCE / 1000} s`,
  works: [
    {
      name: 'Three words on the site',
      rounds: 3,
      targets: { ratio: 0.35, bytes: 1_300_000 },
      // The rest of the site is already arriving, so a slower machine gets more of it.
      floors: { bytes: 0.15 },
    },
  ],
  async start(_, folder) {
    timeProcess(node(CLI, 'page', '--site', 'site'), folder);
    const files = gzipFolder(join(folder, 'site'));
    const browser = await startBrowser();
    return {
      ...browser,
      yardstick: () => REFERENCE,
      async measure() {
        const server = await serveSlowly(files);
        return browser.inNewTab((page) => firstVisit(page, server)).finally(server.stop);
      },
    };
  },
};
