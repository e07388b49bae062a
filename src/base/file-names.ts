export const PICTURE_FILE =
  /\.(jpe?g?|jfif|pjpeg|png|webp|svg|gif|heic|heif|avif|bmp|tiff?|[ew]mf)$/i;
export const FONT_FILE = /\.(ttf|otf|ttc|woff2?)$/i;
export const ZIP_FILE = /\.zip$/i;
/** A zip that has this in it is a backup of the page's decks. */
export const BACKUP_INDEX = 'letterdeck-backup.json';

/** A file's name without its folders, parted before the last dot. Either kind of slash will do. */
export function nameParts(file: string): { stem: string; extension: string } {
  const name = file.split(/[\\/]/).findLast(Boolean) ?? '';
  const dot = name.lastIndexOf('.');
  if (dot <= 0) return { stem: name, extension: '' };
  return { stem: name.slice(0, dot), extension: name.slice(dot).toLowerCase() };
}

/** A deck written on Windows must open anywhere. */
export function withSlashes(path: string): string {
  return path.replaceAll('\\', '/');
}

/** Of a path inside a zip, with its last slash. It is empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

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
