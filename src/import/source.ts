// Parses a file into a grid or a tree, and reads that. Each part is loaded only when needed, to keep
// start-up quick.
import { nameParts } from '../base/file-names.js';
import { Findings, Refusal, type Finding } from '../base/findings.js';
import type { Place } from '../base/place.js';
import { checkFileSize } from './bounds.js';
import type { Contents } from './contents.js';
import { noteUnused, type TableOptions } from './options.js';
import { decode } from './parse/decode.js';
import type { Grid } from './parse/grid.js';
import { treeOf, type Tree } from './parse/tree.js';
import { readTree } from './tree/deck.js';

const LETTERS_KEY = /^[ \t]*["']?letters["']?[ \t]*:/m;
const ALPHABET_KEY = /^alphabet: +["']?[a-z]{2}(-[A-Z]{2})?["']?\s*(#.*)?$/m;
/** Items that only YAML has: a map, a list, quotes or a comment. A plain "- cat" is a bullet. */
const YAML_ITEM =
  /^- ([{"']|\[(?![ xX]\] |.*\]\(|\[)|\w+: *([-\d{]|$)|(letter|word|tile|char\w*): |.* # )/m;
const TWO_ITEMS = /^([-*+]) .*\n\1 |^1\. .*\n2\. /m;
const TABLE_RULE = /^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ *\| *:?-+:? *\| *$/m;

export type Read = (options: TableOptions, findings: Findings) => Promise<Contents>;

/**
 * `source` is a file's bytes, its text, or the data itself. It can be read again with other options,
 * and is parsed again only where they call for it. `deckKeys` tell a deck from a bare map of letters.
 */
export function readerOf(source: unknown, fileName: string, deckKeys: readonly string[]): Read {
  const file = { source: fileName };
  const parsings = new Map<string, { parsed: Grid | Tree; notes: readonly Finding[] }>();
  const refusals = new Map<string, Refusal>();
  const parseOnce = async (options: TableOptions) => {
    const { encoding, sheet, split } = options;
    const way = JSON.stringify([sheet, (split === 'lines' || split === 'commas') && split]);
    // What stops the parser in one code page, such as a limit, stops it in all of them.
    const refusal = refusals.get(way);
    if (refusal) throw refusal;
    try {
      const own = new Findings();
      const parsing = parsings.get(way + encoding) ?? {
        parsed: await parse(source, fileName, options, own),
        notes: own.notes,
      };
      parsings.set(way + encoding, parsing);
      return parsing;
    } catch (error) {
      if (error instanceof Refusal) refusals.set(way, error);
      throw error;
    }
  };
  return async (options, findings) => {
    const { parsed, notes } = await parseOnce(options);
    findings.notes.push(...notes);
    if ('kind' in parsed) return readTree(parsed, file, options, deckKeys, findings);
    const { readTable } = await import('./table/index.js');
    return {
      settings: {},
      rows: readTable(parsed, options, findings),
      locate: (path) => (path[0] === 'letters' ? file : { ...file, path: path.slice(0, 1) }),
    };
  };
}

async function parse(
  source: unknown,
  fileName: string,
  options: TableOptions,
  findings: Findings,
): Promise<Grid | Tree> {
  const file = { source: fileName };
  if (!(source instanceof Uint8Array) || isZip(source))
    noteUnused(['encoding'], options, file, findings);
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) return treeOf(source, file);
  checkFileSize(
    (typeof source === 'string' ? new TextEncoder().encode(source) : source).length,
    file,
  );
  if (typeof source !== 'string' && isZip(source)) {
    const { parseWorkbook } = await import('./parse/xlsx/index.js');
    return parseWorkbook(source, file, options, findings);
  }

  const text = unfenced(await decode(source, file, options, findings), file, findings);
  const format = formatOf(fileName, text);
  if (format === 'json') return (await import('./parse/json.js')).parseTree(text, file);
  if (format === 'yaml') return (await import('./parse/yaml.js')).parseTree(text, file);
  noteUnused(['sheet'], options, file, findings);
  const page =
    format === 'markdown' &&
    (await import('./parse/markdown.js')).parseMarkdown(text, file, findings);
  return (
    page || (await import('./parse/delimited.js')).parseDelimited(text, file, options, findings)
  );
}

/** Text copied from a chat or a web page may keep its ``` lines. They are emptied, not removed. */
function unfenced(text: string, file: Place, findings: Findings): string {
  if (!text.trimStart().startsWith('```') || !text.trimEnd().endsWith('```')) return text;
  findings.note(file, 'skipped the ``` lines round the text');
  return text.replace(/^```\w*[ \t]*$/gm, '');
}

function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

function formatOf(fileName: string, text: string): 'yaml' | 'json' | 'markdown' | 'delimited' {
  const { extension } = nameParts(fileName);
  if (extension === '.yaml' || extension === '.yml') return 'yaml';
  if (extension === '.json' || extension === '.jsonc') return 'json';
  const start = text.slice(0, 100_000).replace(/^\s*\n/gm, '');
  if (extension === '.csv' || extension === '.tsv') return 'delimited';
  if (/^\s*(\/\/.*\s*|\/\*[^*]*\*\/\s*)?(\{\s*["/]|\[\s*["{[])/.test(start)) return 'json';
  if (LETTERS_KEY.test(start) || ALPHABET_KEY.test(start)) return 'yaml';
  if (extension === '.md' || extension === '.markdown' || TABLE_RULE.test(start)) return 'markdown';
  if (
    /^(#.*\n)*(---\n(#.*\n)*)?- /.test(start)
      ? YAML_ITEM.test(start)
      : /^(#.*\n)*(---\n|\{\s*\w+:)/.test(start)
  )
    return 'yaml';
  return /^#+ /m.test(start) && TWO_ITEMS.test(start) ? 'markdown' : 'delimited';
}
