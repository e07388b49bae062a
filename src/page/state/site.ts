// What the page does besides, where it is served as a site.
import { computed, effect } from '@preact/signals';
import { listed } from './library.js';

export function installSite(): void {
  if (!document.querySelector('link[rel=manifest]')) return;
  // Without https, or where a browser refuses, there is still the page, only not offline.
  navigator.serviceWorker?.register('letterdeck-worker.js').catch(() => undefined);
  // Firefox asks the person, so this waits until there is something to keep.
  const hasDecks = computed(() => listed.value.length > 0);
  effect(() => void (hasDecks.value && navigator.storage?.persist().catch(() => undefined)));
}
