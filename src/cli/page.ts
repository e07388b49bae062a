// Writes out the browser page, which the build has made: as one file, or as a site.
import { existsSync, readFileSync, readdirSync, statSync } from 'node:fs';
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
/** The one file has a site's parts inside it. */
const PART = /<data id="([\w-]+\.bin)"><!--([^-]*)/g;
const HOME_PAGE = /^(index|default)\.(s?html?|php|aspx?)$/i;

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
  checkIsOurs(path, 'choose another name, or delete that file first');
  return { path, bytes: readFileSync(PAGE) };
}

function siteFiles(folder: string): OutputFile[] {
  if (/^(-?|\w{2,}:\/\/.*)$/.test(folder)) {
    const hint = 'write such as --site out/site, and then copy its files to the web';
    throw usageError('usage', '--site', 'needs a folder on this computer', hint);
  }
  // The other files have letterdeck in their names.
  const there = existsSync(folder) ? tryWriting(folder, () => readdirSync(folder)) : [];
  for (const name of there.filter((one) => HOME_PAGE.test(one)))
    checkIsOurs(join(folder, name), 'choose a folder of its own for letterdeck');
  // An earlier release's parts are left, for any page of it that is still open.
  const parts = Array.from(
    readFileSync(PAGE, 'latin1').matchAll(PART),
    ([, name = '', text = '']) => ({
      path: join(folder, name),
      bytes: Buffer.from(text, 'base64'),
    }),
  );
  const others = readdirSync(SITE).map((name) => ({
    path: join(folder, name),
    bytes: readFileSync(join(SITE, name)),
  }));
  return [...others, ...parts];
}

/** An earlier letterdeck page may be replaced, even under another title, and no other. */
function checkIsOurs(path: string, hint: string): void {
  if (!existsSync(path) || !statSync(path).isFile()) return;
  const text = tryWriting(path, () => readFileSync(path, 'latin1'));
  if (text && !/<title>letterdeck<|<script id="worker" type="text\/plain">/.test(text))
    throw fileError('bad-file', path, 'is there already, and is not a letterdeck page', hint);
}
