// Writes out the browser page, which the build has made: as one file, or as a site.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, usageError } from '../base/diagnostics.js';
import { escapeControls } from '../base/format.js';
import { tryWriting } from '../node/file-errors.js';
import { PACKAGE_ROOT } from '../node/package-root.js';
import { writeAll, type OutputFile } from '../node/staging.js';
import type { Arguments } from './arguments.js';
import { printMessage, printResult } from './terminal.js';

const PAGE = join(PACKAGE_ROOT, 'dist/letterdeck.html');
const SITE = join(PACKAGE_ROOT, 'dist/site');
const HEAD = 'head.html';

export async function pageCommand({ operands: [file], site }: Arguments): Promise<void> {
  if (site !== undefined && file !== undefined)
    throw usageError(
      'conflict',
      '--site',
      "can't be used with a file's name",
      'leave one of them out',
    );
  const files = site === undefined ? [oneFile(file)] : siteFiles(site);
  await writeAll(files);
  for (const { path } of files) printResult(escapeControls(path));
  printMessage(
    site === undefined
      ? 'Open it in a browser. It is one file, and needs no connection.'
      : 'Put these files at an https address. From there it can be installed, and then works offline.',
  );
}

function oneFile(path = join('out', 'letterdeck.html')): OutputFile {
  // This also keeps `letterdeck page my-deck.yaml` from writing over the deck.
  if (!/\.html?$/i.test(path)) {
    const hint = 'end its name with .html, and open any deck from the page itself';
    throw usageError('usage', path || 'page', 'the page is an HTML file', hint);
  }
  return { path, bytes: readFileSync(PAGE) };
}

function siteFiles(folder: string): OutputFile[] {
  if (!folder)
    throw usageError('missing', '--site', 'needs a folder', 'write such as --site out/site');
  // The other files have letterdeck in their names.
  const index = join(folder, 'index.html');
  const isOurs = () => readFileSync(index).includes('<title>letterdeck</title>');
  if (existsSync(index) && !tryWriting(index, isOurs))
    throw fileError(
      'bad-file',
      index,
      "is another site's page",
      'choose a folder of its own for letterdeck',
    );
  const head = readFileSync(join(SITE, HEAD), 'utf8');
  const page = readFileSync(PAGE, 'utf8').replace(/<meta http-equiv=[^>]*>/, () => head);
  const others = readdirSync(SITE).filter((name) => name !== HEAD);
  return [
    { path: index, bytes: Buffer.from(page) },
    ...others.map((name) => ({ path: join(folder, name), bytes: readFileSync(join(SITE, name)) })),
  ];
}
