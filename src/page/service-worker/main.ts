// Keeps the site's files for use offline.

declare const self: ServiceWorkerGlobalScope;
// scripts/site.js puts these before the bundle.
declare const RELEASE: string;
declare const BUILD: string;
/** Beside the page. */
declare const FILES: readonly string[];

const { scope } = self.registration;
// Other sites may share this origin, and so may another copy of this one.
const PREFIX = `letterdeck ${scope} `;
const CACHE = PREFIX + RELEASE;
const ADDRESSES = FILES.map((file) => new URL(file, scope).href);

async function store(): Promise<void> {
  const page = await fetch(scope, { cache: 'no-cache' });
  // While a release is being uploaded, its page may be cut short or be the last one's. The next visit tries again.
  if (!(await page.clone().text()).includes(`value="${BUILD}"`))
    throw new Error('The page is not whole.');
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: 'no-cache' })));
  await cache.put(scope, page);
  // An open page has all that it needs, and goes on as it is. The next to be opened is the new one.
  await self.skipWaiting();
}

async function dropOthers(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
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
