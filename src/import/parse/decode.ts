// Bytes in, text with \n line ends out.
import { refuse, type Findings } from '../../base/findings.js';
import { phrase, setting } from '../../base/phrase.js';
import type { Place } from '../../base/place.js';
import { capitalised } from '../../base/wording.js';
import { choose } from '../choose.js';
import type { TableOptions } from '../options.js';
import { decodeAs } from './decode-as.js';

const SAVE_AS = 'save it from your spreadsheet as .xlsx or "CSV UTF-8"';
const BYTE_ORDER_MARKS = { efbbbf: 'utf-8', fffe: 'utf-16le', feff: 'utf-16be' };
const LETTERS_SHOWN = 40;

export async function decode(
  source: string | Uint8Array,
  file: Place,
  options: TableOptions,
  findings: Findings,
): Promise<string> {
  const decoded =
    typeof source === 'string'
      ? source
      : decodeAs(await encodingOf(source, file, options, findings), source);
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

async function encodingOf(
  bytes: Uint8Array,
  file: Place,
  options: TableOptions,
  findings: Findings,
): Promise<string> {
  const start = Array.from(bytes.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
  if (start === 'd0cf11e0')
    refuse(file, 'this is an old .xls workbook, or one with a password', SAVE_AS);
  if (start === 'fffe0000' || start === '0000feff')
    refuse(file, "UTF-32 text can't be read", SAVE_AS);
  const [, marked] =
    Object.entries(BYTE_ORDER_MARKS).find(([mark]) => start.startsWith(mark)) ?? [];
  if (marked && options.encoding && options.encoding !== marked)
    findings.note(
      file,
      phrase`says itself that it is ${marked}, which beats ${setting('encoding')}`,
    );
  const known = marked ?? options.encoding;
  if (known) return known;

  const unmarked = unmarkedUtf16(bytes);
  if (unmarked) {
    findings.note(file, 'read as UTF-16');
    return unmarked;
  }
  if (isUtf8(bytes)) return 'utf-8';

  const { proposeCodePages } = await import('./code-pages.js');
  const doubt = { place: file, reason: 'the text is not UTF-8, and fits more than one alphabet' };
  const { encoding = 'windows-1252' } = choose(proposeCodePages(bytes), doubt, options);
  const name = encoding === 'macintosh' ? 'Mac Roman' : capitalised(encoding);
  const highBytes = Uint8Array.from(new Set(bytes)).filter((byte) => byte > 127);
  const letters = Array.from(decodeAs(encoding, highBytes.subarray(0, LETTERS_SHOWN))).join(' ');
  findings.note(
    file,
    phrase`not UTF-8, so read as ${name}, which gives ${letters}; if those are wrong, set ${setting('encoding')}`,
  );
  return encoding;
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
