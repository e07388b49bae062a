// Where the output goes and in what form, from the output flags.
import { checkChoice, msg, setting, usageError } from '../base/diagnostics.js';
import { quote } from '../base/format.js';
import type { Document } from '../engine/index.js';
import { isCutBy } from '../export/cutter-files.js';
import type { FlagText } from './parse.js';

const FORMATS = ['pdf', 'png', 'svg'] as const;
/** With larger pixels than `leastToCut` gives, close pieces could join. */
const DPI = { least: 30, leastToCut: 72, most: 1200 };

export type Destination = ReturnType<typeof destinationOf>;

export function destinationOf(text: FlagText, isOn: (name: string) => boolean) {
  const path = text('out') ?? 'out';
  const kind = path === '-' ? 'stdout' : /\.pdf$/i.test(path) ? 'file' : 'folder';
  const format = checkChoice(FORMATS, text('format') ?? 'pdf', 'format');
  const dpi = text('dpi') === undefined ? undefined : Number(text('dpi'));

  if (path === '') throw usageError('empty', '-o', 'is empty', 'name a folder or a PDF file');
  if (dpi !== undefined && (!Number.isInteger(dpi) || dpi < DPI.least || dpi > DPI.most)) {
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
    isFormatGiven: text('format') !== undefined,
    dpi,
    /** A file for each different card or tile. */
    isSingles: isOn('singles'),
    isDryRun: isOn('dry-run'),
    isJson: isOn('json'),
    isQuiet: isOn('quiet'),
  } as const;
}

/** What can be told only once the deck is read, as it may name a cutter itself. */
export function checkDestination(destination: Destination, { printouts }: Document): void {
  const { kind, format, isFormatGiven, dpi } = destination;
  const isForCricut = printouts.some(isCutBy('cricut'));
  const refusal = (flag: string, cutter: string, needs: string, cure: string) => {
    const message = msg`can't be used with ${setting('print.cutter', cutter)}, which needs ${needs}`;
    return usageError('conflict', flag, message, cure);
  };
  if (isForCricut && kind !== 'folder') {
    const flag = kind === 'stdout' ? '-o -' : '-o FILE.pdf';
    throw refusal(flag, 'cricut', 'a PNG file for each sheet', 'leave out -o, or write -o FOLDER');
  }
  if (isForCricut && isFormatGiven && format !== 'png')
    throw refusal(`--format ${format}`, 'cricut', 'PNG files', 'leave out --format');
  if (isForCricut && dpi !== undefined && dpi < DPI.leastToCut)
    throw refusal(`--dpi ${dpi}`, 'cricut', `at least ${DPI.leastToCut}`, 'leave out --dpi');
  if (kind === 'stdout' && printouts.some(isCutBy('silhouette'))) {
    const hint = 'leave out -o, or write -o FOLDER or -o FILE.pdf';
    throw refusal('-o -', 'silhouette', 'DXF files beside the PDF', hint);
  }
  if (dpi !== undefined && format !== 'png' && !isForCricut) {
    const hint = 'add --format png, or leave it out';
    throw usageError('usage', '--dpi', 'is only for PNG files', hint);
  }
}
