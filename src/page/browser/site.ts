// What the page does besides, where it is served as a site.
import { computed, effect } from '@preact/signals';
import { listed, notice, session } from './live.js';

export function installSite(): void {
  if (!document.querySelector('link[rel=manifest]')) return;
  // Without https, or where a browser refuses, there is still the page, only not offline.
  navigator.serviceWorker
    ?.register('letterdeck-worker.js')
    .then(sayWhenCached)
    .catch(() => undefined);
  // Firefox asks the person, so this waits until there is something to keep.
  const hasDecks = computed(() => listed.value.length > 0);
  effect(() => void (hasDecks.value && navigator.storage?.persist().catch(() => undefined)));
}

/** A newer release comes without a word, as the page already works offline by then. */
function sayWhenCached({ active, installing }: ServiceWorkerRegistration): void {
  if (active) return;
  installing?.addEventListener('statechange', () => {
    if (installing.state !== 'activated') return;
    // It waits its turn, since another notice may have a button that is still wanted.
    effect(function (this: { dispose(): void }) {
      if (notice.value) return;
      this.dispose();
      const text = 'letterdeck now works without a connection, at this same address.';
      session.set({ notice: { text } });
    });
  });
}
