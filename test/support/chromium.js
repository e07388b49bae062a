// Finds and starts the machine's own Chromium, for the page's tests, its benchmark and its screenshot.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { onPath } from './browsers/common.js';

export const PAGE_FILE = join(import.meta.dirname, '../../dist/letterdeck.html');
export const PAGE_ADDRESS = pathToFileURL(PAGE_FILE).href;

export function findChromium() {
  return process.env.CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');
}

export function startChromium(options = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Install Chromium, or set CHROMIUM to the path of Chrome.');
  return chromium.launch({ executablePath, ...options });
}

/** For tests: it spends less on optimising code that is about to be thrown away. */
export const startBriefChromium = (options) =>
  startChromium({ args: ['--js-flags=--max-opt=2,--single-threaded'], ...options });

/** The same engine, for about half the work: without the browser round it, where that is installed. It has no PDF viewer. */
export function startLightChromium() {
  const executablePath = process.env.CHROMIUM ?? onPath('chromium-headless-shell');
  return startBriefChromium(executablePath && { executablePath });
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
