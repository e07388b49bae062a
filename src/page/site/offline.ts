// Makes a site ready to work with no connection, and says when it is.
import { computed, effect, signal } from '@preact/signals';
import { listed, notice, session } from '../browser/live.js';
import { downloads } from '../browser/parts.js';
import { addressOf, isSavingData, keptPart } from './cache.js';

const RETRY_MS = 60_000;

/** It is `unable` without https, or where a browser refuses to keep the files. */
export const offline = signal<'coming' | 'saving-data' | 'ready' | 'unable'>(
  isSavingData() ? 'saving-data' : 'coming',
);

export function installSite(): void {
  // Firefox asks the person, so this waits until there is something to keep.
  const hasDecks = computed(() => listed.value.length > 0);
  effect(() => void (hasDecks.value && navigator.storage?.persist().catch(() => undefined)));
  if (!isSavingData()) void fetchTheRest();
  void followReadiness();
}

const missing = () => downloads().filter(({ state }) => state.peek() !== 'held');

/** One at a time, so that a part which is wanted now has little to compete with. */
export async function fetchTheRest(): Promise<void> {
  if (offline.peek() === 'saving-data') offline.value = 'coming';
  while (missing().length > 0) {
    for (const download of missing()) await download.attempt();
    if (missing().length > 0) await timeToRetry();
  }
}

function timeToRetry(): Promise<unknown> {
  return new Promise((resume) => {
    addEventListener('online', resume, { once: true });
    setTimeout(resume, RETRY_MS);
  });
}

async function followReadiness(): Promise<void> {
  const wasReady = missing().length === 0 && Boolean(navigator.serviceWorker?.controller);
  const registered = await navigator.serviceWorker
    ?.register('letterdeck-worker.js')
    .catch(() => navigator.serviceWorker.controller);
  if (registered)
    await Promise.all([navigator.serviceWorker.ready, ...downloads().map(({ blob }) => blob)]);
  const kept = await Promise.all(downloads().map(({ part }) => keptPart(part)));
  offline.value = registered && kept.every(Boolean) ? 'ready' : 'unable';
  if (offline.value === 'ready' && !wasReady) sayReady();
}

/** It waits its turn, since another notice may have a button that is still wanted. */
function sayReady(): void {
  effect(function (this: { dispose(): void }) {
    if (notice.value) return;
    this.dispose();
    const text = 'letterdeck now works without a connection, at this same address.';
    session.set({ notice: { text } });
  });
}

/** The service worker would give this same release again. */
export async function openLatestRelease(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  if (registration?.scope === addressOf('')) await registration.unregister();
  location.reload();
}
