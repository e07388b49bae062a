// Builds the browser page as one HTML file: its script, its worker, and all that they print with.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { compileFunction } from 'node:vm';
import { deflateRaw, deflateRawSync } from 'node:zlib';
import { FONT_PACKAGES } from './fonts.js';
import { withLatePatterns } from './late-patterns.js';
import { licenceNotices } from './notices.js';
import { bundle } from './page-bundle.js';
import { pictureShelves } from './pictures.js';
import { buildSite } from './site.js';
import { stillSheets } from './still.js';
import { thumbnails } from './thumbnails.js';

const ROOT = join(import.meta.dirname, '..');
const STYLES = [
  'base',
  'layout',
  'bar',
  'controls',
  'table',
  'decks',
  'editors',
  'stock',
  'touch',
  'still',
];
const read = (...path) => readFileSync(join(ROOT, ...path));

/** The page is set in the sheets' own type. main.tsx adds the rest of it. */
const FONT_FACES = [400, 700].map((weight) => {
  const font = read(`node_modules/@fontsource/andika/files/andika-latin-${weight}-normal.woff`);
  return `@font-face { font-family: Andika; font-weight: ${weight}; src: url(data:font/woff;base64,${font.toString('base64')}) }`;
});

async function fontFiles() {
  const { code } = await bundle('src/type/font-files.ts', 'es');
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
  }).filter((file) => file.endsWith('.yaml') || file === 'released.json');
  const files = [
    ...fonts.map((path) => [path.join('/'), read('node_modules', ...path)]),
    ...templates.toSorted().map((file) => [file.replaceAll('\\', '/'), read('templates', file)]),
    ['shelves.json', JSON.stringify(pictureShelves())],
  ];
  return Object.fromEntries(await Promise.all(files.map(pack)));
}

/**
 * The first sheet needs none of these. Each has an element of its own, and is unpacked only if asked for.
 * They are in comments, which a browser reads faster than text.
 */
async function lateElements() {
  const fonts = readdirSync(join(ROOT, 'dist/fonts')).map((file) => `fonts/${file}`);
  const files = ['pictures.jsonl', 'sounds.txt', ...fonts.toSorted()];
  const packed = await Promise.all(files.map((file) => pack([file, read('dist', file)])));
  return packed.map(([file, text]) => `<data id="${file}"><!--${text}--></data>`);
}

/** Runs scripts/drawn.js, and answers it as the page does a worker. */
async function startDrawing(packed) {
  const { code } = await bundle('scripts/drawn.js', 'cjs');
  const drawn = {};
  const answer = ({ id, latePath }) =>
    drawn.receiveFile(id, deflateRawSync(read('dist', latePath), { level: 0 }));
  compileFunction(code, ['exports', 'postMessage'])(drawn, answer);
  drawn.setEmbeddedFiles(packed);
  return drawn;
}

/** Last in the file, so that the page and the service worker can tell that it is whole, and which build it is. */
const END = '<data id="end"></data>';

const codeOf = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** For a script or JSON. Two marks would end its element wrongly, and HTML changes control characters. */
const asScript = (code) => code.replace(/<(?=\/script|!--)|[^\n\t -~]/gi, codeOf);
/** One character that isn't ASCII would have a browser read the whole file more slowly. */
const asHtml = (html) => html.replace(/\P{ASCII}/gu, (one) => `&#${one.codePointAt(0)};`);
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const json = (id, value) =>
  `<script id="${id}" type="application/json">${asScript(JSON.stringify(value))}</script>`;

export async function buildPage() {
  const fonts = await fontFiles();
  const packed = await packedFiles(fonts);
  const { examples, firstSheets } = await startDrawing(packed);
  const [head, main, worker, late, pictures, still] = await Promise.all([
    bundle('src/page/head.ts'),
    bundle('src/page/main.tsx'),
    bundle('src/page/worker/main.ts'),
    lateElements(),
    thumbnails(examples),
    stillSheets(firstSheets),
  ]);
  // Each font's licence is in its Fontsource package, that of the whole Andika too.
  const fontPackages = fonts
    .map(([name]) => name)
    .filter((name) => name.startsWith('@fontsource/'));
  const licences = [
    `letterdeck\n\n${String(read('LICENSE'))}`,
    licenceNotices([main, worker], [...fontPackages, ...FONT_PACKAGES]),
  ].join(`\n${'-'.repeat(72)}\n\n`);
  const scripts = {
    head: asScript(head.code),
    ageCheck: String(read('src/page/too-old.js')),
    main: asScript(withLatePatterns(main)),
    ready: "dispatchEvent(new Event('ready'))",
  };
  const script = (name) => `<script>${scripts[name]}</script>`;
  const style = [
    ...FONT_FACES,
    ...STYLES.map((name) => read('src/page/style', `${name}.css`)),
  ].join('\n');
  // A site may also load its own manifest, service worker and icons.
  const policy = (own) =>
    [
      "default-src 'none'",
      `script-src ${Object.values(scripts).map(hashOf).join(' ')}`,
      `style-src ${hashOf(style)}`,
      // A PDF's tab has this policy too, and WebKit's viewer is sized by its attributes.
      "style-src-attr 'unsafe-inline'",
      'font-src data:',
      `worker-src blob:${own}`,
      `img-src blob: data:${own}`,
      ...(own ? [`manifest-src${own}`] : []),
      "base-uri 'none'",
      "form-action 'none'",
    ].join('; ');
  const parts = {
    policy: policy(''),
    head: script('head'),
    still: asHtml(still),
    icon: pictures.icon,
    style: `<style>${style}</style>`,
    // The script comes early, so that the worker can start while the rest is still being read.
    scripts: [
      `<script id="worker" type="text/plain">${asScript(withLatePatterns(worker))}</script>`,
      script('ageCheck'),
      script('main'),
      json('thumbnails', pictures),
      json('packed', {
        ...packed,
        ...Object.fromEntries([await pack(['licences.txt', licences])]),
      }),
      script('ready'),
      ...late,
      END,
    ].join('\n'),
  };
  const html = String(read('src/page/index.html')).replace(
    /\{\{(\w+)\}\}/g,
    (_, name) => parts[name],
  );
  const build = createHash('sha256').update(html).digest('hex').slice(0, 16);
  writeFileSync(
    join(ROOT, 'dist/letterdeck.html'),
    html.replace(END, `<data id="end" value="${build}"></data>`),
  );
  await buildSite(build, policy(" 'self'"));
}
