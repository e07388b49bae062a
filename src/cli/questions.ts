// A list that could mean several things: one key answers on a terminal, and flags anywhere else.
import { DiagnosticError, deckError } from '../base/diagnostics.js';
import type { Reading, Setting, TableStart } from '../base/diagnostics.js';
import { escapeControls } from '../base/format.js';
import { diagnosticLine, readingSample } from '../base/render-diagnostics.js';
import { characters } from '../base/text.js';
import { mayRepeat } from '../base/traits.js';
import type { TableOptions } from '../engine/index.js';
import type { Destination } from './destination.js';
import { BACKSPACE, ENTER, readKey } from './keyboard.js';
import { TERMINAL_FORMAT, flagWords } from './shell.js';
import { coloured, inColumns, printJson, printMessage, reportError } from './terminal.js';

const CELLS_SHOWN = 6;
const LONGEST_CELL = 22;

/** The key for each role, and what it is called. */
const ROLE_KEYS = [
  ['f', 'letter', 'front'],
  ['c', 'caption', 'caption, under the front'],
  ['p', 'picture', 'picture'],
  ['b', 'back', 'back'],
  ['u', 'backCaption', 'under the back'],
  ['i', 'backPicture', 'picture on the back'],
  ['n', 'count', 'number of copies'],
  ['v', 'value', 'value in points'],
  ['g', 'group', 'group'],
  ['o', 'colour', 'colour'],
  ['s', 'sounds', 'sounds'],
  ['k', 'field', 'kept, but not printed'],
  ['x', 'skip', 'left out'],
] as const;

type Answer = readonly Required<Setting>[];

/** By file, so that `--watch` asks only once. */
const answers = new Map<string, TableOptions>();

/** Gives what `read` gives, once any question about `file` is answered. */
export async function readOrPrompt<Result>(
  file: string,
  given: TableOptions | undefined,
  { isJson }: Destination,
  read: (table: TableOptions) => Promise<Result>,
): Promise<Result> {
  // Roles that the person gave may lead to a further question.
  for (;;) {
    try {
      return await read(answers.get(file) ?? given ?? {});
    } catch (error) {
      if (!(error instanceof DiagnosticError) || error.readings.length === 0) throw error;
      if (isJson) printJson({ readings: error.readings.map(withFlags) });
      if (isJson || !process.stdin.isTTY || !process.stderr.isTTY) throw error;
      const answer = await ask(error);
      if (!answer) {
        const hint =
          'if none is right, say what each column holds, as in --columns skip,letter,back';
        throw deckError(
          'usage',
          { source: file },
          'nothing was chosen, and nothing is written',
          hint,
        );
      }
      printMessage(`Next time, add: ${flagsOf(answer)}`);
      answers.set(file, Object.fromEntries(answer.map(({ key, value }) => [key, value])));
    }
  }
}

function withFlags({ options, ...rest }: Reading) {
  return { flags: options.flatMap(flagWords), ...rest };
}

function flagsOf(answer: Answer): string {
  return escapeControls(answer.map(TERMINAL_FORMAT.setting).join(' '));
}

async function ask({ diagnostics, readings, table }: DiagnosticError): Promise<Answer | undefined> {
  const question = diagnostics.find(({ code }) => code === 'ambiguous');
  const others = diagnostics.filter((one) => one !== question);
  if (others.length > 0) reportError(new DiagnosticError('deck', others));
  if (question) {
    const asked = { ...question, hints: question.hints.slice(1) };
    printMessage(coloured('bold', diagnosticLine(asked, TERMINAL_FORMAT)));
  }
  const top = table.rows.map((row) => row.slice(0, CELLS_SHOWN).map(shortened));
  if (top.length > 0) printMessage(`\n${inColumns(top, ' | ')}`);
  printMessage('');
  const choices = readings.map(
    (reading) =>
      `${escapeControls(readingSample(reading, readings))}\n     ${coloured('dim', flagsOf(reading.options))}`,
  );
  if (table.rows.some(({ length }) => length > 1)) choices.push('Say what each column holds');
  for (const [at, choice] of choices.entries())
    printMessage(`  ${coloured('bold', String(at + 1))}  ${choice}`);
  printMessage(
    `\nPress ${choices.length > 1 ? `1 to ${choices.length}` : '1'} to choose, or q to stop.`,
  );

  const key = await readKey(choices.map((_, at) => String(at + 1)));
  if (key === undefined) return undefined;
  const chosen = readings[Number(key) - 1]?.options;
  const roles = chosen ? undefined : await askRoles(table);
  const kept = readings[0]?.options.filter(
    (one) => one.key !== 'columns' && !(one.key === 'split' && one.value !== 'blocks'),
  );
  return chosen ?? (roles && [...(kept ?? []), { key: 'columns', value: roles }]);
}

/** It starts again until one of them is the front. */
async function askRoles(table: TableStart): Promise<string[] | undefined> {
  const legend = ROLE_KEYS.map(([key, , name]) => `${key}  ${name}`);
  const lines = [0, 3, 6, 9, 12].map((from) => legend.slice(from, from + 3));
  printMessage(`\n${inColumns(lines, '   ')}\n`);
  printMessage(
    'Press a key for each column. Enter takes the one in brackets, Backspace goes back, and q stops.',
  );
  const roles: string[] = [];
  for (let at = 0; at < (table.rows[0]?.length ?? 0); at = roles.length) {
    const open = ROLE_KEYS.filter(([, role]) => mayRepeat(role) || !roles.includes(role));
    const likely = open.find(([, role]) => role === table.roles[at]) ?? open.at(-1);
    const cells = table.rows.map((row) => shortened(row[at] ?? '')).filter(Boolean);
    printMessage(`  ${at + 1}  ${cells.join(', ')} ${coloured('dim', `[${likely?.[2]}]`)}`);
    const key = await readKey([ENTER, BACKSPACE, ...open.map(([one]) => one)]);
    if (key === undefined) return undefined;
    const [, role = 'skip', name = ''] = open.find(([one]) => one === key) ?? likely ?? [];
    if (key === BACKSPACE) {
      roles.pop();
      continue;
    }
    roles.push(role);
    printMessage(`     ${coloured('bold', name)}`);
  }
  if (roles.includes('letter') || roles.includes('picture')) return roles;
  printMessage('One column must be the front or a picture, so here they are again.');
  return askRoles(table);
}

function shortened(text: string): string {
  const start = characters(
    escapeControls(text.slice(0, 10 * LONGEST_CELL).replaceAll('\n', ' ↵ ')),
  );
  return start.length > LONGEST_CELL
    ? `${start.slice(0, LONGEST_CELL - 1).join('')}…`
    : start.join('');
}
