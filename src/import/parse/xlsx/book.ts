// A workbook's archive: which sheets it has, and the text and formats that they share. A part is
// measured before it is unpacked, and unpacked only when it is needed.
import { strFromU8, unzipSync } from 'fflate';
import { refuse } from '../../../base/findings.js';
import { LIMITS, overSizeLimit } from '../../../base/limits.js';
import type { Place } from '../../../base/place.js';
import { walkXml } from './xml.js';

export const SAVE_AS = 'open it in your spreadsheet, and save it again as .xlsx or "CSV UTF-8"';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** Unpacked. */
  readonly bytes: number;
  xml(): string;
}

export interface Book {
  /** Only those with cells: a chart may have a tab of its own. */
  readonly sheets: readonly Sheet[];
  readonly strings: readonly string[];
  /** For each cell style, its number format's code, or the number of a built-in one. */
  readonly formats: readonly (string | number)[];
  /** Old Macs count days from 1904. */
  readonly isFrom1904: boolean;
}

export function openBook(zip: Uint8Array, file: Place): Book {
  const sizes = new Map<string, number>();
  unzipSync(zip, { filter: ({ name, originalSize }) => !sizes.set(name, originalSize) });
  const part = (path: string | undefined): string => {
    const size = sizes.get(path ?? '');
    if (size === undefined) return '<none/>';
    if (size > LIMITS.unpackedBytes) {
      const message = `unpacked, ${overSizeLimit(size, LIMITS.unpackedBytes)}`;
      refuse(file, message, 'copy the letters alone into a new workbook');
    }
    const [bytes] = Object.values(unzipSync(zip, { filter: ({ name }) => name === path }));
    return strFromU8(bytes ?? new Uint8Array());
  };
  if (!sizes.has('xl/workbook.xml')) refuse(file, 'this is not an .xlsx workbook', SAVE_AS);

  const links = linksIn(part('xl/_rels/workbook.xml.rels'));
  const shared = (type: string) =>
    part([...links.values()].find((link) => link.type === type)?.path ?? `xl/${type}.xml`);
  const sheets: Sheet[] = [];
  let isFrom1904 = false;
  walkXml(part('xl/workbook.xml'), {
    open(tag, attribute) {
      if (tag === 'workbookPr') isFrom1904 = isOn(attribute('date1904'));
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

  open(tag: string): void {
    if (tag === 'rPh') this.#isGuide = true;
  }

  close(tag: string, text: string): void {
    if (tag === 'rPh') this.#isGuide = false;
    if (tag === 't' && !this.#isGuide) this.#text += text;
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
    open: (tag) => rich.open(tag),
    close(tag, text) {
      rich.close(tag, text);
      if (tag === 'si') strings.push(rich.take());
    },
  });
  return strings;
}

function formatsIn(xml: string): Book['formats'] {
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
