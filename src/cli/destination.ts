// Where the output goes and in what form, from the output flags.
import { usageError } from '../base/diagnostics.js';
import { didYouMean, quote } from '../base/format.js';
import type { FlagValues } from './parse.js';

const FORMATS = ['pdf', 'png', 'svg'] as const;
const DPI = { usual: 150, least: 30, most: 1200 };

export interface Destination {
  readonly kind: 'folder' | 'file' | 'stdout';
  readonly path: string;
  readonly format: (typeof FORMATS)[number];
  readonly dpi: number;
  /** A file for each different card or tile. */
  readonly isSingles: boolean;
  readonly isDryRun: boolean;
  readonly isJson: boolean;
  readonly isQuiet: boolean;
}

export function destinationOf(given: FlagValues): Destination {
  const text = (name: string) => given.get(name)?.at(-1)?.toString();
  const isOn = (name: string) => given.get(name)?.at(-1) === true;
  const path = text('out') ?? 'out';
  const kind = path === '-' ? 'stdout' : /\.pdf$/i.test(path) ? 'file' : 'folder';
  const written = text('format')?.toLowerCase() ?? 'pdf';
  const format = FORMATS.find((known) => known === written);
  const dpi = Number(text('dpi') ?? DPI.usual);

  if (path === '') throw usageError('empty', '-o', 'is empty', 'name a folder or a PDF file');
  if (!format)
    throw usageError(
      'not-allowed',
      '--format',
      `can't be ${quote(written)}`,
      didYouMean(written, FORMATS),
    );
  if (format !== 'png' && given.has('dpi'))
    throw usageError(
      'usage',
      '--dpi',
      'is only for PNG files',
      'add --format png, or leave it out',
    );
  if (!Number.isInteger(dpi) || dpi < DPI.least || dpi > DPI.most) {
    throw usageError(
      'not-allowed',
      '--dpi',
      `can't be ${quote(text('dpi') ?? '')}`,
      `write a whole number from ${DPI.least} to ${DPI.most}`,
    );
  }
  const picture = /\.(png|svg)$/i.exec(path)?.[1]?.toLowerCase();
  if (picture || (format !== 'pdf' && kind !== 'folder')) {
    throw usageError(
      'usage',
      '-o',
      'pictures need a folder, as each page is a file',
      `write --format ${format === 'pdf' ? picture : format} -o FOLDER`,
    );
  }
  if (isOn('singles') && kind !== 'folder')
    throw usageError(
      'usage',
      '-o',
      '--singles needs a folder, as each piece is a file',
      'write -o FOLDER',
    );
  const rival = ['json', 'watch'].find(isOn);
  if (kind === 'stdout' && rival)
    throw usageError(
      'conflict',
      `--${rival}`,
      "can't be used with -o -",
      'write to a file or a folder instead',
    );
  return {
    kind,
    path,
    format,
    dpi,
    isSingles: isOn('singles'),
    isDryRun: isOn('dry-run'),
    isJson: isOn('json'),
    isQuiet: isOn('quiet'),
  };
}
