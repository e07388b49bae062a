// The licence of every package that ends up in a bundle.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PICTURES_FOLDER } from './pictures.js';

const ROOT = join(import.meta.dirname, '..');
const PACKAGE_FOLDER = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** pdfkit ships with these already inside its own file. */
const INLINED = ['@noble/ciphers', '@noble/hashes'];

/** The flags, the pictures' keywords and the words' sounds, which the build puts in files of its own. */
const IN_DATA = ['country-flag-icons', 'emojilib', 'cmu-pronouncing-dictionary'];

/** For what a package only carries. */
const CREDITS = {
  'cmu-pronouncing-dictionary':
    'The words and their sounds are the CMU Pronouncing Dictionary, by Carnegie Mellon University.\n\n',
};

/** `others` names the packages whose files are carried beside the code. */
export function licenceNotices(chunks, others = []) {
  const folders = chunks
    .flatMap((chunk) => chunk.moduleIds ?? [])
    .flatMap((id) => PACKAGE_FOLDER.exec(id)?.[0] ?? [])
    .filter((folder) => existsSync(folder))
    .concat([...INLINED, ...IN_DATA, ...others].map((name) => join(ROOT, 'node_modules', name)));
  const notices = [...new Set(folders), PICTURES_FOLDER].map(noticeFor).toSorted();
  return notices.join(`\n${'-'.repeat(72)}\n\n`);
}

function noticeFor(folder) {
  const manifest = readFileSync(join(folder, 'package.json'), 'utf8');
  const { name, version, license, author: maker } = JSON.parse(manifest);
  // The package only carries the pictures, which are Microsoft's.
  const author = folder === PICTURES_FOLDER ? 'Microsoft Corporation.' : maker;
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  const terms = file ? readFileSync(join(folder, file), 'utf8') : mitLicence(name, license, author);
  return `${name} ${version} (${license})\n\n${CREDITS[name] ?? ''}${terms.trim()}\n`;
}

/** For a package that names its licence but ships no file. The text is the same as our own. */
function mitLicence(name, license, author) {
  if (license !== 'MIT') throw new Error(`${name} is under ${license}, and has no licence file`);
  const own = readFileSync(join(ROOT, 'LICENSE'), 'utf8');
  return own.replace(/^Copyright.*/m, () => `Copyright (c) ${author?.name ?? author}`);
}
