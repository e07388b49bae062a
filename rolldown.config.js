// Bundles the libraries that every run needs: loading them file by file doubles a short run.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'rolldown';
import { minifySync } from 'rolldown/utils';
import { withBuiltInsAskedFor } from './scripts/built-ins.js';
import { soundsFile } from './scripts/dictionary.js';
import { FONT_PACKAGES, scriptFonts } from './scripts/fonts.js';
import { withLatePatterns } from './scripts/late-patterns.js';
import { licenceNotices } from './scripts/notices.js';
import { buildPage } from './scripts/page.js';
import { pictureLibrary } from './scripts/pictures.js';

const { dependencies } = JSON.parse(
  readFileSync(join(import.meta.dirname, 'package.json'), 'utf8'),
);

const notices = {
  name: 'licence-notices',
  generateBundle(_options, bundle) {
    const source = licenceNotices(Object.values(bundle), FONT_PACKAGES);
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

const sounds = {
  name: 'sounds',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'sounds.txt', source: soundsFile() });
  },
};

const fonts = {
  name: 'fonts',
  async generateBundle() {
    for (const [name, source] of await scriptFonts())
      this.emitFile({ type: 'asset', fileName: `fonts/${name}`, source });
  },
};

/** Each chunk takes these packages and all that they import. */
const LIBRARIES = {
  core: 'pdfkit|fontkit|zod|bidi-js|linebreak|leven|yargs-parser',
  yaml: 'yaml',
};

/** Much of a short run is Node reading the code. Our own keeps its functions' names, for stack traces. */
const minify = {
  name: 'minify',
  generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle).filter(({ type }) => type === 'chunk')) {
      chunk.code = withBuiltInsAskedFor(chunk);
      chunk.code = minifySync(chunk.fileName, withLatePatterns(chunk), {
        module: true,
        ...(!chunk.name.startsWith('lib-') && { mangle: { keepNames: true }, compress: false }),
        codegen: { asciiOnly: true },
      }).code;
    }
  },
};

// Built from here, not by rolldown's own command, which lists every chunk at each `npm start`.
await build({
  cwd: import.meta.dirname,
  // `run` is the command as a function, for tests that run many lines in one process.
  input: { cli: 'src/cli/main.ts', run: 'src/cli/run.ts', index: 'src/api/index.ts' },
  platform: 'node',
  resolve: {
    alias: {
      // Without it, `--help` takes 18% longer.
      'string-width': join(import.meta.dirname, 'src/cli/help-width.ts'),
      // Its build for Node prints into our output wherever LOG_STREAM or LOG_TOKENS is set.
      yaml: join(import.meta.dirname, 'node_modules/yaml/browser/index.js'),
    },
  },
  external: (id) =>
    Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  treeshake: {
    // Or every run would set up the hashes and ciphers that pdfkit never calls, for 1% more.
    manualPureFunctions: ['createHasher', 'wrapCipher', 'wrapMacConstructor'],
    moduleSideEffects: [
      // Or yargs's parser would bring all that only its help needs, for 1% more.
      { test: /node_modules[\\/]yargs[\\/]/, sideEffects: false },
      // Or the line that gives the decoder its East Asian encodings would be dropped.
      { test: /@exodus[\\/]bytes[\\/]encoding[\w.-]*$/, sideEffects: true },
    ],
  },
  checks: { pluginTimings: false },
  plugins: [notices, unicodeData, pictures, sounds, fonts, minify],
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

// Alone, so that no other run loads sharp for its sake.
await build({
  cwd: import.meta.dirname,
  input: 'src/node/draw-svg.ts',
  platform: 'node',
  external: ['sharp'],
  output: { file: 'dist/draw-svg.js' },
});

// Two flags that clash stop a command from starting, and so stop the build.
const { checkFlags } = await import(pathToFileURL(join(import.meta.dirname, 'dist/run.js')).href);
try {
  checkFlags();
} catch ({ message }) {
  // Node would quote the whole minified line.
  console.error(message);
  process.exit(1);
}

// After the rest, as its pictures are drawn by the built core.
await buildPage();
