// Where the output goes and in what form, from the output flags.
import { checkChoice, usageError } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import type { FlagText } from './parse.js';

const FORMATS = ['pdf', 'png', 'svg'] as const;
const DPI = { usual: 150, least: 30, most: 1200 };

export type Destination = ReturnType<typeof destinationOf>;

export function destinationOf(text: FlagText, isOn: (name: string) => boolean) {
  const path = text('out') ?? 'out';
  const kind = path === '-' ? 'stdout' : /\.pdf$/i.test(path) ? 'file' : 'folder';
  const format = checkChoice(FORMATS, text('format') ?? 'pdf', 'format');
  const dpi = Number(text('dpi') ?? DPI.usual);

  if (path === '') throw usageError('empty', '-o', 'is empty', 'name a folder or a PDF file');
  if (format !== 'png' && text('dpi') !== undefined) {
    const hint = 'add --format png, or leave it out';
    throw usageError('usage', '--dpi', 'is only for PNG files', hint);
  }
  if (!Number.isInteger(dpi) || dpi < DPI.least || dpi > DPI.most) {
    const hint = `write a whole number from ${DPI.least} to ${DPI.most}`;
    throw usageError('not-allowed', '--dpi', `can't be ${quote(text('dpi') ?? '')}`, hint);
  }
  const picture = /\.svg$/i.test(path) ? 'svg' : /\.(png|jpe?g)$/i.test(path) && 'png';
  if (picture || (format !== 'pdf' && kind !== 'folder')) {
    const hint = `write --format ${format === 'pdf' ? picture : format} -o FOLDER`;
    throw usageError('usage', '-o', 'pictures need a folder, as each page is a file', hint);
  }
  if (isOn('singles') && kind !== 'folder') {
    const hint = 'write -o FOLDER';
    throw usageError('usage', '-o', '--singles needs a folder, as each piece is a file', hint);
  }
  const rival = ['json', 'watch'].find(isOn);
  if (kind === 'stdout' && rival) {
    const hint = 'write to a file or a folder instead';
    throw usageError('conflict', `--${rival}`, "can't be used with -o -", hint);
  }
  return {
    kind,
    path,
    format,
    dpi,
    /** A file for each different card or tile. */
    isSingles: isOn('singles'),
    isDryRun: isOn('dry-run'),
    isJson: isOn('json'),
    isQuiet: isOn('quiet'),
  } as const;
}
