// Puts findings into words. Each host has a voice of its own, which names what its users can change.
import type { Finding, Reading } from './findings.js';
import type { Part, Phrase, Setting, Tip } from './phrase.js';
import type { KeyPath, Place } from './place.js';
import { counted, printable, quote } from './wording.js';

const FACES_SHOWN = 3;

export interface Voice {
  setting(setting: Setting): string;
  /** Follows the rest of a hint, so it starts with its own punctuation. */
  tip(tip: Tip): string;
  path(path: KeyPath): string;
}

export function phraseText(words: Phrase, voice: Voice): string {
  const textOf = (part: Part) => {
    if (typeof part === 'string') return part;
    return 'setting' in part ? voice.setting(part) : voice.tip(part);
  };
  return printable([words].flat().map(textOf).join(''));
}

export function faultText({ place, message, hint }: Finding, voice: Voice) {
  return {
    ...(place && { place: placeText(place, voice) }),
    message: phraseText(message, voice),
    ...(hint !== undefined && { hint: phraseText(hint, voice) }),
  };
}

export function noteText(note: Finding, voice: Voice): string {
  const { place, message, hint } = faultText(note, voice);
  return (place ? `${place}: ` : '') + message + (hint ? `; ${hint}` : '');
}

/** A line for each: its options, and the start of what it gives. */
export function readingLines(readings: readonly Reading[], voice: Voice): string {
  const said = readings.map(({ options }) => options.map((one) => voice.setting(one)).join(' '));
  const width = Math.max(...said.map(({ length }) => length));
  return readings
    .map(
      (reading, at) =>
        `\n  ${printable(`${said[at]?.padEnd(width)}   ${sampleOf(reading, readings)}`)}`,
    )
    .join('');
}

/** Starts where the readings differ, if they agree on the first few faces. */
export function sampleOf({ letters, total }: Reading, all: readonly Reading[]): string {
  const differs = letters.findIndex((face, at) =>
    all.some((other) => JSON.stringify(other.letters[at]) !== JSON.stringify(face)),
  );
  const start = differs < FACES_SHOWN ? 0 : differs;
  const shown = letters
    .slice(start, start + FACES_SHOWN)
    .map(({ letter, count, value, ...traits }, at) => {
      const worth = at === 0 && value !== undefined ? counted(value, 'point') : value;
      const face = /[ ,]/.test(letter) ? quote(letter) : letter;
      const more = Object.entries(traits).map(([trait, text]) => `${trait} ${quote(text)}`);
      const back = traits.back === undefined ? [] : quote(traits.back);
      const facts = [worth ?? [], at === 0 ? more : back].flat().join(', ');
      return `${face} ×${count}${facts && ` (${facts})`}`;
    });
  const hasMore = letters.length > start + FACES_SHOWN;
  const bare = letters.filter(({ back }) => !back).length;
  const lack = bare > 0 && bare < letters.length ? `, ${bare} with no back` : '';
  return `${counted(total, 'piece')}${lack}: ${start > 0 ? '… ' : ''}${shown.join(', ')}${hasMore ? ' …' : ''}`;
}

/** Such as `deck.yaml:7:16: tiles.size` or `letters.csv: row 3`. */
function placeText(place: Place, voice: Voice): string {
  const { source, line, column, sheet, row, path, option } = place;
  const parts = [
    line === undefined ? source : `${source}:${line}:${column}`,
    sheet !== undefined && `sheet ${quote(sheet)}`,
    row !== undefined && `row ${row}`,
    path && voice.path(path),
    option && voice.setting({ setting: option }),
  ];
  return printable(parts.filter(Boolean).join(': '));
}
