// The files that the page carries, as scripts/parts.js packs them: deflated, and in base 64.
import { inflateSync } from 'fflate';

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function unpack(text: string): Uint8Array<ArrayBuffer> {
  return inflateSync(fromBase64(text));
}

/** The browser's own is several times quicker on a large file, for whatever can wait. */
export async function inflate(bytes: Uint8Array): Promise<Uint8Array<ArrayBuffer>> {
  const packed = new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  });
  const stream = packed.pipeThrough(new DecompressionStream('deflate-raw'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
