// The page's parts, from the end of the one file or from the site.
import { lazy } from '../../base/memoize.js';
import { partWith } from '../parts.js';
import { Download } from '../site/download.js';
import { embeddedPart, partList } from './embedded.js';

export const isSite = document.querySelector('link[rel=manifest]') !== null;

/** The one file has none. */
export const downloads = lazy(() => (isSite ? partList().map((part) => new Download(part)) : []));
export const downloadOf = (file?: string) => downloads().find(({ part }) => part.file === file);

export async function partBytes(file: string): Promise<Uint8Array | undefined> {
  const download = downloadOf(file);
  if (!download) return embeddedPart(file);
  void download.attempt();
  return new Uint8Array(await (await download.blob).arrayBuffer());
}

/** Whether a file can be had with no request. It follows a signal. */
export function isAtHand(path: string): boolean {
  return (downloadOf(partWith(partList(), path)?.file)?.state.value ?? 'held') === 'held';
}
