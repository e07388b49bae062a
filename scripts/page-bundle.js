// Bundles the page's scripts.
import { join } from 'node:path';
import { build } from 'rolldown';
import { withLatePatterns } from './late-patterns.js';

const ROOT = join(import.meta.dirname, '..');
/** As src/page/index.html and the manual name them. */
const OLDEST = ['chrome111', 'firefox121', 'safari16.4'];

/** Each of these files says why it stands in for a package. */
const standIns = {
  name: 'stand-ins',
  resolveId: {
    filter: { id: /^(fflate$|brotli\/)/ },
    handler(id, importer) {
      if (id !== 'fflate') return join(ROOT, 'src/page/worker/no-brotli.ts');
      return /pdfkit\.browser/.test(importer) ? join(ROOT, 'src/page/worker/pdf-packing.ts') : null;
    },
  },
};

async function chunksOf(input, options) {
  const { output } = await build({
    cwd: ROOT,
    input,
    platform: 'browser',
    plugins: [standIns],
    // Or the browser compiles, before the first sheet, every reader that it may never need.
    optimization: { pifeForModuleWrappers: false },
    // pdfkit works out a path from it as it loads, and never reads that path.
    transform: { define: { 'import.meta.url': '"file:///"' }, target: OLDEST },
    checks: { pluginTimings: false, ineffectiveDynamicImport: false },
    // An import of Node's would otherwise be no more than a warning.
    onLog(level, { message }) {
      if (level === 'warn') throw new Error(message);
    },
    write: false,
    output: { minify: { codegen: { asciiOnly: true } }, comments: false, ...options },
  });
  return output;
}

export async function bundle(input, format = 'iife') {
  return (await chunksOf(input, { format, codeSplitting: false }))[0];
}

/** Of workbooks, documents and Markdown. A typed list needs none. */
const READERS = /[\\/]lists[\\/]parse[\\/](office|markdown)/;

/** The worker's script, in the two pieces that a site has and as the one file has it. */
export async function bundleWorker() {
  const chunks = await chunksOf('src/page/worker/main.ts', {
    format: 'cjs',
    exports: 'named',
    dynamicImportInCjs: false,
    chunkFileNames: '[name].js',
    codeSplitting: { groups: [{ name: 'core', tags: ['$initial'] }] },
  });
  const named = (name) => chunks.find(({ fileName }) => fileName === name);
  const first = new Set([named('main.js')]);
  for (const { imports, dynamicImports } of first) {
    const later = dynamicImports
      .map(named)
      .filter(({ facadeModuleId }) => !READERS.test(facadeModuleId));
    for (const chunk of [...imports.map(named), ...later]) first.add(chunk);
  }
  const listed = (chunk) =>
    `CHUNKS['./${chunk.fileName}'] = (function (exports, require) {'use strict';${withLatePatterns(chunk)}\n});\n`;
  const loader = await bundle('src/page/worker/loader.ts');
  const light = `const CHUNKS = {};\n${[...first].map(listed).join('')}${loader.code}\n`;
  const readers = chunks
    .filter((chunk) => !first.has(chunk))
    .map(listed)
    .join('');
  return { chunks, light, readers, whole: light + readers };
}
