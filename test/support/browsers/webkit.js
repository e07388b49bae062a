// WebKitGTK, as a tab that common.js describes. It has no headless mode, so it is given a screen.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  PATIENCE,
  WINDOW,
  downloadTo,
  environmentIn,
  evaluator,
  makeHome,
  onPath,
  removeHome,
  waitFor,
} from './common.js';

/** WebDriver's codes for the keys that have names. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  '\n': '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

export async function start() {
  if (!['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => onPath(name)))
    throw new Error(
      'Install WebKitWebDriver and Xvfb: on Debian, webkit2gtk-driver, xvfb and xauth.',
    );
  const port = await freePort();
  const home = makeHome();
  const downloads = join(home, 'downloads');
  mkdirSync(downloads);
  mkdirSync(join(home, '.config'));
  writeFileSync(join(home, '.config/user-dirs.dirs'), 'XDG_DOWNLOAD_DIR="$HOME/downloads"\n');
  const command = `xvfb-run -a -s '-screen 0 1600x1000x24' WebKitWebDriver --port=${port} --host=127.0.0.1`;
  // The shell ends its own group when its input closes, as that does even if a test is killed.
  const driver = spawn('sh', ['-c', `${command} & read -r _; kill 0`], {
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
    env: {
      ...environmentIn(home),
      // A message bus would start outside that group.
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
      // That screen has no graphics card, and to stand in for one takes a third of WebKit's time.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      WEBKIT_DISABLE_DMABUF_RENDERER: '1',
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
  });
  // Its output closes only once all that share it have ended.
  const ended = once(driver.stdout.resume(), 'close');
  const close = async () => {
    driver.stdin.end();
    await ended;
    removeHome(home);
  };
  try {
    const address = `http://127.0.0.1:${port}`;
    await waitFor('WebKitWebDriver', () => request(`${address}/status`).catch(() => false));
    const { sessionId } = await request(`${address}/session`, { capabilities: {} });
    const send = (path, ...rest) => request(`${address}/session/${sessionId}/${path}`, ...rest);
    return { ...(await tabOf({ send, downloads }, await send('window'))), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(url, body, method = body ? 'POST' : 'GET') {
  const signal = AbortSignal.timeout(2 * PATIENCE);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
  return value;
}

async function tabOf(browser, handle) {
  /** WebDriver speaks to one tab at a time. */
  const send = async (...command) => {
    if (browser.current !== handle) await browser.send('window', { handle });
    browser.current = handle;
    return browser.send(...command);
  };
  const evaluate = evaluator((code) =>
    send('execute/sync', { script: `return ${code}`, args: [] }),
  );
  const element = async (value) =>
    `element/${Object.values(await send('element', { using: 'css selector', value }))[0]}`;
  const strokes = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
  const chord = (keys) => [...strokes('keyDown', keys), ...strokes('keyUp', keys.toReversed())];
  await send('window/rect', WINDOW);
  return {
    goto: (url) => send('url', { url }),
    reload: () => send('refresh', {}),
    evaluate,
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    // WebKitGTK leaves Control+z to its host: the page hears the keys, but no typing is undone.
    async keys(selector, text) {
      await evaluate((one) => document.querySelector(one).focus(), selector);
      const actions = Array.isArray(text)
        ? chord(text)
        : Array.from(text).flatMap((key) => chord([key]));
      await send('actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    async setFiles(selector, paths) {
      await send(`${await element(selector)}/value`, { text: paths.join('\n') });
    },
    download: (action) => downloadTo(browser.downloads, action),
    screenshot: async (path) => writeFileSync(path, await send('screenshot'), 'base64'),
    async newTab(url) {
      const tab = await tabOf(browser, (await send('window/new', { type: 'window' })).handle);
      await tab.goto(url);
      return tab;
    },
    async openedTab(action) {
      const earlier = await send('window/handles');
      await action();
      const isNew = (one) => !earlier.includes(one);
      return tabOf(
        browser,
        await waitFor('a new tab', async () => (await send('window/handles')).find(isNew)),
      );
    },
    tabCount: async () => (await browser.send('window/handles')).length,
    close: () => send('window', undefined, 'DELETE'),
  };
}
