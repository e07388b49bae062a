// A list that could mean several things: one key answers on a terminal, and flags anywhere else.
import { DiagnosticError, deckError, type Reading } from '../base/diagnostics.js';
import { escapeControls } from '../base/format.js';
import { diagnosticLine, readingSample } from '../base/render-diagnostics.js';
import { characters } from '../base/text.js';
import type { TableOptions } from '../engine/index.js';
import type { Destination } from './destination.js';
import { TERMINAL_FORMAT, flagWords } from './shell.js';
import { coloured, padCells, printJson, printMessage, reportError } from './terminal.js';

const CELLS_SHOWN = 6;
const LONGEST_CELL = 22;
const CTRL_C = '\u0003';
const CTRL_D = '\u0004';
const ESCAPE = '\u001b';

/** By file, so that `--watch` asks only once. */
const answers = new Map<string, TableOptions>();

/** Gives what `read` gives, once any question about `file` is answered. */
export async function readOrPrompt<Result>(
  file: string,
  given: TableOptions | undefined,
  { isJson }: Destination,
  read: (table: TableOptions) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(answers.get(file) ?? given ?? {});
  } catch (error) {
    if (!(error instanceof DiagnosticError) || error.readings.length === 0) throw error;
    if (isJson) printJson({ readings: error.readings.map(withFlags) });
    if (isJson || !process.stdin.isTTY || !process.stderr.isTTY) throw error;
    const { options } = await ask(error);
    const table = Object.fromEntries(options.map(({ key, value }) => [key, value]));
    answers.set(file, table);
    return read(table);
  }
}

function withFlags({ options, ...rest }: Reading) {
  return { flags: options.flatMap(flagWords), ...rest };
}

async function ask({ diagnostics, readings, firstRows }: DiagnosticError): Promise<Reading> {
  const flagsOf = ({ options }: Reading) =>
    escapeControls(options.map((one) => TERMINAL_FORMAT.setting(one)).join(' '));
  const question = diagnostics.find(({ code }) => code === 'ambiguous');
  const others = diagnostics.filter((one) => one !== question);
  if (others.length > 0) reportError(new DiagnosticError('deck', others));
  if (question)
    printMessage(coloured('bold', diagnosticLine({ ...question, hints: [] }, TERMINAL_FORMAT)));
  if (firstRows.length > 0) printMessage(`\n${inColumns(firstRows)}`);
  printMessage('');
  for (const [at, reading] of readings.entries()) {
    printMessage(
      `  ${coloured('bold', String(at + 1))}  ${escapeControls(readingSample(reading, readings))}`,
    );
    printMessage(coloured('dim', `     ${flagsOf(reading)}`));
  }
  printMessage(
    `\nPress ${readings.length > 1 ? `1 to ${readings.length}` : '1'} to choose, or q to stop.`,
  );

  const chosen = readings[(await readKey(readings.length)) - 1];
  if (!chosen) {
    const hint = 'if none is right, say what each column holds, as in --columns skip,letter,back';
    const message = 'nothing was chosen, and nothing is written';
    throw deckError('ambiguous', question?.place, message, hint);
  }
  printMessage(`Next time, add: ${flagsOf(chosen)}`);
  return chosen;
}

/** Gives the number that is pressed, from 1 to `most`, or 0 for a key that stops. */
function readKey(most: number): Promise<number> {
  const { stdin } = process;
  return new Promise((resolve) => {
    const finish = (number: number) => {
      stdin.off('data', onKey).off('end', onEnd).setRawMode(false).pause();
      resolve(number);
    };
    const onEnd = () => finish(0);
    const onKey = (pressed: Buffer) => {
      const key = String(pressed);
      const number = Number(key[0]);
      if (number >= 1 && number <= most) finish(number);
      else if (['q', 'Q', ESCAPE, CTRL_C, CTRL_D].includes(key)) finish(0);
      if (key === CTRL_C) process.kill(process.pid, 'SIGINT');
    };
    stdin.setRawMode(true).on('data', onKey).on('end', onEnd).resume();
  });
}

function inColumns(rows: readonly (readonly string[])[]): string {
  const shortened = (text: string) => {
    const start = characters(escapeControls(text.slice(0, 10 * LONGEST_CELL)));
    return start.length > LONGEST_CELL
      ? `${start.slice(0, LONGEST_CELL - 1).join('')}…`
      : start.join('');
  };
  const cells = padCells(rows.map((row) => row.slice(0, CELLS_SHOWN).map(shortened)));
  return cells.map((row) => `  ${row.join(' | ')}`.trimEnd()).join('\n');
}
