// Serves a folder as a slow phone connection brings it. A browser's own throttling misses its workers' requests.
import { once } from 'node:events';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

/** 1.6 Mbit/s, for all connections together. */
const BYTES_PER_MS = 200;
const LATENCY = 150;
const PACKET = 4000;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Each file by its address, packed beforehand so that packing isn't timed. */
export function gzipFolder(folder) {
  const names = readdirSync(folder, { recursive: true });
  return new Map(
    names
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, '/')}`, gzipSync(readFileSync(join(folder, name)))]),
  );
}

export async function serveSlowly(files) {
  let sent = 0;
  let freeAt = 0;

  async function send(body, response) {
    // Counted from when each packet was due, so that a late timer loses none of the budget.
    let due = performance.now();
    for (let at = 0; at < body.length; at += PACKET) {
      const packet = body.subarray(at, at + PACKET);
      due = freeAt = Math.max(freeAt, due) + packet.length / BYTES_PER_MS;
      await sleep(Math.max(0, due - performance.now()));
      if (response.destroyed) return;
      response.write(packet);
      sent += packet.length;
    }
    response.end();
  }

  const server = createServer(async ({ url, headers }, response) => {
    const path = url.replace(/\?.*/, '').replace(/\/$/, '/index.html');
    await sleep(LATENCY);
    if (!files.has(path)) return response.writeHead(404).end();
    // No file changes while it is served.
    if (headers['if-none-match']) return response.writeHead(304).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(path)] ?? 'application/octet-stream',
      'content-encoding': 'gzip',
      'cache-control': 'max-age=600',
      etag: '"1"',
    });
    return send(files.get(path), response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    bytesSent: () => sent,
    stop: () => server.close().closeAllConnections(),
  };
}
