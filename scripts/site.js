// What `letterdeck page --site` adds to the page: a manifest, icons and a service worker.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundle } from './page-bundle.js';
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

/** `build` ends the page, and `policy` is the site's.
 * src/cli/page.ts puts head.html in place of the one file's policy. */
export async function buildSite(build, policy) {
  const icons = ICON_SIDES.map(async (side) => [iconName(side), await appIcon(side)]);
  const files = {
    'letterdeck.webmanifest': JSON.stringify(MANIFEST),
    ...Object.fromEntries(await Promise.all(icons)),
  };
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
    '<link rel="manifest" href="letterdeck.webmanifest" />',
    `<link rel="apple-touch-icon" href="${iconName(ICON_SIDES[0])}" />`,
    ...Object.entries(GROUND).map(
      ([scheme, colour]) =>
        `<meta name="theme-color" media="(prefers-color-scheme: ${scheme})" content="${colour}" />`,
    ),
  ].join('\n');
  // A browser looks for a new release by whether the worker has changed.
  const release = createHash('sha256');
  for (const content of [build, head, ...Object.values(files)]) release.update(content);
  const worker = [
    `const RELEASE = '${release.digest('hex').slice(0, 16)}';`,
    `const BUILD = '${build}';`,
    `const FILES = ${JSON.stringify(Object.keys(files))};`,
    (await bundle('src/page/service-worker/main.ts')).code,
  ].join('\n');
  mkdirSync(FOLDER, { recursive: true });
  const all = { ...files, 'head.html': head, 'letterdeck-worker.js': worker };
  for (const [name, content] of Object.entries(all)) writeFileSync(join(FOLDER, name), content);
}
