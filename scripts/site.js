// What `letterdeck page --site` writes: the page, with a manifest, icons and a service worker.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './page-bundle.js';
import { shortHash } from './parts.js';
import { appIcon } from './thumbnails.js';

const ROOT = join(import.meta.dirname, '..');
const FOLDER = join(ROOT, 'dist/site');
/** As in src/page/style/base.css. */
const GROUND = { light: '#fffdf9', dark: '#1b1f29' };
const ICON_SIDES = [192, 512];
const iconName = (side) => `letterdeck-${side}.png`;

const MANIFEST = {
  name: 'letterdeck',
  description: 'Print letter cards, tiles and score sheets at their exact size.',
  lang: 'en',
  start_url: './',
  scope: './',
  display: 'standalone',
  background_color: GROUND.light,
  theme_color: GROUND.light,
  icons: ICON_SIDES.flatMap((side) =>
    ['any', 'maskable'].map((purpose) => ({
      src: iconName(side),
      sizes: `${side}x${side}`,
      type: 'image/png',
      purpose,
    })),
  ),
};

/** What the site's page may load besides what the one file may, and its links to those. */
export const SITE_HEAD = {
  allowed: {
    // A worker adds its readers from a blob.
    'script-src': 'blob:',
    'connect-src': "'self'",
    'worker-src': "'self'",
    'img-src': "'self'",
    'manifest-src': "'self'",
  },
  links: [
    '<link rel="manifest" href="letterdeck.webmanifest" />',
    `<link rel="apple-touch-icon" href="${iconName(ICON_SIDES[0])}" />`,
    ...Object.entries(GROUND).map(
      ([scheme, colour]) =>
        `<meta name="theme-color" media="(prefers-color-scheme: ${scheme})" content="${colour}" />`,
    ),
  ],
};

/** Of the parts it writes only `readers`, which the one file lacks. The package would otherwise hold the rest twice. */
export async function buildSite({ html, build }, parts, readers) {
  const icons = ICON_SIDES.map(async (side) => [iconName(side), await appIcon(side)]);
  const files = {
    'letterdeck.webmanifest': JSON.stringify(MANIFEST),
    ...Object.fromEntries(await Promise.all(icons)),
  };
  // A browser looks for a new release by whether the worker has changed.
  const release = shortHash(
    Buffer.concat([build, ...Object.values(files)].map((one) => Buffer.from(one))),
  );
  const worker = [
    `const RELEASE = '${release}';`,
    `const BUILD = '${build}';`,
    `const FILES = ${JSON.stringify(Object.keys(files))};`,
    `const PARTS = ${JSON.stringify(parts.map((part) => ({ ...part, spans: {} })))};`,
    (await bundle('src/page/service-worker/main.ts')).code,
  ].join('\n');
  mkdirSync(FOLDER, { recursive: true });
  const all = {
    ...files,
    [readers.part.file]: readers.bytes,
    'index.html': html,
    'letterdeck-worker.js': worker,
  };
  for (const [name, content] of Object.entries(all)) writeFileSync(join(FOLDER, name), content);
}
