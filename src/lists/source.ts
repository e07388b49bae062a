// Parses a file into tables or a tree, and reads that. Each part is loaded only when needed, to keep
// start-up quick.
import type { Diagnostics } from '../base/diagnostics.js';
import { nameParts } from '../base/file-names.js';
import { checkFileSize } from '../base/limits.js';
import { memoize } from '../base/memoize.js';
import type { Contents } from './contents.js';
import { warnOfUnused, type TableOptions } from './options.js';
import { decode, isWorkbook } from './parse/decode.js';
import type { Table } from './parse/grid.js';
import { treeOf, type Tree } from './parse/tree.js';
import { readTree } from './tree/deck.js';

const LETTERS_KEY = /^[ \t]*["']?letters["']?[ \t]*:/m;
const ALPHABET_KEY = /^alphabet: +["']?[a-z]{2}(-[A-Z]{2})?["']?\s*(#.*)?$/m;
/** Items that only YAML has: a map, a list, quotes or a comment. A plain "- cat" is a bullet. */
const YAML_ITEM =
  /^- ([{"']|\[(?![ xX]\] |.*\]\(|\[)|\w+: *([-\d{]|$)|(letter|word|tile|char\w*): |.* # )/m;
const TABLE_RULE = /^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ *\| *:?-+:? *\| *$/m;

export type Read = (options: TableOptions, diagnostics: Diagnostics) => Promise<Contents>;

/**
 * `source` is a file's bytes, its text, or the data itself. It can be read again with other options,
 * and is parsed only once. `deckKeys` tell a deck from a bare map of letters.
 */
export function readerOf(source: unknown, fileName: string, deckKeys: readonly string[]): Read {
  const file = { source: fileName };
  const parsedIn = memoize((encoding?: string) => parse(source, fileName, encoding));
  return async (options, diagnostics) => {
    if (!(source instanceof Uint8Array) || isWorkbook(source))
      warnOfUnused(['encoding'], options, file, diagnostics);
    const parsed = await parsedIn(options.encoding);
    if ('kind' in parsed) return readTree(parsed, file, options, deckKeys, diagnostics);
    const { readTables } = await import('./table/index.js');
    return {
      settings: {},
      rows: readTables(parsed, file, options, diagnostics),
      locate: (path) => (path[0] === 'letters' ? file : { ...file, path: path.slice(0, 1) }),
    };
  };
}

async function parse(source: unknown, name: string, encoding?: string): Promise<Table[] | Tree> {
  const file = { source: name };
  const isText = typeof source === 'string';
  if (!isText && !(source instanceof Uint8Array)) return treeOf(source, file);
  checkFileSize((isText ? new TextEncoder().encode(source) : source).length, file);
  if (!isText && isWorkbook(source))
    return (await import('./parse/xlsx/index.js')).parseWorkbook(source, file);

  const text = stripCodeFence(await decode(source, file, encoding));
  const format = formatOf(name, text);
  if (format === 'json') return (await import('./parse/json.js')).parseTree(text, file);
  if (format === 'yaml') return (await import('./parse/yaml.js')).parseTree(text, file);
  if (format === 'markdown') return (await import('./parse/markdown.js')).parseMarkdown(text, file);
  return [(await import('./parse/delimited.js')).parseDelimited(text, file, format)];
}

/** Text copied from a chat or a web page may keep its ``` lines. They are emptied, not removed. */
function stripCodeFence(text: string): string {
  const isFenced = text.trimStart().startsWith('```') && text.trimEnd().endsWith('```');
  return isFenced ? text.replace(/^```\w*[ \t]*$/gm, '') : text;
}

function formatOf(fileName: string, text: string): 'yaml' | 'json' | 'markdown' | 'csv' | 'typed' {
  const { extension } = nameParts(fileName);
  if (extension === '.yaml' || extension === '.yml') return 'yaml';
  if (extension === '.json' || extension === '.jsonc') return 'json';
  if (extension === '.csv' || extension === '.tsv') return 'csv';
  const start = text.slice(0, 100_000).replace(/^\s*\n/gm, '');
  if (/^\s*(\/\/.*\s*|\/\*[^*]*\*\/\s*)?(\{\s*["/]|\[\s*["{[])/.test(start)) return 'json';
  if (LETTERS_KEY.test(start) || ALPHABET_KEY.test(start)) return 'yaml';
  if (extension === '.md' || extension === '.markdown' || TABLE_RULE.test(start)) return 'markdown';
  const isList = /^(#.*\n)*(---\n(#.*\n)*)?- /.test(start);
  const isYaml = isList ? YAML_ITEM.test(start) : /^(#.*\n)*(---\n|\{\s*\w+:)/.test(start);
  return isYaml ? 'yaml' : 'typed';
}
