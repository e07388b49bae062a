// One OpenDocument sheet's cells. The file has the text that each shows, so no format is needed.
import type { Place } from '../../../../base/diagnostics.js';
import { checkLimit } from '../../../../base/limits.js';
import { cleanText, superOrSubscript } from '../../../../base/text.js';
import { UNKNOWN_CELL } from '../../../contents.js';
import type { Cell, Grid } from '../../grid.js';
import { SheetBuilder, type Span } from '../sheet-builder.js';
import { checkTags, walkXml, type Attribute } from '../xml.js';
import { pointsIn, type Styles } from './styles.js';

const SPACING: Record<string, string> = { s: ' ', tab: ' ', 'line-break': '\n' };
const NUMBERS = /^(float|percentage|currency)$/;
/** Comments, and what is said of a picture. */
const UNSEEN = /^(annotation|title|desc|detective|binary-data)$/;

export function gridOf(xml: string, styles: Styles, place: Place): Grid {
  checkTags(xml, place);
  const sheet = new SheetBuilder(place, xml);
  const pictures: Parameters<SheetBuilder['float']>[] = [];
  const row = { number: 1, times: 1, height: 0 };
  let cell: ReturnType<typeof cellOf> | undefined;
  let frame: [down: Span, across: Span, isCropped?: boolean] | undefined;
  let [column, measured] = [1, 1];
  const shifts: (number | undefined)[] = [];

  const styleOf = (attribute: Attribute) => styles.get(attribute('style-name'));
  const sizeOf = (attribute: Attribute) =>
    (attribute('visibility') ?? 'visible') === 'visible' ? (styleOf(attribute)?.size ?? -1) : 0;
  const write = (text: string) => {
    const shift = shifts.at(-1);
    if (cell && !frame && shifts.length > 0)
      cell.text += shift && text ? superOrSubscript(text, shift > 0) : text;
  };

  walkXml(xml, {
    open(tag, attribute, before) {
      write(before);
      if (tag === 'table-cell' || tag === 'covered-table-cell') {
        cell = cellOf(tag, attribute, styleOf(attribute)?.isBold);
        const down = timesIn(attribute, 'rows', 'spanned');
        const isWide = timesIn(attribute, 'columns', 'spanned') > 1;
        if (down > 1 || isWide) sheet.merge(row.number, column, row.number + down - 1, isWide);
      } else if (tag === 'p' || tag === 'span') {
        const style = styleOf(attribute);
        if (style?.isHidden) return 'skip';
        shifts.push(style?.shift ?? shifts.at(-1));
        if (cell && !frame) cell.hasText = true;
      } else if (tag === 'table-row') {
        row.times = timesIn(attribute, 'rows');
        row.height = sizeOf(attribute);
        column = 1;
      } else if (tag === 'table-column') {
        const first = measured;
        measured += timesIn(attribute, 'columns');
        sheet.columns.set(first, measured - 1, sizeOf(attribute));
      } else if (tag === 'frame') {
        // One that is outside any cell is measured from the sheet's corner.
        const [top, left] = cell ? [row.number, column] : [1, 1];
        frame = [
          spanOf(top, attribute, 'y', 'height'),
          spanOf(left, attribute, 'x', 'width'),
          styleOf(attribute)?.isCropped,
        ];
      } else if (tag === 'image' && frame) {
        // A chart keeps a picture of itself, and any further one in a frame is a copy in another format.
        const path = attribute('href')?.replace(/^\.\//, '') ?? '';
        const isOwn = !/^(ObjectReplacements|$)/.test(path) && pictures.at(-1)?.[1] !== frame[0];
        if (isOwn) checkLimit('rows', pictures.push([{ path }, ...frame]), place);
      } else if (UNSEEN.test(tag) || /^(custom-shape|rect|ellipse|line|caption)$/.test(tag))
        return 'skip';
      else write(SPACING[tag] ?? '');
      return undefined;
    },
    close(tag, text) {
      write(text);
      if (tag === 'p') write('\n');
      if (tag === 'p' || tag === 'span') shifts.pop();
      else if (tag === 'frame') frame = undefined;
      else if (cell && tag.endsWith('table-cell')) {
        if (!cell.isCovered) sheet.addCell(column, shownIn(cell), cell.isBold, cell.times);
        column += cell.times;
        cell = undefined;
      } else if (tag === 'table-row') {
        sheet.endRow(row.number, row.height, row.times);
        row.number += row.times;
      }
    },
  });
  for (const picture of pictures) sheet.float(...picture);
  return sheet.finish();
}

/** One element stands for a run of rows or cells that are the same, which may be a million long. */
function timesIn(attribute: Attribute, what: string, how = 'repeated'): number {
  return Math.max(1, Math.floor(Number(attribute(`number-${what}-${how}`))) || 1);
}

function spanOf(first: number, attribute: Attribute, start: string, size: string): Span {
  return { first, offset: pointsIn(attribute(start)) ?? 0, length: pointsIn(attribute(size)) ?? 1 };
}

function cellOf(tag: string, attribute: Attribute, isBold = false) {
  const type = attribute('value-type') ?? '';
  return {
    times: timesIn(attribute, 'columns'),
    isCovered: tag !== 'table-cell',
    isBold,
    text: '',
    hasText: false,
    type,
    value: type && attribute(NUMBERS.test(type) ? 'value' : `${type}-value`),
    hasFormula: attribute('formula') !== undefined,
  };
}

function shownIn(cell: ReturnType<typeof cellOf>): string | Cell {
  const { type, value = '', hasText, hasFormula } = cell;
  if (hasFormula && /^Err:\d+\n$/.test(cell.text)) return '#VALUE!';
  // A program that writes only the values leaves it to the reader to show them.
  if (!hasText && /date|time/.test(type)) return { text: value, standIn: UNKNOWN_CELL.date };
  if (!hasText && !type && hasFormula) return UNKNOWN_CELL.formula;
  const text = (hasText ? cell.text : value).trim();
  return text && NUMBERS.test(type) ? { text: cleanText(text), number: Number(value) } : text;
}
