// Parses a file into tables or a tree, and reads that. Each part is loaded only when needed, to keep
// start-up quick.
import { deckError, type Diagnostics } from '../base/diagnostics.js';
import { nameParts } from '../base/file-names.js';
import { checkFileSize } from '../base/limits.js';
import { lazy, memoize } from '../base/memoize.js';
import type { PackedFiles } from '../base/world.js';
import type { Contents } from './contents.js';
import { warnOfUnused, type Purpose, type TableOptions } from './options.js';
import { decode, isZip } from './parse/decode.js';
import type { Table } from './parse/grid.js';
import { treeOf, type Tree } from './parse/tree.js';
import { readTree } from './tree/deck.js';

const LETTERS_KEY = /^[ \t]*["']?letters["']?[ \t]*:/m;
const ALPHABET_KEY = /^alphabet: +["']?[a-z]{2}(-[A-Z]{2})?["']?\s*(#.*)?$/m;
const SUMS_KEY = /^sums: +["'[]*\d/m;
/** Items that only YAML has: a map, a list, quotes or a comment. A plain "- cat" is a bullet. */
const YAML_ITEM =
  /^- ([{"']|\[(?![ xX]\] |.*\]\(|\[)|\w+: *([-\d{]|$)|(letter|word|tile|char\w*): |.* # )/m;
const TABLE_RULE = /^ *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$|^ *\| *:?-+:? *\| *$/m;

type Format = 'yaml' | 'json' | 'markdown' | 'csv' | 'typed';

interface Parsed {
  readonly parsed: Table[] | Tree;
  readonly files?: PackedFiles;
  readonly hasEncoding?: boolean;
}

/**
 * `source` is a file's bytes, its text, or the data itself. It can be read again with other options,
 * and is parsed only once. `deckKeys` tell a deck from a bare map of letters.
 */
export function readerOf(
  source: unknown,
  fileName: string,
  deckKeys: readonly string[],
  purpose?: Purpose,
) {
  const file = { source: fileName };
  const parsedIn = memoize((encoding?: string) => parse(source, fileName, encoding));
  return async (options: TableOptions, diagnostics: Diagnostics): Promise<Contents> => {
    const { parsed, files, hasEncoding } = await parsedIn(options.encoding);
    if (!hasEncoding) warnOfUnused(['encoding'], options, file, diagnostics);
    if ('kind' in parsed)
      return { ...(await readTree(parsed, file, options, deckKeys, diagnostics, purpose)), files };
    const { readTables } = await import('./table/index.js');
    return {
      settings: {},
      rows: readTables(parsed, file, options, diagnostics, purpose),
      locate: (path) => (path[0] === 'letters' ? file : { ...file, path: path.slice(0, 1) }),
      files,
    };
  };
}

/** Of a file that can only be YAML or JSON, or of the data itself. */
export async function treeIn(source: unknown, name: string): Promise<Tree> {
  const isJson = /^\.jsonc?$/.test(nameParts(name).extension);
  const { parsed } = await parse(source, name, undefined, isJson ? 'json' : 'yaml');
  if ('kind' in parsed) return parsed;
  throw deckError(
    'file-type',
    { source: name },
    'this is a list, and no design',
    'name a YAML or JSON file',
  );
}

async function parse(
  source: unknown,
  name: string,
  encoding?: string,
  format?: Format,
): Promise<Parsed> {
  const file = { source: name };
  const isText = typeof source === 'string';
  if (!isText && !(source instanceof Uint8Array)) return { parsed: treeOf(source, file) };
  if (!isText && isZip(source)) return parseZip(source, name, encoding);
  checkFileSize((isText ? new TextEncoder().encode(source) : source).length, file);
  return { parsed: await parseText(source, name, encoding, format), hasEncoding: !isText };
}

/** An office file, or else a deck that was saved with its photos. */
async function parseZip(zip: Uint8Array, name: string, encoding?: string): Promise<Parsed> {
  const file = { source: name };
  const { notOneList, openArchive } = await import('./parse/archive.js');
  const { isOfficeFile, parseOfficeFile } = await import('./parse/office/index.js');
  const archive = openArchive(zip, file);
  if (isOfficeFile(archive)) {
    checkFileSize(zip.length, file);
    return parseOfficeFile(archive, file);
  }
  const { list, bytes, files } = archive.savedDeck();
  if (!bytes) throw notOneList('no list', file);
  if (isZip(bytes) && !isOfficeFile(openArchive(bytes, file)))
    throw deckError('file-type', file, 'this zip has another in it', 'unpack it');
  const beside = files.map((one) => [one.name, one] as const);
  const inner = await parse(bytes, `${name}/${list}`, encoding);
  return { ...inner, files: lazy(() => new Map([...beside, ...(inner.files?.() ?? [])])) };
}

async function parseText(
  source: string | Uint8Array,
  name: string,
  encoding?: string,
  known?: Format,
) {
  const file = { source: name };
  const text = stripCodeFence(await decode(source, file, encoding));
  const format = known ?? formatOf(name, text);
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

function formatOf(fileName: string, text: string): Format {
  const { extension } = nameParts(fileName);
  if (extension === '.yaml' || extension === '.yml') return 'yaml';
  if (extension === '.json' || extension === '.jsonc') return 'json';
  if (extension === '.csv' || extension === '.tsv') return 'csv';
  const start = text.slice(0, 100_000).replace(/^\s*\n/gm, '');
  if (/^\s*(\/\/.*\s*|\/\*[^*]*\*\/\s*)?(\{\s*["/]|\[\s*["{[])/.test(start)) return 'json';
  if ([LETTERS_KEY, ALPHABET_KEY, SUMS_KEY].some((key) => key.test(start))) return 'yaml';
  if (extension === '.md' || extension === '.markdown' || TABLE_RULE.test(start)) return 'markdown';
  const isList = /^(#.*\n)*(---\n(#.*\n)*)?- /.test(start);
  const isYaml = isList ? YAML_ITEM.test(start) : /^(#.*\n)*(---\n|\{\s*\w+:)/.test(start);
  return isYaml ? 'yaml' : 'typed';
}
