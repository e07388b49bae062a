// The site as the command writes it, served from a folder of its origin, as on GitHub Pages.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { folderWith } from './cli.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.png': 'image/png' };

/** Files in the site's `folder` that need its parts, and their titles. */
export const DECKS = { 'japanese.yaml': 'ことば', 'bingo.yaml': 'Pictured bingo' };
const FILES = {
  'japanese.yaml': 'name: ことば\npieces: [cards]\nletters: [ねこ, 図書館]',
  'bingo.yaml':
    'name: Pictured bingo\npieces: [bingo]\nplayers: 4\nfindPictures: true\n' +
    'letters: sun frog bus cake fish tent drum duck ship moon ring snail',
};

export async function serveSite() {
  const folder = folderWith(FILES);
  expect(folder.run('page --site www/cards').status).toBe(0);
  const requests = [];
  let held, dropped;
  const server = createServer(async ({ url }, response) => {
    requests.push(url);
    if (held?.pattern.test(url)) await held.until;
    const path = folder.path(`www${url.replace(/\/$/, '/index.html')}`);
    const headers = { 'content-type': TYPES[extname(path)] ?? '', 'cache-control': 'max-age=600' };
    if (dropped?.test(url)) response.destroy();
    else if (existsSync(path)) response.writeHead(200, headers).end(readFileSync(path));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return {
    folder,
    origin,
    address: `${origin}/cards/`,
    stop,
    requests,
    /** Those that have been asked for, in order. */
    parts: () => requests.flatMap((url) => /-(\w+)-\w+\.bin$/.exec(url)?.[1] ?? []),
    pathOf: (part) => folder.files().find((file) => file.includes(`-${part}-`)),
    /** Answers such requests only once what it gives is called. */
    hold(pattern) {
      let release;
      held = { pattern, until: new Promise((resolve) => (release = resolve)) };
      return release;
    },
    drop: (pattern) => void (dropped = pattern),
  };
}
