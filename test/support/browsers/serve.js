// Serves the built page as a site would, and notes every path that a browser asks for.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { PAGE_FILE } from '../chromium.js';

const PATH = '/letterdeck.html';

export async function serve(file = PAGE_FILE) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    if (url !== PATH) response.writeHead(404).end();
    else response.writeHead(200, { 'content-type': 'text/html' }).end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${server.address().port}${PATH}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
