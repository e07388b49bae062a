// A worker's end of its talk with the page.
import type { FileRequest, FromWorker } from '../messages.js';

const waiting = new Map<number, (bytes: Uint8Array | undefined) => void>();
let lastId = 0;

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker has none
export const send = (message: FromWorker) => postMessage(message);

export async function askForFile(request: FileRequest): Promise<Uint8Array> {
  const bytes = await new Promise<Uint8Array | undefined>((resolve) => {
    waiting.set(++lastId, resolve);
    send({ id: lastId, ...request });
  });
  if (!bytes)
    throw new Error(
      'svg' in request
        ? "this browser couldn't draw a sheet"
        : "a photo or a font couldn't be read",
    );
  return bytes;
}

export function receiveFile(id: number, bytes: Uint8Array | undefined): void {
  waiting.get(id)?.(bytes);
  waiting.delete(id);
}
