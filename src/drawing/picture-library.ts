// The built-in pictures, as scripts/pictures.js writes them. Each is unpacked when it is first used.
import svgpath from 'svgpath';
import { formatList, nearestMatch } from '../base/format.js';
import { lazy, memoize } from '../base/memoize.js';
import type { Emoji } from '../base/picture.js';

type Entry = readonly [name: string, emoji: string, paints: number, outlines: number];
type Paints = readonly Omit<Emoji['shapes'][number], 'data'>[];

const NEW_LINE = 10;
const SKIN_TONE = /\p{Emoji_Modifier}/u;
const SUGGESTIONS = 3;

export class PictureLibrary {
  readonly #lines: Uint8Array[] = [];
  readonly #entries: readonly Entry[];
  readonly #byKey = new Map<string, Entry>();

  constructor(bytes: Uint8Array) {
    for (let start = 0; start < bytes.length;) {
      const found = bytes.indexOf(NEW_LINE, start);
      const end = found < 0 ? bytes.length : found;
      this.#lines.push(bytes.subarray(start, end));
      start = end + 1;
    }
    this.#entries = this.#read<Entry[]>(0);
    for (const entry of this.#entries) this.#byKey.set(entry[0], entry).set(entry[1], entry);
  }

  /** By its emoji, or by a name such as "red apple", "Red-Apple" or ":red_apple:". */
  find(written: string): Emoji | undefined {
    const entry =
      this.#byKey.get(written.replaceAll('\ufe0f', '')) ?? this.#byKey.get(nameFor(written));
    return entry && this.#unpacked(entry);
  }

  /** Names that have all of its words, the shortest first; or else one that it may be a slip for. */
  nearest(written: string): string | undefined {
    const typed = nameFor(written);
    if (!typed || typed.length > 60) return undefined;
    const { names, words } = this.#vocabulary();
    const having = (parts: readonly (string | undefined)[]) =>
      names.filter((name) => parts.every((part) => `-${name}-`.includes(`-${part}-`)));
    const parts = typed.split('-');
    let found = having(parts);
    if (found.length === 0) found = [nearestMatch(typed, names) ?? []].flat();
    if (found.length === 0)
      found = having(parts.slice(-1).map((part) => nearestMatch(part, words)));
    const shown = found.slice(0, SUGGESTIONS).map((name) => `"${name.replaceAll('-', ' ')}"`);
    return formatList(shown, 'or') || undefined;
  }

  /** Every name with words that start as those typed do. Whole words come first. */
  search(written: string): string[] {
    const parts = nameFor(written).split('-').filter(Boolean);
    const { names } = this.#vocabulary();
    const having = (end: string) =>
      names.filter((name) => parts.every((part) => `-${name}-`.includes(`-${part}${end}`)));
    return parts.length > 0 ? [...new Set([...having('-'), ...having('')])] : [];
  }

  readonly #vocabulary = lazy<{ names: string[]; words: string[] }>(() => {
    const names = this.#entries.flatMap(([name, emoji]) => (SKIN_TONE.test(emoji) ? [] : name));
    names.sort((a, b) => a.length - b.length);
    return { names, words: [...new Set(names.flatMap((name) => name.split('-')))] };
  });

  readonly #unpacked = memoize(([, , paints, outlines]: Entry): Emoji => {
    const paths = this.#read<string[]>(outlines);
    return {
      kind: 'emoji',
      shapes: this.#read<Paints>(paints).map((paint, at) => ({
        ...paint,
        // pdfkit draws some arcs and shorthand curves wrongly.
        data: svgpath(paths[at] ?? '')
          .abs()
          .unarc()
          .unshort()
          .round(3)
          .toString(),
      })),
    };
  });

  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- the build wrote the file
  #read<Line>(line: number): Line {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- as above
    return JSON.parse(new TextDecoder().decode(this.#lines[line])) as Line;
  }
}

function nameFor(written: string): string {
  const plain = written
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}
