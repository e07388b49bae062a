// A Markdown page: each kind of table on it, and the rest of its text, are lists to choose from.
import { Lexer, type MarkedToken, type Tokens } from 'marked';
import type { Place } from '../../base/diagnostics.js';
import { LIMITS, checkLimit } from '../../base/limits.js';
import { parseDelimited } from './delimited.js';
import { GridBuilder, MOST_ROWS } from './grid-builder.js';
import type { Table } from './grid.js';
import { headingsAsItems } from './titles.js';
import { withoutStyles } from './markup.js';

/** In a table that is written in HTML. */
const CELL_END = /<\/t[dh]> *(?=<t[dh]\b)/g;
const FRONT_MATTER = /^---\n(?:\w[^\n]*:.*\n(?:[ -] .*\n)*)+---\n/;

export function parseMarkdown(whole: string, place: Place): Table[] {
  const page = whole.replace(FRONT_MATTER, emptied);
  const lines = page.split('\n').filter((one) => one.trim());
  checkBulk(lines, place);
  const kinds = new Map<string, { name: string; builder: GridBuilder }>();
  const text: string[] = [];
  const bold: number[] = [];
  let title = '';
  let line = 1;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- there are no extensions
  const tokens = new Lexer().blockTokens(page) as MarkedToken[];
  const titles = tokens.flatMap((token) => (token.type === 'heading' ? token.text : []));
  const isItem = headingsAsItems(titles, lines.length);
  for (const token of tokens) {
    if (token.type === 'heading') title = withoutStyles(token.text, 'markdown');
    if (token.type === 'table') {
      const headings = textsIn(token.header);
      const known = kinds.get(headings.join());
      const isTaken = [...kinds.values()].some(({ name }) => name === title);
      const name = title && !isTaken ? title : `table ${kinds.size + 1}`;
      const builder =
        known?.builder ?? new GridBuilder({ place, header: line, markup: 'markdown' });
      if (!known) builder.add(line, headings.entries());
      kinds.set(headings.join(), known ?? { name, builder });
      for (const [at, row] of token.rows.entries())
        builder.add(line + 2 + at, textsIn(row).entries());
    }
    const isText = !['heading', 'table', 'hr', 'def'].includes(token.type);
    const own = token.type === 'heading' && isItem(token.text) ? token.text : '';
    if (own) bold.push(line);
    text.push(isText ? token.raw.replace(/^ *(```|~~~).*|^ *> ?/gm, '') : own + emptied(token.raw));
    line += token.raw.split('\n').length - 1;
  }
  const tables = [...kinds.values()].map(({ name, builder }) => {
    const grid = builder.finish();
    return { name, grid: () => grid };
  });
  // An item with others under it may be their heading, so it is given no mark.
  const prose = text.join('').replace(/^( *)\+ /gm, '$1- ');
  const listed = prose.replace(/^( *)[-*] (?=.*\n\1 +[-*] )/gm, '$1').replace(CELL_END, '$&\t');
  const rest = parseDelimited(listed, place, 'markdown', (builder) => {
    for (const row of bold) builder.bold.add(row);
  });
  if (tables.length === 0) return [rest];
  return prose.trim() ? [...tables, { ...rest, name: 'text', isAside: true }] : tables;
}

/** Keeps the numbers of the lines below. */
function emptied(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

function textsIn(cells: readonly Tokens.TableCell[]): string[] {
  return cells.map(({ text }) => text);
}

/** The parser recurses, and holds a token for everything, so measure first. */
function checkBulk(lines: readonly string[], file: Place): void {
  if (lines.length > MOST_ROWS) checkLimit('rows', lines.length, file);
  for (const line of lines) {
    const [opening = ''] = /^[-+*>\d.)\s]*/.exec(line) ?? [];
    const levels = opening.match(/>|[-+*.)]\s| {4}|\t/g)?.length ?? 0;
    // A rule such as "- - - -" opens nothing.
    if (opening !== line || /[>\d]/.test(line)) checkLimit('nesting', levels, file);
    if (line.length > LIMITS.columns) checkLimit('columns', line.split('|').length - 2, file);
  }
}
