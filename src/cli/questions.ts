// A list that could mean several things: one key answers on a terminal, and flags anywhere else.
import { Refusal, type Reading } from '../base/findings.js';
import { characterCount, characters } from '../base/text.js';
import { noteText, sampleOf } from '../base/voice.js';
import { printable } from '../base/wording.js';
import type { TableOptions } from '../import/options.js';
import type { Destination } from './destination.js';
import { answerInJson, coloured, reportError, say } from './terminal.js';
import { TERMINAL_VOICE, flagWords } from './voice.js';

const CELLS_SHOWN = 6;
const LONGEST_CELL = 22;
const CTRL_C = '\u0003';
const CTRL_D = '\u0004';
const ESCAPE = '\u001b';

/** By file, so that `--watch` asks only once. */
const answers = new Map<string, TableOptions>();

/** Gives what `read` gives, once any question about `file` is answered. */
export async function answered<Result>(
  file: string,
  given: TableOptions | undefined,
  { isJson }: Destination,
  read: (table: TableOptions) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(answers.get(file) ?? given ?? {});
  } catch (error) {
    if (!(error instanceof Refusal) || error.readings.length === 0) throw error;
    if (isJson) answerInJson({ readings: error.readings.map(withFlags) });
    if (isJson || !process.stdin.isTTY || !process.stderr.isTTY) throw error;
    const { options } = await ask(error);
    const table = Object.fromEntries(options.map(({ setting, value }) => [setting, value]));
    answers.set(file, table);
    return read(table);
  }
}

function withFlags({ options, ...rest }: Reading) {
  return { flags: options.flatMap(flagWords), ...rest };
}

async function ask({ faults, readings, firstRows }: Refusal): Promise<Reading> {
  const flagsOf = ({ options }: Reading) =>
    printable(options.map((one) => TERMINAL_VOICE.setting(one)).join(' '));
  const { place, message = '' } = faults.at(-1) ?? {};
  if (faults.length > 1) reportError(new Refusal('deck', faults.slice(0, -1)));
  say(coloured('bold', noteText({ place, message }, TERMINAL_VOICE)));
  if (firstRows.length > 0) say(`\n${inColumns(firstRows)}`);
  say('');
  for (const [at, reading] of readings.entries()) {
    say(`  ${coloured('bold', String(at + 1))}  ${printable(sampleOf(reading, readings))}`);
    say(coloured('dim', `     ${flagsOf(reading)}`));
  }
  say(`\nPress ${readings.length > 1 ? `1 to ${readings.length}` : '1'} to choose, or q to stop.`);

  const chosen = readings[(await keyAmong(readings.length)) - 1];
  if (!chosen) {
    const hint = 'if none is right, say what each column holds, as in --columns skip,letter,back';
    throw new Refusal('deck', [
      { place, message: 'nothing was chosen, and nothing is written', hint },
    ]);
  }
  say(`Next time, add: ${flagsOf(chosen)}`);
  return chosen;
}

/** Gives the number that is pressed, from 1 to `most`, or 0 for a key that stops. */
function keyAmong(most: number): Promise<number> {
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
    const start = characters(printable(text.slice(0, 10 * LONGEST_CELL)));
    return start.length > LONGEST_CELL
      ? `${start.slice(0, LONGEST_CELL - 1).join('')}…`
      : start.join('');
  };
  const cells = rows.map((row) => row.slice(0, CELLS_SHOWN).map(shortened));
  const widthAt = (at: number) => Math.max(...cells.map((row) => characterCount(row[at] ?? '')));
  const padded = (text: string, at: number) =>
    text + ' '.repeat(widthAt(at) - characterCount(text));
  return cells.map((row) => `  ${row.map(padded).join(' | ')}`.trimEnd()).join('\n');
}
