// Picks the reader for a file. Readers are loaded only when needed, to keep start-up quick.
import { nameParts } from '../base/file-names.js';
import { refuse, type Findings } from '../base/findings.js';
import { LIMITS, overSizeLimit } from '../base/limits.js';
import type { Place } from '../base/place.js';
import type { Contents, Expected } from './contents.js';
import { decode } from './decode.js';
import { readTable, type Table } from './table.js';
import { readTree } from './tree-deck.js';
import { treeOf } from './tree.js';

const LETTERS_KEY = /^\s*["']?letters["']?[ \t]*:/m;

/** `source` is a file's bytes, its text, or the data itself. */
export async function readSource(
  source: unknown,
  fileName: string,
  expected: Expected,
  findings: Findings,
): Promise<Contents> {
  const file = { source: fileName };
  const fromTable = (table: Table): Contents => ({
    settings: {},
    rows: readTable(table, expected.columns, findings),
    locate: (path) => (path[0] === 'letters' ? file : { ...file, path: path.slice(0, 1) }),
  });
  if (typeof source !== 'string' && !(source instanceof Uint8Array)) {
    return readTree(treeOf(source, file), file, expected, findings);
  }
  checkFileSize(
    file,
    (typeof source === 'string' ? new TextEncoder().encode(source) : source).length,
  );
  if (typeof source !== 'string' && isZip(source)) {
    const { readWorkbook } = await import('./workbook.js');
    return fromTable(await readWorkbook(source, file, findings));
  }

  const text = unfenced(decode(source, file, findings), file, findings);
  const format = formatOf(fileName, text);
  if (format === 'table') {
    const { readDelimited } = await import('./delimited.js');
    return fromTable(readDelimited(text, file, findings));
  }
  const { parseTree } = format === 'json' ? await import('./json.js') : await import('./yaml.js');
  return readTree(parseTree(text, file), file, expected, findings);
}

export function checkFileSize(file: Place, bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    refuse(file, overSizeLimit(bytes, LIMITS.fileBytes), 'copy the letters alone into a new file');
  }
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

function formatOf(fileName: string, text: string): 'yaml' | 'json' | 'table' {
  const { extension } = nameParts(fileName);
  if (extension === '.yaml' || extension === '.yml') return 'yaml';
  if (extension === '.json' || extension === '.jsonc') return 'json';
  if (extension === '.csv' || extension === '.tsv') return 'table';
  const start = text.slice(0, 100_000).replace(/^\s*\n/gm, '');
  if (/^\s*(\/\/.*\s*|\/\*[^*]*\*\/\s*)?(\{\s*["/]|\[\s*["{[])/.test(start)) return 'json';
  return LETTERS_KEY.test(start) || /^(---\n|- \S|\{\s*\w+:)/m.test(start) ? 'yaml' : 'table';
}
