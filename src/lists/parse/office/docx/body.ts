// A Word file's paragraphs and tables, as they are seen with every tracked change accepted.
import type { Place } from '../../../../base/diagnostics.js';
import { checkLimit } from '../../../../base/limits.js';
import { superOrSubscript } from '../../../../base/text.js';
import { MOST_ROWS } from '../../grid-builder.js';
import type { PackedPicture } from '../../grid.js';
import { addFraming } from '../framing.js';
import type { Links } from '../links.js';
import { checkTags, isOn, walkXml, type Attribute } from '../xml.js';
import { setProperty, type Style } from './styles.js';

export interface Written {
  text: string;
  /** Some of that isn't bold. */
  hasPlain?: boolean;
  /** One that floats may be shown far from where it is written. */
  readonly pictures: (PackedPicture & { isAfloat: boolean })[];
}

export type Paragraph = Written & Style & { isJoined?: boolean };
/** It is `isMerged` with the one above. */
type WordCell = Written & { span: number; isMerged: boolean };
export type WordRow = {
  number: number;
  indent: number;
  isGone: boolean;
  isHeader?: boolean;
  cells: WordCell[];
};
export type WordTable = { title: string; count: number; rows: WordRow[]; row?: WordRow };

/** What was deleted or moved away, a format as it once was, and a second copy of a drawing. */
const UNSEEN = /^(del|moveFrom|\w+Change|Fallback|tabs)$/;
const SIGNS: Record<string, string> = {
  tab: '\t',
  ptab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '-',
};

export function bodyOf(xml: string, styleOf: (id?: string) => Style, links: Links, file: Place) {
  checkTags(xml, file);
  const paragraphs: Paragraph[] = [];
  const tables: WordTable[] = [];
  // A text box has paragraphs inside a paragraph, and a cell may hold a table.
  const open = { paragraphs: [] as Paragraph[], tables: [] as WordTable[], tags: [] as string[] };
  let run: Style = {};
  let [isAfloat, isPrompt, rowCount] = [false, false, 0];
  let joined = '';
  /** Where in its paragraph a reading or an equation starts, and that reading. */
  const inner = { start: 0, reading: '', isBuiltUp: false };

  const paragraph = () => open.paragraphs.at(-1);
  const cell = () => open.tables.at(-1)?.row?.cells.at(-1);
  const isHidden = () => run.isHidden ?? paragraph()?.isHidden;
  const write = (text: string) => {
    const own = paragraph();
    if (!own || isHidden()) return;
    own.text += run.isRaised === undefined ? text : superOrSubscript(text, run.isRaised);
    own.hasPlain ||= !(run.isBold ?? own.isBold) && text.trim() !== '';
  };
  const rewrite = (change: (text: string) => string) => {
    const own = paragraph();
    if (own) own.text = own.text.slice(0, inner.start) + change(own.text.slice(inner.start));
  };

  const openInTable = (tag: string, attribute: Attribute, table: WordTable) => {
    const { row } = table;
    const own = cell();
    if (tag === 'tr') table.row = { number: ++table.count, indent: 0, isGone: false, cells: [] };
    else if (row && tag === 'tc')
      checkLimit(
        'columns',
        row.cells.push({ text: '', pictures: [], span: 1, isMerged: false }),
        file,
      );
    else if (row && tag === 'gridBefore') row.indent = Number(attribute('val')) || 0;
    else if (row && tag === 'tblHeader') row.isHeader = isOn(attribute('val') ?? 'on');
    else if (row && tag === 'hidden') row.isGone ||= isOn(attribute('val') ?? 'on');
    else if (own && tag === 'gridSpan') own.span = Number(attribute('val')) || 1;
    else if (own && tag === 'vMerge') own.isMerged = attribute('val') !== 'restart';
  };

  const openInParagraph = (tag: string, attribute: Attribute, own: Paragraph) => {
    const [grandparent, parent] = open.tags.slice(-2);
    const picture =
      (parent === 'blipFill' || grandparent === 'pic') && !isHidden() && own.pictures.at(-1);
    if (picture) addFraming(picture, tag, attribute);
    if (tag === 'r') run = {};
    else if (tag === 'pStyle') Object.assign(own, styleOf(attribute('val')));
    else if (parent === 'numPr') setProperty(own, tag, attribute);
    else if (parent === 'rPr' && grandparent === 'r') {
      if (tag === 'rStyle') run = { ...styleOf(attribute('val')) };
      setProperty(run, tag, attribute);
    } else if (tag === 'sym') write(String.fromCharCode(parseInt(attribute('char') ?? '', 16)));
    else if (tag === 'inline' || tag === 'anchor') isAfloat = tag === 'anchor';
    else if (tag === 'blip' || tag === 'imagedata') {
      const link = links.byId(attribute('embed') ?? attribute('r:id'));
      if (link && !isHidden()) own.pictures.push({ path: link.path, isAfloat });
    } else if (tag === 'ruby' || tag === 'oMath')
      Object.assign(inner, { start: own.text.length, isBuiltUp: false });
    else if (tag === 'e' || tag === 'num') inner.isBuiltUp = true;
    else if (parent === 'r') write(SIGNS[tag] ?? '');
  };

  const endParagraph = (own: Paragraph) => {
    own.text = joined + own.text;
    joined = own.isJoined ? own.text : '';
    const holder = cell();
    if (own.isJoined) return;
    if (holder) {
      holder.text += `${own.text}\n`;
      holder.hasPlain ||= own.hasPlain;
      holder.pictures.push(...own.pictures);
    } else if (isWritten(own) || isWritten(paragraphs.at(-1))) {
      // One empty paragraph is kept, as the gap between two parts.
      if (paragraphs.push(own) > 2 * MOST_ROWS)
        checkLimit('rows', xml.match(/<\/\w+:p>/g)?.length ?? 0, file);
    }
  };

  const endRow = (table: WordTable, row: WordRow) => {
    if (row.isGone || !row.cells.some(isWritten)) return;
    table.rows.push(row);
    if (++rowCount > MOST_ROWS) checkLimit('rows', xml.match(/<\/\w+:tr>/g)?.length ?? 0, file);
  };

  walkXml(xml, {
    open(tag, attribute) {
      const [own, table, parent] = [paragraph(), open.tables.at(-1), open.tags.at(-1)];
      if (UNSEEN.test(tag) || (tag === 'sdtContent' && isPrompt)) {
        // Among a row's properties it marks the row, and among a paragraph's, the paragraph's end.
        const isDeleted = tag === 'del' || tag === 'moveFrom';
        if (isDeleted && table?.row && parent === 'trPr') table.row.isGone = true;
        if (isDeleted && own && parent === 'rPr') own.isJoined = open.tags.at(-2) === 'pPr';
        return 'skip';
      }
      if (tag === 'p') open.paragraphs.push({ text: '', pictures: [] });
      else if (tag === 'sdt' || tag === 'showingPlcHdr') isPrompt = tag !== 'sdt';
      else if (tag === 'tbl') {
        const title = paragraphs.findLast(isWritten)?.text ?? '';
        checkLimit('nesting', open.tables.push({ title, count: 0, rows: [] }), file);
      } else if (table && /^(tbl|tr|trPr|tcPr|sdtContent)$/.test(parent ?? '') && tag !== 'r')
        openInTable(tag, attribute, table);
      else if (own) openInParagraph(tag, attribute, own);
      open.tags.push(tag);
      if (open.tags.length > 500) throw new Error('it is too deep');
      return undefined;
    },
    close(tag, text) {
      open.tags.pop();
      const table = open.tables.at(-1);
      if (tag === 't') write(text);
      else if (tag === 'p') endParagraph(open.paragraphs.pop() ?? { text: '', pictures: [] });
      else if (tag === 'tr' && table?.row) endRow(table, table.row);
      else if (tag === 'tbl' && table && open.tables.pop()?.rows.length) tables.push(table);
      // These two go on as the markup that a list of any other kind would have.
      else if (tag === 'rt') rewrite((reading) => ((inner.reading = reading), ''));
      else if (tag === 'ruby') rewrite((base) => `<ruby>${base}<rt>${inner.reading}</rt></ruby>`);
      else if (tag === 'oMath' && inner.isBuiltUp) rewrite((maths) => `\\(${maths}\\)`);
    },
  });
  return { paragraphs, tables };
}

export function isWritten(one: Written | undefined): boolean {
  return one !== undefined && (one.pictures.length > 0 || /\S/.test(one.text));
}
