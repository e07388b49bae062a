export function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1 and loses Œ and Š.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
