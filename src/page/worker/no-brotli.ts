// Stands in for fontkit's WOFF2 unpacker, which is slow to start. Such fonts are refused unopened.
export function decompress(): never {
  throw new Error('WOFF2 is not supported');
}
