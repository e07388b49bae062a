// Builds the browser page: as one HTML file with all that it prints with, and as a site that fetches most of that.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { FONT_PACKAGES } from './fonts.js';
import { withLatePatterns } from './late-patterns.js';
import { licenceNotices } from './notices.js';
import { bundle, bundleWorker } from './page-bundle.js';
import { shareOut, shortHash } from './parts.js';
import { pictureShelves } from './pictures.js';
import { SITE_HEAD, buildSite } from './site.js';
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

/** The page is set in the sheets' own type. browser/fonts.ts adds the rest of it. */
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

/** All that the sheets are made with, each as its path and its contents. */
function shippedFiles(fonts) {
  const templates = readdirSync(join(ROOT, 'templates'), {
    recursive: true,
    encoding: 'utf8',
  }).filter((file) => file.endsWith('.yaml') || file === 'released.json');
  const scriptFonts = readdirSync(join(ROOT, 'dist/fonts')).map((file) => `fonts/${file}`);
  const built = ['pictures.jsonl', 'sounds.txt', ...scriptFonts.toSorted()];
  return [
    ...fonts.map((path) => [path.join('/'), read('node_modules', ...path)]),
    ...templates.toSorted().map((file) => [file.replaceAll('\\', '/'), read('templates', file)]),
    ...built.map((file) => [file, read('dist', file)]),
    ['shelves.json', JSON.stringify(pictureShelves())],
  ];
}

/** In a comment, which a browser reads faster than text. src/cli/page.ts takes a site's parts from these. */
const partElement = ({ part, bytes }) =>
  `<data id="${part.file}"><!--${bytes.toString('base64')}--></data>`;

/** Runs scripts/drawn.js, and answers it as the page does a worker. */
async function startDrawing({ packed, parts }) {
  const { code } = await bundle('scripts/drawn.js', 'cjs');
  const drawn = {};
  const answer = ({ id, part: file }) =>
    drawn.receiveFile(id, parts.find(({ part }) => part.file === file).bytes);
  compileFunction(code, ['exports', 'postMessage'])(drawn, answer);
  drawn.setShipped({ packed, parts: parts.map(({ part }) => part) });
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

function licencesOf(chunks, fonts) {
  // Each font's licence is in its Fontsource package, that of the whole Andika too.
  const packages = fonts.map(([name]) => name).filter((name) => name.startsWith('@fontsource/'));
  return [
    `letterdeck\n\n${String(read('LICENSE'))}`,
    licenceNotices(chunks, [...packages, ...FONT_PACKAGES]),
  ].join(`\n${'-'.repeat(72)}\n\n`);
}

/** `more` is what a site may load besides, by directive. */
function policyOf(scripts, style, more = {}) {
  const policy = {
    'default-src': "'none'",
    'script-src': scripts.map(hashOf).join(' '),
    'style-src': hashOf(style),
    // A PDF's tab has this policy too, and WebKit's viewer is sized by its attributes.
    'style-src-attr': "'unsafe-inline'",
    'font-src': 'data:',
    'worker-src': 'blob:',
    'img-src': 'blob: data:',
    'base-uri': "'none'",
    'form-action': "'none'",
  };
  return Object.keys({ ...policy, ...more })
    .map((name) => [name, policy[name], more[name]].filter(Boolean).join(' '))
    .join('; ');
}

export async function buildPage() {
  const [fonts, head, main, worker] = await Promise.all([
    fontFiles(),
    bundle('src/page/head.ts'),
    bundle('src/page/main.tsx'),
    bundleWorker(),
  ]);
  const shipped = await shareOut([
    ...shippedFiles(fonts),
    ['readers.js', worker.readers],
    ['licences.txt', licencesOf([main, ...worker.chunks], fonts)],
  ]);
  const { examples, firstSheets } = await startDrawing(shipped);
  const [pictures, still] = await Promise.all([thumbnails(examples), stillSheets(firstSheets)]);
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
  const parts = shipped.parts.map(({ part }) => part);
  const page = ({ code, allowed, links = [], inside = [] }) => {
    const blanks = {
      policy: policyOf(Object.values(scripts), style, allowed),
      head: [...links, script('head')].join('\n'),
      still: asHtml(still),
      icon: pictures.icon,
      style: `<style>${style}</style>`,
      // The script comes early, so that the worker can start while the rest is still being read.
      scripts: [
        `<script id="worker" type="text/plain">${asScript(code)}</script>`,
        script('ageCheck'),
        script('main'),
        json('thumbnails', pictures),
        json('packed', shipped.packed),
        json('parts', parts),
        script('ready'),
        ...inside.map(partElement),
        END,
      ].join('\n'),
    };
    const html = String(read('src/page/index.html')).replace(
      /\{\{(\w+)\}\}/g,
      (_, name) => blanks[name],
    );
    const build = shortHash(html);
    return { build, html: html.replace(END, `<data id="end" value="${build}"></data>`) };
  };
  // In WebKit a file's worker can't read a blob, so the one file's has its readers from the start.
  const [readers, ...inside] = shipped.parts;
  writeFileSync(join(ROOT, 'dist/letterdeck.html'), page({ code: worker.whole, inside }).html);
  await buildSite(page({ code: worker.light, ...SITE_HEAD }), parts, readers);
}
