// Keeps the site's files for use offline.

declare const self: ServiceWorkerGlobalScope;
// scripts/site.js puts these two before the bundle.
declare const RELEASE: string;
declare const FILES: readonly string[];

const { scope } = self.registration;
// Other sites may share this origin, and so may another copy of this one.
const PREFIX = `letterdeck ${scope} `;
const CACHE = PREFIX + RELEASE;
const ADDRESSES = FILES.map((file) => new URL(file, scope).href);

async function store(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: 'no-cache' })));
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
  if (ADDRESSES.includes(address)) event.respondWith(answer(address, event.request));
});
