// Puts diagnostics into words. Each host has a format of its own, which names what its users can change.
import type { Diagnostic, Reading } from './diagnostics.js';
import { escapeControls, formatCount, quote } from './format.js';
import type { Message, MessagePart, Setting, Tip } from './message.js';
import type { KeyPath, Place } from './place.js';

const FACES_SHOWN = 3;

export interface Formatter {
  setting(setting: Setting): string;
  /** Follows the rest of a hint, so it starts with its own punctuation. */
  tip(tip: Tip): string;
  path(path: KeyPath): string;
}

export function messageText(words: Message, format: Formatter): string {
  const textOf = (part: MessagePart) => {
    if (typeof part === 'string') return part;
    return 'setting' in part ? format.setting(part) : format.tip(part);
  };
  return escapeControls([words].flat().map(textOf).join(''));
}

export function diagnosticParts({ place, message, hint }: Diagnostic, format: Formatter) {
  return {
    ...(place && { place: placeText(place, format) }),
    message: messageText(message, format),
    ...(hint !== undefined && { hint: messageText(hint, format) }),
  };
}

export function diagnosticLine(note: Diagnostic, format: Formatter): string {
  const { place, message, hint } = diagnosticParts(note, format);
  return (place ? `${place}: ` : '') + message + (hint ? `; ${hint}` : '');
}

/** A line for each: its options, and the start of what it gives. */
export function readingLines(readings: readonly Reading[], format: Formatter): string {
  const said = readings.map(({ options }) => options.map((one) => format.setting(one)).join(' '));
  const width = Math.max(...said.map(({ length }) => length));
  return readings
    .map(
      (reading, at) =>
        `\n  ${escapeControls(`${said[at]?.padEnd(width)}   ${readingSample(reading, readings)}`)}`,
    )
    .join('');
}

/** Starts where the readings differ, if they agree on the first few faces. */
export function readingSample({ letters, total }: Reading, all: readonly Reading[]): string {
  const differs = letters.findIndex((face, at) =>
    all.some((other) => JSON.stringify(other.letters[at]) !== JSON.stringify(face)),
  );
  const start = differs < FACES_SHOWN ? 0 : differs;
  const shown = letters
    .slice(start, start + FACES_SHOWN)
    .map(({ letter, count, value, ...traits }, at) => {
      const worth = at === 0 && value !== undefined ? formatCount(value, 'point') : value;
      const face = /[ ,]/.test(letter) ? quote(letter) : letter;
      const more = Object.entries(traits).map(([trait, text]) => `${trait} ${quote(text)}`);
      const back = traits.back === undefined ? [] : quote(traits.back);
      const facts = [worth ?? [], at === 0 ? more : back].flat().join(', ');
      return `${face} ×${count}${facts && ` (${facts})`}`;
    });
  const hasMore = letters.length > start + FACES_SHOWN;
  const bare = letters.filter(({ back }) => !back).length;
  const lack = bare > 0 && bare < letters.length ? `, ${bare} with no back` : '';
  return `${formatCount(total, 'piece')}${lack}: ${start > 0 ? '… ' : ''}${shown.join(', ')}${hasMore ? ' …' : ''}`;
}

/** Such as `deck.yaml:7:16: tiles.size` or `letters.csv: row 3`. */
function placeText(place: Place, format: Formatter): string {
  const { source, line, column, sheet, row, path, option } = place;
  const parts = [
    line === undefined ? source : `${source}:${line}:${column}`,
    sheet !== undefined && `sheet ${quote(sheet)}`,
    row !== undefined && `row ${row}`,
    path && format.path(path),
    option && format.setting({ setting: option }),
  ];
  return escapeControls(parts.filter(Boolean).join(': '));
}
