// Diagnostics as lines of text, for the terminal and for programs.
import { DiagnosticError, isCommand } from './diagnostics.js';
import type { Diagnostic, KeyPath, Message, Place, Reading, Setting } from './diagnostics.js';
import { capitalised, escapeControls, formatCount, quote } from './format.js';
import { roleName, type ListedFace } from './traits.js';

const FACES_SHOWN = 3;
/** No further one starts after so many characters. */
const SAMPLE_WIDTH = 70;
const FAULTS_SHOWN = 100;

/** How a host names what its users can change. */
export interface Formatter {
  readonly setting: (setting: Setting) => string;
  readonly path: (path: KeyPath) => string;
  readonly hasCommands: boolean;
}

/** One thing that is wrong: where, why, and what to do about it. */
export interface Fault {
  /** Such as `deck.yaml:7:16: tiles.size`, `letters.csv: row 3` or `--size`. */
  readonly place?: string;
  readonly message: string;
  readonly hint?: string;
}

export function messageText(message: Message, format: Formatter): string {
  const textOf = (part: string | Setting) =>
    typeof part === 'string' ? part : format.setting(part);
  return escapeControls([message].flat().map(textOf).join(''));
}

function faultOf({ place, message, hints }: Diagnostic, format: Formatter): Fault {
  const texts = hints.flatMap((hint) => {
    if (!isCommand(hint)) return messageText(hint, format);
    return format.hasCommands ? escapeControls(`\`letterdeck ${hint.command}\` ${hint.does}`) : [];
  });
  const joined = (all: string, next: string) =>
    all.endsWith('?') ? `${all} ${capitalised(next)}` : `${all}; ${next}`;
  return {
    ...(place && { place: placeText(place, format) }),
    message: messageText(message, format),
    ...(texts.length > 0 && { hint: texts.reduce(joined) }),
  };
}

export function diagnosticLine(diagnostic: Diagnostic, format: Formatter): string {
  const { place, message, hint } = faultOf(diagnostic, format);
  return (place ? `${place}: ` : '') + message + (hint ? `; ${hint}` : '');
}

/** Any readings are listed under the question that they answer. */
export function faultsOf({ diagnostics, readings }: DiagnosticError, format: Formatter): Fault[] {
  const answers = readings.map(({ options }) => options.map(format.setting).join(' '));
  const width = Math.max(...answers.map(({ length }) => length));
  const lines = readings.map((reading, at) =>
    escapeControls(`  ${answers[at]?.padEnd(width)}   ${readingSample(reading, readings)}`),
  );
  return diagnostics.map((diagnostic) => {
    const fault = faultOf(diagnostic, format);
    const menu = diagnostic.code === 'ambiguous' ? lines : [];
    return { ...fault, message: [fault.message, ...menu].join('\n') };
  });
}

/** `paint` may colour each part. */
export function faultsText(
  faults: readonly Fault[],
  paint = (text: string, _isHint: boolean) => text,
): string {
  const lines = faults
    .slice(0, FAULTS_SHOWN)
    .flatMap(({ place, message, hint }) => [
      paint((place ? `${place}: ` : '') + message, false),
      ...(hint ? [paint(`  hint: ${hint}`, true)] : []),
    ]);
  const more = faults.length - FAULTS_SHOWN;
  return [...lines, ...(more > 0 ? [`and ${more} more`] : [])].join('\n');
}

/** Starts where the readings differ, if they agree on the first few faces. */
export function readingSample({ letters, total }: Reading, all: readonly Reading[]): string {
  const differs = letters.findIndex((face, at) =>
    all.some((other) => JSON.stringify(other.letters[at]) !== JSON.stringify(face)),
  );
  const shownFrom = (first: number) =>
    letters
      .slice(first, first + FACES_SHOWN)
      .map(faceSample)
      .filter((_, at, samples) => samples.slice(0, at).join().length < SAMPLE_WIDTH);
  const start = differs < shownFrom(0).length ? 0 : differs;
  const shown = shownFrom(start);
  const hasMore = letters.length > start + shown.length;
  const bare = letters.filter(({ back }) => !back).length;
  const lack = bare > 0 && bare < letters.length ? `, ${bare} with no back` : '';
  return `${formatCount(total, 'piece')}${lack}: ${start > 0 ? '… ' : ''}${shown.join(', ')}${hasMore ? ' …' : ''}`;
}

/** Only the first of a line names all that it has. */
function faceSample({ letter, count, value, sounds, fields, ...traits }: ListedFace, at: number) {
  const lined = (text: string) => quote(text.replaceAll('\n', ' ↵ '));
  const worth = at === 0 && value !== undefined ? formatCount(value, 'point') : value;
  const more = Object.entries({ ...traits, ...(sounds && { sounds: sounds.join('-') }) }).map(
    ([trait, text]) => `${roleName(trait)} ${lined(text)}`,
  );
  if (fields) more.push(`${formatCount(Object.keys(fields).length, 'field')} not printed`);
  const back = traits.back === undefined ? [] : lined(traits.back);
  const facts = [worth ?? [], at === 0 ? more : back].flat().join(', ');
  return `${/[ ,\n]/.test(letter) ? lined(letter) : letter} ×${count}${facts && ` (${facts})`}`;
}

/** Such as `deck.yaml:7:16: tiles.size` or `letters.csv: row 3`. */
function placeText(place: Place, format: Formatter): string {
  const { source, line, column, sheet, row, path, option } = place;
  const parts = [
    line === undefined ? source : `${source}:${line}:${column}`,
    sheet !== undefined && `sheet ${quote(sheet)}`,
    row !== undefined && `row ${row}`,
    path && format.path(path),
    option && format.setting({ key: option }),
  ];
  return escapeControls(parts.filter(Boolean).join(': '));
}
