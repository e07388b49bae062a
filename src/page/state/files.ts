// The photos and fonts that are in memory. A deck names each by its id.
import { signal } from '@preact/signals';
import { checkFileSize } from '../../base/limits.js';
import type { FileRequest, NamedBytes } from '../messages.js';
import type { StoredFile } from '../model/deck.js';
import { redraw, withBitmap } from '../photos/draw.js';
import { readFile } from '../store/database.js';
import { lateFile } from './embedded.js';

export const files = signal<ReadonlyMap<string, StoredFile>>(new Map());

/** They are stored with the first deck that names them. */
export function holdFiles(more: readonly StoredFile[]): void {
  if (more.length > 0)
    files.value = new Map([...files.value, ...more.map((file) => [file.id, file] as const)]);
}

export async function loadFiles(ids: readonly string[]): Promise<void> {
  const found = await Promise.all(ids.filter((id) => !files.value.has(id)).map(readFile));
  holdFiles(found.flatMap((file) => file ?? []));
}

export async function listBytes(file: File): Promise<NamedBytes> {
  checkFileSize(file.size, { source: file.name });
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** What a worker asked for. */
export async function fileBytes(request: FileRequest): Promise<Uint8Array | undefined> {
  if ('latePath' in request) return lateFile(request.latePath);
  const { fileId, size } = request;
  const file = files.value.get(fileId);
  if (!file || !size) return file?.bytes;
  if (size === 'small') return file.photo?.small;
  return withBitmap(new Blob([file.bytes]), (bitmap) => redraw(bitmap, size, 'jpeg'));
}
