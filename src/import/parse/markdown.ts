// A Markdown page: its tables, or else its lists, or else its code blocks. All else on it is skipped, with a note.
import { Lexer, type MarkedToken, type Tokens } from 'marked';
import type { Findings } from '../../base/findings.js';
import { LIMITS } from '../../base/limits.js';
import type { Place } from '../../base/place.js';
import { counted } from '../../base/wording.js';
import { checkLimit } from '../bounds.js';
import { meaningOf, namesFaces } from '../headings.js';
import { Gatherer, MOST_ROWS } from './gather.js';
import { rowsNamed, type Grid } from './grid.js';

interface Block {
  readonly token: MarkedToken;
  /** Those that aren't empty. */
  readonly lines: readonly { number: number; text: string }[];
}

/** Gives nothing for a page that has neither a table nor a list. */
export function parseMarkdown(text: string, file: Place, findings: Findings): Grid | undefined {
  const blocks = blocksOf(text, file);
  const tables = tablesOfFaces(blocks);
  const ofType = (type: string) => blocks.filter(({ token }) => token.type === type);
  const lists = ofType('list').length > 0 ? ofType('list') : ofType('code');
  if (tables.length === 0 && lists.length === 0) return undefined;

  const gatherer = new Gatherer(file, () => 0);
  const used = new Set<number>();
  const add = (number: number, cells: readonly string[]) => {
    used.add(number);
    // On this page, # starts a heading and not a comment.
    gatherer.add(number, cells.map(unescaped).entries(), true);
  };
  for (const [at, { table, lines }] of tables.entries()) {
    const [header, rule, ...body] = lines;
    if (header && at === 0) add(header.number, table.header.map(textOf));
    if (rule) used.add(rule.number);
    for (const [row, { number, text: line }] of body.entries())
      if (line.includes('|')) add(number, table.rows[row]?.map(textOf) ?? []);
  }
  if (tables.length === 0)
    for (const { number, text: line } of lists.flatMap(itemsOf)) add(number, [line]);

  const others = blocks.flatMap(({ lines }) => lines).filter(({ number }) => !used.has(number));
  if (others.length > 0) {
    const rest = `${counted(others.length, 'other line')}, in ${rowsNamed(others.map(({ number }) => number))}`;
    findings.note(file, `read the ${tables.length > 0 ? 'table' : 'list'} and skipped ${rest}`);
  }
  const rows = gatherer.finish(findings);
  if (tables.length === 0) return { place: file, rows, typed: 'lines' };
  const header = tables[0]?.lines[0]?.number;
  return { place: file, rows, header: rows[0]?.number === header ? header : undefined };
}

function blocksOf(page: string, file: Place): Block[] {
  checkBulk(page, file);
  const [frontMatter = ''] = /^---\n(?:\w[^\n]*:.*\n(?:[ -] .*\n)*)+---\n/.exec(page) ?? [];
  const tokens = [
    { type: 'text', raw: frontMatter },
    ...new Lexer().blockTokens(page.slice(frontMatter.length)),
  ];
  let number = 1;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- there are no extensions
  return (tokens as MarkedToken[]).map((token) => {
    const lines = token.raw.split('\n').map((text, at) => ({ number: number + at, text }));
    number += lines.length - 1;
    return { token, lines: lines.filter(({ text }) => text.trim()) };
  });
}

/** The parser recurses, and holds a token for everything, so measure first. */
function checkBulk(page: string, file: Place): void {
  const lines = page.split('\n').filter((line) => line.trim());
  if (lines.length > MOST_ROWS) checkLimit('rows', lines.length, file);
  for (const line of lines) {
    const [opening = ''] = /^[-+*>\d.)\s]*/.exec(line) ?? [];
    const levels = opening.match(/>|[-+*.)]\s| {4}|\t/g)?.length ?? 0;
    // A rule such as "- - - -" opens nothing.
    if (opening !== line || /[>\d]/.test(line)) checkLimit('nesting', levels, file);
    if (line.length > LIMITS.columns) checkLimit('columns', line.split('|').length - 2, file);
  }
}

/** The first table that names a column of faces, or else the first, and all with its headings. */
function tablesOfFaces(blocks: readonly Block[]) {
  const tables = blocks.flatMap(({ token, lines }) =>
    token.type === 'table' ? { table: token, lines, headings: token.header.map(textOf) } : [],
  );
  const chosen =
    tables.find(({ headings }) => headings.map(meaningOf).some(namesFaces)) ?? tables[0];
  return tables.filter(({ headings }) => headings.join('|') === chosen?.headings.join('|'));
}

/** An item with several under it is their heading. Their bullets are left for the next step. */
function itemsOf({ lines }: Block): Block['lines'] {
  const indents = lines.map(({ text }) => text.search(/\S/));
  const isAbove = (at: number, below: number) => (indents[at + below] ?? 0) > (indents[at] ?? 0);
  return lines.filter(
    ({ text }, at) => (!isAbove(at, 1) || !isAbove(at, 2)) && !/^(```|~~~)/.test(text),
  );
}

function textOf({ text }: Tokens.TableCell): string {
  return text;
}

function unescaped(text: string): string {
  return text.replace(/\\([!-/:-@[-`{-~])/g, '$1');
}
