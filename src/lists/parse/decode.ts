// Bytes in, text with \n line ends out. A file of another kind is called what it is.
import { deckError, msg, setting, usageError, type Place } from '../../base/diagnostics.js';
import { nameParts } from '../../base/file-names.js';
import { quote } from '../../base/format.js';
import { ENCODINGS } from '../../base/languages.js';

export const SAVE_AS = 'save it from your spreadsheet as "CSV UTF-8" or .xlsx';
const PASTE = 'copy its text, and paste it into a plain text file or into the letterdeck page';
const AS_DOCX = `save it as .docx, or ${PASTE}`;
const USUAL_ENCODINGS = Object.entries(ENCODINGS).flatMap(([name, use], at) => [
  at > 0 ? ', ' : '',
  setting('encoding', name),
  ` for ${use}`,
]);

/** By a file's extension and then its first bytes; or for a zip, the names of what it holds. */
const OTHER_KINDS: readonly [sign: RegExp, kind: string, hint: string][] = [
  [/^\S* %PDF-/, 'a PDF', PASTE],
  [/^\.docx? \xd0\xcf|^\S* \{\\rtf/, 'a Word document that is old or has a password', AS_DOCX],
  [/^\.numbers PK/, 'a Numbers spreadsheet', SAVE_AS],
  [/^\S* PK.*Index\/Document\.iwa|^\.pages PK/s, 'a Pages document', AS_DOCX],
  [/^\S* PK.*opendocument\.text/s, 'an OpenDocument text', AS_DOCX],
  [/^\S* PK.*(opendocument\.presentation|ppt\/slides)/s, 'a slide show', PASTE],
  [/^\S* \xd0\xcf.\xe0/, 'an old .xls workbook, or one with a password', SAVE_AS],
  [/^\S* (<\?xml|<!doctype|<html)/i, 'a web page or XML', PASTE],
  [/^\S* (\x89PNG|\xff\xd8\xff)/, 'a picture', 'name it in the Picture column of a list'],
];

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

export function checkFileType(start: string, file: Place): void {
  const signed = `${nameParts(file.source ?? '').extension.replace(/\s/g, '')} ${start}`;
  const [, kind, hint = ''] = OTHER_KINDS.find(([sign]) => sign.test(signed)) ?? [];
  if (kind)
    throw deckError('file-type', file, `this is ${kind}, which can't be read as a list`, hint);
}

export async function decode(source: string | Uint8Array, file: Place, encoding = 'UTF-8') {
  const start = source.slice(0, 20);
  checkFileType(typeof start === 'string' ? start : String.fromCharCode(...start), file);
  const decoded = typeof source === 'string' ? source : await textOf(source, encoding);
  // DOS programs end a file with Ctrl-Z, and some exports pad it with zeros.
  let end = decoded?.length ?? 0;
  while (decoded?.[end - 1] === '\0' || decoded?.[end - 1] === '\u001a') end--;
  const text = decoded?.slice(0, end);
  if (text === undefined || text.includes('\0')) {
    const hint = msg`${SAVE_AS}, or name its encoding: ${USUAL_ENCODINGS}`;
    throw deckError('encoding', file, `this text is not ${encoding}`, hint);
  }
  return text
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n?|[\u0085\u2028\u2029]/g, (ends) =>
      ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
    );
}

async function textOf(bytes: Uint8Array, label: string): Promise<string | undefined> {
  const library = await import('@exodus/bytes/encoding-browser.js');
  const hint = 'write such as utf-8, windows-1250 or mac-roman';
  if ([null, 'replacement'].includes(library.normalizeEncoding(label))) {
    const message = `${quote(label)} is not a known encoding`;
    throw usageError('unknown-name', { option: 'encoding' }, message, hint);
  }
  try {
    const encoding = library.getBOMEncoding(bytes) ?? label;
    return new library.TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (error) {
    // Only this says that the bytes are of another encoding.
    if (!(error instanceof TypeError)) throw error;
    return undefined;
  }
}
