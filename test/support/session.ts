// The page without a browser: its real session, store and worker's tasks, in this process.
import { readFileSync } from 'node:fs';
import * as fake from 'fake-indexeddb';
import { afterAll, beforeAll, vi } from 'vitest';
import { lazy } from '../../src/base/memoize.js';
import { newId } from '../../src/page/model/deck.js';
import { rowsOf } from '../../src/page/model/list.js';
import { backUp } from '../../src/page/session/backup.js';
import { CancelledError } from '../../src/page/session/host.js';
import { openFiles } from '../../src/page/session/opening.js';
import { makeFile } from '../../src/page/session/output.js';
import { resume } from '../../src/page/session/resume.js';
import { Session } from '../../src/page/session/session.js';
import { Work } from '../../src/page/session/work.js';
import { deckAt, listedIn, startIn } from '../../src/page/state/state.js';
import { Database } from '../../src/page/store/database.js';
import { SLOTS } from '../../src/page/store/slots.js';
import { receiveFile } from '../../src/page/worker/channel.js';
import { setShipped } from '../../src/page/worker/files.js';
import { runTask } from '../../src/page/worker/tasks.js';
import { PAGE_FILE } from './chromium.js';

const html = lazy(() => readFileSync(PAGE_FILE, 'latin1'));
const between = (start, end) => {
  const from = html().indexOf(start) + start.length;
  return html().slice(from, html().indexOf(end, from));
};
const json = (id) => JSON.parse(between(`id="${id}" type="application/json">`, '<'));
const shipped = lazy(() => ({ packed: json('packed'), parts: json('parts') }));
const partBytes = (file) => Buffer.from(between(`id="${file}"><!--`, '-->'), 'base64');

async function pixelsOf(svg) {
  const { default: sharp } = await import('sharp');
  return sharp(Buffer.from(svg)).flatten({ background: 'white' }).ensureAlpha().raw().toBuffer();
}

/** The session whose worker is running. */
let running;

/** Gives a file's tests what a worker and a store take from a browser. */
export function withoutABrowser() {
  beforeAll(() => {
    setShipped(shipped());
    for (const [name, value] of Object.entries(fake))
      if (name.startsWith('IDB')) vi.stubGlobal(name, value);
    vi.stubGlobal('postMessage', ({ id, part, fileId, svg }) => {
      const bytes = part ? partBytes(part) : running.now.files.get(fileId)?.bytes;
      void Promise.resolve(svg ? pixelsOf(svg) : bytes).then((given) => receiveFile(id, given));
    });
  });
  afterAll(() => void vi.unstubAllGlobals());
}

/** An empty profile. While `isDown`, its database can't be opened. */
export function newBrowser() {
  const factory = new fake.IDBFactory();
  const connections = [];
  const stored = {};
  const slotFor = (name) => ({
    get: () => stored[name],
    set: (value) => (stored[name] = structuredClone(value)),
    follow() {},
  });
  const browser = {
    isDown: false,
    slots: Object.fromEntries(Object.keys(SLOTS).map((name) => [name, slotFor(name)])),
    indexedDB: {
      deleteDatabase: (name) => factory.deleteDatabase(name),
      open(...given) {
        if (browser.isDown) throw new DOMException('lost', 'UnknownError');
        const request = factory.open(...given);
        request.addEventListener('success', () => connections.push(request.result));
        return request;
      },
    },
    /** As a browser may at any time. */
    closeStore: () => connections.splice(0).forEach((one) => one.close()),
  };
  return browser;
}

export const fileOf = (name, contents) => new File([contents], name);

/** A tab in that browser. `pause` is awaited before each slow step, with its file's name or its task's. */
export async function openTab(
  browser = newBrowser(),
  { paper = 'a4', pause = async () => {} } = {},
) {
  vi.stubGlobal('indexedDB', browser.indexedDB);
  const calls = new Set();
  const worker = {
    run: (task, input, onProgress = () => {}) =>
      new Promise((resolve, reject) => {
        calls.add(reject);
        const sent = structuredClone(input);
        const run = () => ((running = session), runTask(task, sent, onProgress));
        pause(task === 'openFile' ? input.name : task)
          .then(run)
          .then((output) => resolve(structuredClone(output)), reject);
      }),
    stop: () => calls.forEach((reject) => reject(new CancelledError())),
  };
  const importPhoto = async (file, name) => {
    await pause(name);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const size = { width: 60, height: 40 };
    return { id: newId(), bytes, photo: { format: 'jpeg', size, small: bytes } };
  };
  const database = new Database(() => {});
  const usualPrinter = { 'print.paper': paper };
  const session = new Session({
    database,
    slots: browser.slots,
    worker,
    usualPrinter,
    importPhoto,
  });
  const work = new Work(session);
  await resume(session, () => {});

  const settled = async () => {
    await session.onceRead(session.now.shown);
    await session.store();
  };
  const taken = async (make) => {
    let file;
    await make((given) => (file = given));
    return file;
  };
  const tab = {
    browser,
    session,
    work,
    settled,
    deck: () => deckAt(session.now),
    listed: () => listedIn(session.now.summaries),
    /** On the deck in view and its words, unless it says otherwise. */
    async act(type, asked = {}, run) {
      await session.act({ type, id: session.now.shown, list: 'words', ...asked }, run);
      await settled();
    },
    choose: (product) => tab.act('choose', { product }),
    set: (key, value) => tab.act('setKey', { key, value }),
    type: (text, more) => tab.act('type', { text, ...more }),
    undo: () => tab.act('travel', { from: 'past' }),
    redo: () => tab.act('travel', { from: 'future' }),
    /** Does it to the row at that place. */
    inRow: (at, type, asked = {}) =>
      tab.act(type, { row: rowsOf(tab.deck(), asked.list)[at].id, ...asked }),
    /** `files` are names with their contents. */
    async open(files, asked) {
      const given = Object.entries(files).map(([name, contents]) => fileOf(name, contents));
      await openFiles(work, session.now.shown, given, asked);
      await settled();
    },
    /** The cells that aren't empty. */
    rows: (list) =>
      rowsOf(tab.deck(), list)?.map(({ id: _id, skipped: _skipped, ...cells }) =>
        Object.fromEntries(Object.entries(cells).filter(([, text]) => text)),
      ),
    preview: () =>
      worker.run('preview', {
        job: { ...session.jobOf(tab.deck()), start: startIn(session.now) },
        revision: 0,
      }),
    make: (kind = 'download') => taken((give) => makeFile(work, kind, { give, ask() {} })),
    backUp: () => taken((give) => backUp(work, give)),
  };
  await settled();
  return tab;
}
