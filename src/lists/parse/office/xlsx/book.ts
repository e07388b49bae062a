// Which sheets a workbook has, and the text, the formats and the pictures that they share.
import { lazy } from '../../../../base/memoize.js';
import { superOrSubscript } from '../../../../base/text.js';
import type { Archive } from '../../archive.js';
import { linksOf } from '../links.js';
import { isOn, walkXml, type Attribute } from '../xml.js';
import type { Format } from './numbers.js';
import { placedPictures } from './pictures.js';

export type Book = ReturnType<typeof openBook>;

/** Its sheets are only those with cells, as a chart may have a tab of its own. */
export function openBook(archive: Archive, main: string) {
  if (!archive.entryAt(main)) throw new Error('its list of sheets is missing');
  const links = linksOf(archive, main);
  const sheets: { name: string; isHidden: boolean; path: string; size: number }[] = [];
  // Old Macs count days from 1904.
  let isFrom1904 = false;
  walkXml(archive.xmlAt(main), {
    open(tag, attribute) {
      if (tag === 'workbookPr') isFrom1904 ||= isOn(attribute('date1904'));
      const link = tag === 'sheet' ? links.byId(attribute('id')) : undefined;
      if (link?.type !== 'worksheet') return;
      const size = archive.entryAt(link.path)?.originalSize;
      if (size === undefined) throw new Error('a sheet is missing');
      const isHidden = /hidden/i.test(attribute('state') ?? '');
      sheets.push({ name: attribute('name') ?? '', isHidden, path: link.path, size });
    },
  });
  return {
    archive,
    sheets,
    strings: stringsIn(links.xmlOf('sharedStrings')),
    styles: stylesIn(links.xmlOf('styles')),
    isFrom1904,
    pictureFinder: lazy(() => placedPictures(archive, links)),
  };
}

/** Joins the runs of one string. `rPh` holds a guide to how Japanese is said, and isn't shown. */
export class RichText {
  #text = '';
  #shift?: string;

  open(tag: string, attribute: Attribute) {
    if (tag === 'vertAlign') this.#shift = attribute('val')?.replace('baseline', '');
    return tag === 'rPh' ? 'skip' : undefined;
  }

  close(tag: string, text: string): void {
    if (tag === 'r') this.#shift = '';
    if (tag === 't')
      this.#text += this.#shift ? superOrSubscript(text, this.#shift === 'superscript') : text;
  }

  take(): string {
    const text = this.#text;
    this.#text = '';
    return text;
  }
}

function stringsIn(xml: string): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  walkXml(xml, {
    open: (tag, attribute) => rich.open(tag, attribute),
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'si') strings.push(rich.take());
    },
  });
  return strings;
}

/** Those of cells, by their numbers. */
function stylesIn(xml: string) {
  const codes = new Map<number, string | undefined>();
  const areBold: boolean[] = [];
  const styles: { format: Format; isBold: boolean }[] = [];
  let isCellStyle = false;
  walkXml(xml, {
    open(tag, attribute) {
      const id = (name: string) => Number(attribute(name) ?? 0);
      if (tag === 'numFmt') codes.set(id('numFmtId'), attribute('formatCode'));
      if (tag === 'font') areBold.push(false);
      if (tag === 'b') areBold.fill(isOn(attribute('val') ?? 'on'), -1);
      if (tag === 'xf' && isCellStyle) {
        const format = codes.get(id('numFmtId')) ?? id('numFmtId');
        styles.push({ format, isBold: areBold[id('fontId')] ?? false });
      }
      isCellStyle ||= tag === 'cellXfs';
    },
    close: (tag) => tag === 'cellXfs',
  });
  return styles;
}
