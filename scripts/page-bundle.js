// Bundles one of the page's scripts.
import { join } from 'node:path';
import { build } from 'rolldown';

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

export async function bundle(input, format = 'iife') {
  const { output } = await build({
    cwd: ROOT,
    input,
    platform: 'browser',
    plugins: [standIns],
    // Or the browser compiles, before the first sheet, every reader that it may never need.
    optimization: { pifeForModuleWrappers: false },
    // pdfkit works out a path from it as it loads, and never reads that path.
    transform: { define: { 'import.meta.url': '"file:///"' }, target: OLDEST },
    checks: { pluginTimings: false },
    // An import of Node's would otherwise be no more than a warning.
    onLog(level, { message }) {
      if (level === 'warn') throw new Error(message);
    },
    write: false,
    output: {
      format,
      codeSplitting: false,
      minify: { codegen: { asciiOnly: true } },
      comments: false,
    },
  });
  return output[0];
}
