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
