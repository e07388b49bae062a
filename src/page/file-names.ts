import { withSlashes } from '../base/file-names.js';

/** A path that stays in its folder wherever it is unpacked, and that any disk can hold. */
export function safePath(written: string): string {
  const steps = withSlashes(written.normalize('NFC'))
    .split('/')
    .map((step) =>
      step
        .replace(/[\p{Cc}<>:"|?*]/gu, '-')
        .replace(/\s+/g, ' ')
        .trim(),
    )
    .filter((step) => /[^.]/.test(step));
  return steps.join('/') || 'file';
}

/** Files that are dropped on a page have lost their folders, so their names alone will do. */
export function nameAmong(names: Iterable<string>, written: string): string | undefined {
  const known = [...names];
  const path = safePath(written);
  return [path, path.split('/').at(-1)].find((one) => known.some((name) => name === one));
}
