// Builds the browser page as one HTML file: its script, its worker, and all that they print with.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deflateRaw } from 'node:zlib';
import { build } from 'rolldown';
import { FONT_PACKAGES } from './fonts.js';
import { withLatePatterns } from './late-patterns.js';
import { licenceNotices } from './notices.js';
import { pictureShelves } from './pictures.js';
import { thumbnails } from './thumbnails.js';

const ROOT = join(import.meta.dirname, '..');
const STYLES = ['base', 'layout', 'bar', 'controls', 'table', 'decks', 'editors', 'touch'];
/** As src/page/index.html and the manual name them. */
const OLDEST = ['chrome111', 'firefox121', 'safari16.4'];
const read = (...path) => readFileSync(join(ROOT, ...path));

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

async function bundle(input, format = 'iife') {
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

async function fontFiles() {
  const { code } = await bundle('src/drawing/font-files.ts', 'es');
  const { BOLD, REGULAR, builtInFiles } = await import(
    `data:text/javascript,${encodeURIComponent(code)}`
  );
  return [BOLD, REGULAR].flatMap((weight) => Object.values(builtInFiles(weight)).flat());
}

/** As src/page/packed.ts reads it. */
async function pack([name, bytes]) {
  return [name, (await promisify(deflateRaw)(bytes)).toString('base64')];
}

async function packedFiles(fonts) {
  const templates = readdirSync(join(ROOT, 'templates'), {
    recursive: true,
    encoding: 'utf8',
  }).filter((file) => file.endsWith('.yaml'));
  const files = [
    ...fonts.map((path) => [path.join('/'), read('node_modules', ...path)]),
    ...templates.toSorted().map((file) => [file.replaceAll('\\', '/'), read('templates', file)]),
    ['shelves.json', JSON.stringify(pictureShelves())],
  ];
  return Object.fromEntries(await Promise.all(files.map(pack)));
}

/** The first sheet needs none of these. Each has an element of its own, and is unpacked only if asked for. */
async function lateElements() {
  const fonts = readdirSync(join(ROOT, 'dist/fonts')).map((file) => `fonts/${file}`);
  const files = ['pictures.jsonl', ...fonts.toSorted()];
  const packed = await Promise.all(files.map((file) => pack([file, read('dist', file)])));
  return packed.map(([file, text]) => `<data id="${file}" value="${text}"></data>`);
}

const codeOf = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** For a script or JSON. Two marks would end its element wrongly, and HTML changes control characters. */
const asScript = (code) => code.replace(/<(?=\/script|!--)|[^\n\t -~]/gi, codeOf);
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const json = (id, value) =>
  `<script id="${id}" type="application/json">${asScript(JSON.stringify(value))}</script>`;

export async function buildPage() {
  const fonts = await fontFiles();
  const [main, worker, packed, late, pictures] = await Promise.all([
    bundle('src/page/main.tsx'),
    bundle('src/page/worker/main.ts'),
    packedFiles(fonts),
    lateElements(),
    thumbnails(),
  ]);
  // Each font's licence is in its Fontsource package, that of the whole Andika too.
  const fontPackages = fonts
    .map(([name]) => name)
    .filter((name) => name.startsWith('@fontsource/'));
  const licences = [
    `letterdeck\n\n${String(read('LICENSE'))}`,
    licenceNotices([main, worker], [...fontPackages, ...FONT_PACKAGES]),
  ].join(`\n${'-'.repeat(72)}\n\n`);
  const script = asScript(withLatePatterns(main));
  const ageCheck = String(read('src/page/too-old.js'));
  const ready = "dispatchEvent(new Event('ready'))";
  const style = STYLES.map((name) => read('src/page/style', `${name}.css`)).join('\n');
  const parts = {
    policy: [
      "default-src 'none'",
      `script-src ${hashOf(ageCheck)} ${hashOf(script)} ${hashOf(ready)}`,
      `style-src ${hashOf(style)}`,
      // A PDF's tab has this policy too, and WebKit's viewer is sized by its attributes.
      "style-src-attr 'unsafe-inline'",
      'worker-src blob:',
      'img-src blob: data:',
      "base-uri 'none'",
      "form-action 'none'",
    ].join('; '),
    icon: pictures.icon,
    style: `<style>${style}</style>`,
    // The script comes early, so that the worker can start while the rest is still being read.
    scripts: [
      `<script id="worker" type="text/plain">${asScript(withLatePatterns(worker))}</script>`,
      `<script>${ageCheck}</script>`,
      `<script>${script}</script>`,
      json('licences', licences),
      json('thumbnails', pictures),
      json('packed', packed),
      `<script>${ready}</script>`,
      ...late,
    ].join('\n'),
  };
  const html = String(read('src/page/index.html')).replace(
    /\{\{(\w+)\}\}/g,
    (_, name) => parts[name],
  );
  writeFileSync(join(ROOT, 'dist/letterdeck.html'), html);
}
