// Bundles the libraries that every run needs: loading them file by file doubles a short run.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { build } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { PICTURES_FOLDER, pictureLibrary } from './scripts/pictures.js';

const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
const { dependencies } = manifestOf(import.meta.dirname);

/** pdfkit ships with these already inside its own file. */
const INLINED = ['@noble/ciphers', '@noble/hashes'];

function noticeFor(folder) {
  const { name, version, license, author: maker } = manifestOf(folder);
  // The package only carries the pictures, which are Microsoft's.
  const author = folder === PICTURES_FOLDER ? 'Microsoft Corporation.' : maker;
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  const terms = file ? readFileSync(join(folder, file), 'utf8') : mitLicence(name, license, author);
  return `${name} ${version} (${license})\n\n${terms.trim()}\n`;
}

/** For a package that names its licence but ships no file. The text is the same as our own. */
function mitLicence(name, license, author) {
  if (license !== 'MIT') throw new Error(`${name} is under ${license}, and has no licence file`);
  const own = readFileSync(join(import.meta.dirname, 'LICENSE'), 'utf8');
  return own.replace(/^Copyright.*/m, () => `Copyright (c) ${author?.name ?? author}`);
}

/** Writes the licence of every package that ends up in the bundle. */
const licenceNotices = {
  name: 'licence-notices',
  generateBundle(_options, bundle) {
    const packageFolder = /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;
    const folders = Object.values(bundle)
      .flatMap((chunk) => chunk.moduleIds ?? [])
      .flatMap((id) => packageFolder.exec(id)?.[0] ?? [])
      .filter((folder) => existsSync(folder))
      .concat(INLINED.map((name) => join(import.meta.dirname, 'node_modules', name)));
    const notices = [...new Set(folders), PICTURES_FOLDER].map(noticeFor).toSorted();
    const source = notices.join(`\n${'-'.repeat(72)}\n\n`);
    this.emitFile({ type: 'asset', fileName: 'THIRD-PARTY-NOTICES.txt', source });
  },
};

/** fontkit reads this table from beside its own code. */
const unicodeData = {
  name: 'unicode-data',
  generateBundle() {
    const source = readFileSync(
      createRequire(import.meta.url).resolve('unicode-properties/data.trie'),
    );
    this.emitFile({ type: 'asset', fileName: 'data.trie', source });
  },
};

const pictures = {
  name: 'pictures',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'pictures.jsonl', source: pictureLibrary() });
  },
};

/** Each chunk takes these packages and all that they import. */
const LIBRARIES = { core: 'pdfkit|fontkit|zod|bidi-js|leven', yaml: 'yaml', yargs: 'yargs' };

/** Much of a short run is Node reading the code. Our own keeps its names, for stack traces. */
const minify = {
  name: 'minify',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle).filter(({ type }) => type === 'chunk'))
      chunk.code = minifySync(chunk.fileName, chunk.code, {
        module: true,
        ...(!chunk.name.startsWith('lib-') && { mangle: false, compress: false }),
        codegen: { asciiOnly: true },
      }).code;
  },
};

// Built from here, not by rolldown's own command, which lists every chunk at each `npm start`.
await build({
  cwd: import.meta.dirname,
  input: { cli: 'src/cli/main.ts', index: 'src/index.ts' },
  platform: 'node',
  resolve: {
    alias: {
      'string-width': join(import.meta.dirname, 'src/cli/help-width.ts'),
      // The same code as modules, so that what isn't used can be left out.
      yaml: join(import.meta.dirname, 'node_modules/yaml/browser/index.js'),
    },
  },
  external: (id) =>
    Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  plugins: [licenceNotices, unicodeData, pictures, minify],
  output: {
    dir: 'dist',
    cleanDir: true,
    chunkFileNames: 'chunk-[name].js',
    // Node keeps ASCII source in half the memory, and reads it sooner.
    charset: 'ascii',
    codeSplitting: {
      groups: [
        ...Object.entries(LIBRARIES).map(([name, packages]) => ({
          name: `lib-${name}`,
          test: new RegExp(`node_modules[\\\\/](${packages})[\\\\/]`),
        })),
        // One file for what both entries start with, as each further file is a wait.
        { name: 'core', tags: ['$initial'], minShareCount: 2 },
      ],
    },
    // Its browser build brings a slow Buffer of its own.
    paths: { 'csv-parse/browser/esm/sync': 'csv-parse/sync' },
  },
});
