// A workbook's archive: which sheets it has, and the text and formats that they share. A part is
// measured before it is unpacked, and unpacked only when it is needed.
import { strFromU8, unzipSync } from 'fflate';
import { deckError, type Place } from '../../../base/diagnostics.js';
import { LIMITS, overSizeLimit } from '../../../base/limits.js';
import { superOrSubscript } from '../../../base/text.js';
import { SAVE_AS, checkFileType } from '../decode.js';
import { walkXml, type Attribute } from './xml.js';

export type Book = ReturnType<typeof openBook>;

/** Its sheets are only those with cells, as a chart may have a tab of its own. */
export function openBook(zip: Uint8Array, file: Place) {
  const sizes = new Map<string, number>();
  unzipSync(zip, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const part = (path: string | undefined): string => {
    const size = sizes.get(path ?? '');
    if (size === undefined) return '<none/>';
    const tooLarge = `unpacked, ${overSizeLimit(size, LIMITS.unpackedBytes)}`;
    if (size > LIMITS.unpackedBytes)
      throw deckError('over-limit', file, tooLarge, 'copy the list into a new workbook');
    const [bytes] = Object.values(unzipSync(zip, { filter: ({ name }) => name === path }));
    return strFromU8(bytes ?? new Uint8Array());
  };
  if (!sizes.has('xl/workbook.xml')) {
    checkFileType(`PK ${[...sizes.keys()].join()} ${part('mimetype')}`, file);
    throw deckError('file-type', file, 'this is not an .xlsx workbook', SAVE_AS);
  }

  const links = linksIn(part('xl/_rels/workbook.xml.rels'));
  const shared = (type: string) =>
    part([...links.values()].find((link) => link.type === type)?.path ?? `xl/${type}.xml`);
  const sheets: { name: string; isHidden: boolean; bytes: number; xml: () => string }[] = [];
  // Old Macs count days from 1904.
  let isFrom1904 = false;
  walkXml(part('xl/workbook.xml'), {
    open(tag, attribute) {
      if (tag === 'workbookPr') isFrom1904 ||= isOn(attribute('date1904'));
      const link = tag === 'sheet' ? links.get(attribute('id')) : undefined;
      if (link?.type !== 'worksheet') return;
      const bytes = sizes.get(link.path);
      if (bytes === undefined) throw new Error('a sheet is missing');
      const isHidden = /hidden/i.test(attribute('state') ?? '');
      sheets.push({ name: attribute('name') ?? '', isHidden, bytes, xml: () => part(link.path) });
    },
  });
  const strings = stringsIn(shared('sharedStrings'));
  return { sheets, strings, formats: formatsIn(shared('styles')), isFrom1904 };
}

export function isOn(attribute: string | undefined): boolean {
  return attribute === '1' || attribute === 'true';
}

function linksIn(xml: string) {
  const links = new Map<string | undefined, { type?: string; path: string }>();
  walkXml(xml, {
    open(tag, attribute) {
      const target = attribute('Target');
      if (tag !== 'Relationship' || !target) return;
      const path = target.startsWith('/') ? target.slice(1) : `xl/${target.replace(/^\.\//, '')}`;
      links.set(attribute('Id'), { type: attribute('Type')?.split('/').at(-1), path });
    },
  });
  return links;
}

/** Joins the runs of one string. `rPh` holds a guide to how Japanese is said, and isn't shown. */
export class RichText {
  #text = '';
  #isGuide = false;
  #shift?: string;

  open(tag: string, attribute: Attribute): void {
    if (tag === 'rPh') this.#isGuide = true;
    if (tag === 'vertAlign') this.#shift = attribute('val')?.replace('baseline', '');
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.#isGuide = false;
    if (tag === 'r') this.#shift = '';
    if (tag !== 't' || this.#isGuide) return;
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

/** For each cell style, its number format's code, or the number of a built-in one. */
function formatsIn(xml: string) {
  const codes = new Map<number, string | undefined>();
  const formats: (string | number)[] = [];
  let isCellStyle = false;
  walkXml(xml, {
    open(tag, attribute) {
      const id = () => Number(attribute('numFmtId') ?? 0);
      if (tag === 'numFmt') codes.set(id(), attribute('formatCode'));
      if (tag === 'xf' && isCellStyle) formats.push(codes.get(id()) ?? id());
      isCellStyle ||= tag === 'cellXfs';
    },
    close: (tag) => tag === 'cellXfs',
  });
  return formats;
}
