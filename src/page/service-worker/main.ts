// Keeps the site's page for use offline, and fetches a new release before it takes the last one's place.
import type { Part } from '../parts.js';
import {
  CACHE_PREFIX,
  PARTS_CACHE,
  addressOf,
  isSavingData,
  keptOrFetched,
} from '../site/cache.js';

declare const self: ServiceWorkerGlobalScope;
// scripts/site.js puts these before the bundle.
declare const RELEASE: string;
declare const BUILD: string;
/** Beside the page. */
declare const FILES: readonly string[];
declare const PARTS: readonly Part[];

const { scope } = self.registration;
const CACHE = CACHE_PREFIX + RELEASE;
const ADDRESSES = FILES.map(addressOf);

/** On a first visit, the browser has just fetched it. */
async function wholePage(): Promise<Response> {
  for (const cache of ['force-cache', 'no-cache'] as const) {
    const page = await fetch(scope, { cache });
    if ((await page.clone().text()).includes(`value="${BUILD}"`)) return page;
  }
  // While a release is being uploaded, its page may be cut short or be the last one's. The next visit tries again.
  throw new Error('The page is not whole.');
}

async function store(): Promise<void> {
  const page = await wholePage();
  // What worked offline goes on doing so. On a first visit, the page fetches them itself.
  if (self.registration.active && !isSavingData())
    for (const part of PARTS) await keptOrFetched(part);
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: 'no-cache' })));
  await cache.put(scope, page);
  // An open page holds its own parts, and goes on as it is. The next to be opened is the new one.
  await self.skipWaiting();
}

async function dropOthers(): Promise<void> {
  const ours = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  for (const name of ours) if (name !== CACHE && name !== PARTS_CACHE) await caches.delete(name);
  const wanted = new Set(PARTS.map(({ file }) => addressOf(file)));
  const parts = await caches.open(PARTS_CACHE);
  for (const request of await parts.keys())
    if (!wanted.has(request.url)) await parts.delete(request);
}

async function answer(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(dropOthers()));
self.addEventListener('fetch', (event) => {
  const address = event.request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if ([scope, ...ADDRESSES].includes(address)) event.respondWith(answer(address, event.request));
});
