// Everything for people goes to standard error, which leaves standard output to scripts.
import { fstatSync, writeFileSync } from 'node:fs';
import { DiagnosticError, type Diagnostic } from '../base/diagnostics.js';
import { escapeControls } from '../base/format.js';
import { diagnosticLine, faultsOf, faultsText } from '../base/render-diagnostics.js';
import { characterCount } from '../base/text.js';
import { errorCode, errorReason, tryWriting } from '../node/file-errors.js';
import { TERMINAL_FORMAT } from './shell.js';

const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const PROGRESS_AFTER_MS = 400;
const PROGRESS_EVERY_MS = 80;

export function coloured(colour: keyof typeof CODES, text: string): string {
  const isWanted =
    process.stderr.isTTY && !process.env['NO_COLOR'] && process.env['TERM'] !== 'dumb';
  return isWanted ? `\u001b[${CODES[colour]}m${text}\u001b[0m` : text;
}

/** Pads each cell to the width of its column. Those of `isFigure` stand at its right. */
export function inColumns(rows: string[][], between: string, isFigure = (_at: number) => false) {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries())
      widths[at] = Math.max(widths[at] ?? 0, characterCount(cell));
  const padded = (cell: string, at: number) => {
    const spaces = ' '.repeat((widths[at] ?? 0) - characterCount(cell));
    return isFigure(at) ? spaces + cell : cell + spaces;
  };
  return rows.map((row) => `  ${row.map(padded).join(between)}`.trimEnd()).join('\n');
}

export function printMessage(text: string): void {
  process.stderr.write(`${text}\n`);
}

export function printWarning(note: Diagnostic): void {
  printMessage(`${coloured('yellow', 'note:')} ${diagnosticLine(note, TERMINAL_FORMAT)}`);
}

export function printResult(text: string): void {
  writeOut(`${text}\n`);
}

/** JSON allows some control characters as they are, and a terminal would obey them. */
export function printJson(data: object): void {
  const escaped = (control: string) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`;
  printResult(JSON.stringify(data, undefined, 2).replace(/(?!\n)\p{Cc}/gu, escaped));
}

/** Node's own stream says nothing when a file takes only part of what it is given. */
export function writeOut(data: string | Uint8Array): void {
  const { fd } = process.stdout;
  const output = fstatSync(fd);
  const isFile = output.isFile() || (output.isCharacterDevice() && !process.stdout.isTTY);
  if (isFile) tryWriting('standard output', () => writeFileSync(fd, data));
  else process.stdout.write(data);
}

/** Shows the error without a stack trace, and gives the exit code. */
export function reportError(error: unknown): number {
  if (error instanceof DiagnosticError) {
    const paint = (text: string, isHint: boolean) => coloured(isHint ? 'dim' : 'red', text);
    printMessage(faultsText(faultsOf(error, TERMINAL_FORMAT), paint));
    return error.kind === 'usage' ? 2 : 1;
  }
  const cause = errorCode(error)
    ? errorReason(error)
    : `${escapeControls(String(error))}\n  hint: this is a fault in letterdeck; please report it with the deck file`;
  printMessage(coloured('red', `letterdeck could not finish: ${cause}`));
  return 1;
}

/** Appears only on a terminal, and only once a run has proved long. */
export function progress(total: number, isWanted: boolean) {
  let done = 0;
  let nextAt = Date.now() + PROGRESS_AFTER_MS;
  let shown = '';
  return {
    step() {
      done++;
      if (!isWanted || !process.stderr.isTTY || Date.now() < nextAt) return;
      nextAt = Date.now() + PROGRESS_EVERY_MS;
      shown = `Drawing page ${done} of ${total}`;
      process.stderr.write(`\r${shown}`);
    },
    clear() {
      if (shown) process.stderr.write(`\r${' '.repeat(shown.length)}\r`);
    },
  };
}
