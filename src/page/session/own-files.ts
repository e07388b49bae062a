// Takes in a person's photos and fonts.
import { FONT_FILE, PICTURE_FILE, safePath } from '../../base/file-names.js';
import { checkFontBytes } from '../../base/limits.js';
import type { PackedFile } from '../../base/world.js';
import { newId } from '../model/deck.js';
import type { NamedFile } from '../model/own-files.js';
import type { Host } from './host.js';

export const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

export function isOwnFile({ name, type }: File): boolean {
  return PICTURE_FILE.test(name) || type.startsWith('image/') || FONT_FILE.test(name);
}

export async function importFiles(host: Host, given: readonly File[], signal: AbortSignal) {
  const named: NamedFile[] = [];
  for (const file of given) {
    signal.throwIfAborted();
    const name = safePath(file.name);
    if (FONT_FILE.test(name)) {
      checkFontBytes(file.size, file.name);
      named.push({ name, file: { id: newId(), bytes: await bytesOf(file) } });
    } else {
      // A picture whose name has no extension would be taken for a built-in one.
      const whole = PICTURE_FILE.test(name) ? name : `${name}.jpg`;
      named.push({ name: whole, file: await host.importPhoto(file, file.name) });
    }
  }
  return named;
}

/** The pictures inside a workbook or a document. One that can't be used is a fault only if a row has it. */
export async function importPacked(
  host: Host,
  pictures: [string, PackedFile][],
  signal: AbortSignal,
) {
  const named: NamedFile[] = [];
  for (const [name, { bytes, framing }] of pictures) {
    signal.throwIfAborted();
    const file = await host.importPhoto(new Blob([bytes]), name, framing).catch(() => undefined);
    if (file) named.push({ name, file });
  }
  return named;
}
