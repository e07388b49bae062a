// Bytes in, text with \n line ends out.
import { refuse, type Findings } from '../base/findings.js';
import type { Place } from '../base/place.js';

const SAVE_AS = 'save it from your spreadsheet as .xlsx or "CSV UTF-8"';

/** Signs that stand alone in a cell when Polish or Russian letters are read as Windows-1252. */
const ANOTHER_CODE_PAGE = /[\u0081\u008d\u008f\u0090\u009d]|^"?[£¥¯³¹×÷]"?(?=[,;\t]|$)/m;

export function decode(source: string | Uint8Array, file: Place, findings: Findings): string {
  const decoded = typeof source === 'string' ? source : decodeBytes(source, file, findings);
  // DOS programs end a file with Ctrl-Z, and some exports pad it with zeros.
  let end = decoded.length;
  while (decoded[end - 1] === '\0' || decoded[end - 1] === '\u001a') end--;
  const text = decoded
    .slice(0, end)
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n?|[\u0085\u2028\u2029]/g, (ends) =>
      ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length),
    );
  if (text.includes('\0') || /^(%PDF-|\{\\rtf|<\?xml|<!doctype|<html)/i.test(text)) {
    refuse(file, 'this is not a deck file or a table of letters', SAVE_AS);
  }
  return text;
}

function decodeBytes(bytes: Uint8Array, file: Place, findings: Findings): string {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
  if (start === 'd0cf11e0')
    refuse(file, 'this is an old .xls workbook, or one with a password', SAVE_AS);
  if (start === 'fffe0000' || start === '0000feff')
    refuse(file, "UTF-32 text can't be read", SAVE_AS);
  if (start.startsWith('fffe')) return decodeAs('utf-16le', bytes);
  if (start.startsWith('feff')) return decodeAs('utf-16be', bytes);

  const unmarked = unmarkedUtf16(bytes);
  if (unmarked) {
    findings.note(file, 'read as UTF-16');
    return decodeAs(unmarked, bytes);
  }
  if (isUtf8(bytes) || start.startsWith('efbbbf')) return decodeAs('utf-8', bytes);

  const text = decodeAs('windows-1252', bytes);
  if (!text.includes('\0') && ANOTHER_CODE_PAGE.test(text)) {
    refuse(
      file,
      'the text is not UTF-8, UTF-16 or Windows-1252, so its letters are unknown',
      SAVE_AS,
    );
  }
  findings.note(file, 'not UTF-8, so read as Windows-1252; check the accented letters');
  return text;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** UTF-16 shows itself by the zero half of each line end, digit and separator. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  const zeros = (parity: number) =>
    bytes.subarray(0, 2000).filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const even = zeros(0);
  const odd = zeros(1);
  if (bytes.length % 2 === 1 || even + odd < Math.min(bytes.length, 2000) / 16) return undefined;
  return odd > even * 4 ? 'utf-16le' : even > odd * 4 ? 'utf-16be' : undefined;
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  // Without `stream`, Node 20 decodes Windows-1252 as Latin-1 and loses Œ and Š.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
