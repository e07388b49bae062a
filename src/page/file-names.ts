import { nameParts } from '../base/file-names.js';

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
