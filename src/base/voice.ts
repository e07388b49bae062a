// Puts findings into words. Each host has a voice of its own, which names what its users can change.
import type { Finding } from './findings.js';
import type { Part, Phrase, Setting, Tip } from './phrase.js';
import type { KeyPath, Place } from './place.js';
import { printable, quote } from './wording.js';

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
  return [words].flat().map(textOf).join('');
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
