// Finds and starts the machine's own Chromium, for the page's tests, its benchmark and its screenshot.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const PAGE_FILE = join(import.meta.dirname, '../../dist/letterdeck.html');
export const PAGE_ADDRESS = pathToFileURL(PAGE_FILE).href;

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? onPath.find(existsSync);
}

export function startChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to the path of Chrome.');
  return chromium.launch({ executablePath });
}

/** Runs in the page: whether every sheet in view shows the latest work, or a fault has stopped it. */
export function isSettled() {
  const papers = [...document.querySelectorAll('.sheets:not(.old) .paper')];
  const isShown = ({ ariaBusy }) => ariaBusy === 'false';
  const hasSheets = papers.length > 0 || document.querySelector('.old') !== null;
  return (
    document.querySelector('.desk')?.ariaBusy === 'false' && hasSheets && papers.every(isShown)
  );
}
