import { nameParts, withSlashes } from '../base/file-names.js';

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

/** Files that are dropped on a page have lost their folders, and most disks ignore a name's case. */
export function nameAmong(names: Iterable<string>, written: string): string | undefined {
  const known = [...names];
  if (known.length === 0) return undefined;
  const path = safePath(written);
  const like = (one = '') => known.find((name) => name.toLowerCase() === one.toLowerCase());
  return known.includes(path) ? path : (like(path) ?? like(path.split('/').at(-1)));
}

export function withExtension(path: string, extension: string, after = ''): string {
  return path.slice(0, path.length - nameParts(path).extension.length) + after + extension;
}

/** `wanted`, or such as `image (2).jpg` if that is taken. */
export function unusedName(names: Iterable<string>, wanted: string): string {
  const taken = new Set([...names].map((name) => name.toLowerCase()));
  let name = wanted;
  for (let copy = 2; taken.has(name.toLowerCase()); copy++)
    name = withExtension(wanted, nameParts(wanted).extension, ` (${copy})`);
  return name;
}
