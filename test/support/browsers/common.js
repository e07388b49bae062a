// What the three browsers share. The `start` of each gives a tab, with these async functions:
//
//   goto(url), reload(), screenshot(path)
//   evaluate(fn, ...args)      runs `fn` in the page; arguments and result go as JSON
//   click(selector)            with the mouse
//   keys(selector, text)       focuses it and types; an array is a chord, such as ['Control', 'z']
//   setFiles(selector, paths)  for a file input, hidden or not
//   download(action)           gives { name, bytes }
//   newTab(url)                gives another tab of the same profile
//   openedTab(action)          gives the tab that the page opens
//   tabCount()                 of the whole profile
//   close()                    on the first tab ends the browser, and on another closes that tab
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const WINDOW = { width: 1366, height: 820 };
export const PATIENCE = 30_000;

export function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const makeHome = () => mkdtempSync(join(tmpdir(), 'letterdeck-browser-'));
/** It tries again, as a browser may still be writing while it ends. */
export const removeHome = (home) => rmSync(home, { recursive: true, force: true, maxRetries: 10 });

/** The browser's own folders, so that it reads and writes nothing of the person's. */
export function environmentIn(home) {
  const kept = Object.entries(process.env).filter(([name]) => !name.startsWith('XDG_'));
  return { ...Object.fromEntries(kept), HOME: home, TMPDIR: home };
}

/** Asks until `find` gives something. */
export async function waitFor(what, find) {
  const end = Date.now() + PATIENCE;
  while (Date.now() < end) {
    const found = await find();
    if (found) return found;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** `run` is given an expression, and awaits it in the page. Each driver has its own way with errors and values. */
export function evaluator(run) {
  return async (fn, ...args) => {
    const outcome = await run(`(async () => (${fn})(...${JSON.stringify(args)}))().then(
      (value) => JSON.stringify({ value }),
      (error) => JSON.stringify({ error: String(error) }),
    )`);
    const { value, error } = JSON.parse(outcome);
    if (error !== undefined) throw new Error(`In the page: ${error}`);
    return value;
  };
}

/** Each file is taken away, or the next of that name would be given a number. */
export async function downloadTo(folder, action) {
  await action();
  const name = await waitFor('a download', () => {
    const names = readdirSync(folder);
    const isUnderWay = names.some((one) => /\.(part|wkdownload)$/.test(one));
    // An empty file may hold the name before the download begins.
    return !isUnderWay && names.find((one) => readFileSync(join(folder, one)).length > 0);
  });
  const bytes = readFileSync(join(folder, name));
  rmSync(join(folder, name));
  return { name, bytes };
}
