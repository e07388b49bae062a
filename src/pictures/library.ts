// The built-in pictures, as scripts/pictures.js writes them. Each is unpacked when it is first used.
import svgpath from 'svgpath';
import { lazy, memoize } from '../base/memoize.js';
import type { Emoji } from '../base/picture.js';

type Entry = readonly [name: string, id: string, paints: number, outlines: number, title?: string];
type Paints = readonly Omit<Emoji['shapes'][number], 'data'>[];

export interface NamedPicture {
  /** What our lists know it by: its emoji, or for one of our own, which has none, its file's name. */
  readonly id: string;
  /** Empty if it has none. */
  readonly emoji: string;
  /** As a deck may write it. */
  readonly name: string;
}

type Pairs = readonly (readonly [word: string, id: string])[];

/** data/picture-words.yaml says what each part is. */
export interface WordList extends Record<'nouns' | 'verbs' | 'others' | 'searchOnly', Pairs> {
  readonly doubtful: readonly string[];
  readonly twoMeanings: Record<'ofThings' | 'orAnother', readonly string[]>;
  /** A word's id is empty where the topic leaves it with none. */
  readonly topics: readonly { readonly signs: readonly string[]; readonly meanings: Pairs }[];
}

const LINES = { index: 0, words: 1, keywords: 2, lookAlikes: 3 };
const NEW_LINE = 10;
const SKIN_TONE = /\p{Emoji_Modifier}/u;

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
    this.#entries = this.#read<Entry[]>(LINES.index);
    for (const entry of this.#entries) this.#byKey.set(entry[0], entry).set(entry[1], entry);
  }

  /** By its id or its emoji, or by a name such as "red apple", "Red-Apple" or ":red_apple:". */
  find(written: string): Emoji | undefined {
    const entry = this.#entryFor(written);
    return entry && this.#unpacked(entry);
  }

  /** As `find`, but gives what it is called. */
  named(written: string): NamedPicture | undefined {
    const entry = this.#entryFor(written);
    return entry && namedFrom(entry);
  }

  /** All but the other skin tones. */
  all(): NamedPicture[] {
    return this.#entries.filter(([, id]) => !SKIN_TONE.test(id)).map(namedFrom);
  }

  wordList(): WordList {
    return this.#read(LINES.words);
  }

  /** By id, each as plain words with spaces between. */
  keywords(): Record<string, string> {
    return this.#read(LINES.keywords);
  }

  #entryFor(written: string): Entry | undefined {
    const name = nameFor(written);
    return (
      this.#byKey.get(written.replaceAll('\ufe0f', '')) ??
      this.#byKey.get(name.startsWith('flag-') ? name.replace(/-(of|the|and)(?=-)/g, '') : name)
    );
  }

  /** For each picture in data/look-alikes.yaml, the first of its line. */
  readonly #lookAlikes = lazy(() => {
    const { inColour, inOutline } = this.#read<Record<'inColour' | 'inOutline', string[]>>(
      LINES.lookAlikes,
    );
    const firsts = (lines: string[]) =>
      new Map(
        lines.map((line) => line.split(' ')).flatMap((all) => all.map((one) => [one, all[0]])),
      );
    return { inColour: firsts(inColour), inOutline: firsts(inOutline) };
  });

  readonly #unpacked = memoize(([, id, paints, outlines]: Entry): Emoji => {
    const paths = this.#read<string[]>(outlines);
    const { inColour, inOutline } = this.#lookAlikes();
    const untoned = id.split(SKIN_TONE).join('');
    return {
      kind: 'emoji',
      look: inColour.get(id) ?? id,
      outlineLook: inOutline.get(untoned) ?? untoned,
      shapes: this.#read<Paints>(paints).map((paint, at) => ({
        ...paint,
        // pdfkit draws some arcs and shorthand curves wrongly.
        data: svgpath(paths[at] ?? '')
          .abs()
          .unarc()
          .unshort()
          // Engines differ in the last bit of a sine, which must not tip a half one way or the other.
          .round(7)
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

function namedFrom([name, id, , , title]: Entry): NamedPicture {
  return { id, emoji: id === name ? '' : inFull(id), name: title ?? name.replaceAll('-', ' ') };
}

/** The library leaves out the mark that has a sign such as ❤ shown as an emoji. */
function inFull(emoji: string): string {
  return emoji.replace(/(?!\p{Emoji_Presentation})\p{Emoji}(?!\p{Emoji_Modifier})/gu, '$&\ufe0f');
}

/** In small letters with no accents, and with hyphens between its words. */
export function nameFor(written: string): string {
  const plain = written
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '');
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}
