// Reads data of any shape into what an editor can show.
import { isRecord } from '../../base/objects.js';

/** A file may write a text such as 12 without quotes. */
export function isText(value: unknown): value is string | number {
  return typeof value === 'string' || typeof value === 'number';
}

/** Gives nothing unless `data` holds only texts, under some of `names`. */
export function textsIn(
  data: unknown,
  names: readonly string[],
): Record<string, string> | undefined {
  if (!isRecord(data)) return undefined;
  const texts = Object.entries(data).flatMap(([name, value]) =>
    names.includes(name) && isText(value) ? [[name, String(value)] as const] : [],
  );
  return texts.length === Object.keys(data).length ? Object.fromEntries(texts) : undefined;
}

export function ifAllRead<Item>(items: (Item | undefined)[]): Item[] | undefined {
  return items.every((item) => item !== undefined) ? items : undefined;
}
