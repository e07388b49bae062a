// Each letter of the strip in both of its cases.
import { isMostly } from '../../base/arrays.js';
import { characterCount } from '../../base/text.js';
import { capital, casingOf, inCase, lower } from '../../deck/casing.js';
import { spellingOf, type Face } from '../../deck/face.js';
import { group, type Rect, type Drawings } from '../../drawing/drawing.js';
import { letteringFor } from '../../type/lettering.js';
import type { Theme } from '../../theme/theme.js';
import type { Casing } from '../../settings/common-keys.js';
import { faceText, plainText } from '../faces/text.js';

/** Of the room's height. */
const CAPITALS = { together: 8 / 11, apart: 7.2 / 11 };
/** In ems of the first case. */
const SECOND = { size: 0.56, gap: 0.14 };

type Draw = (letter: Face, colour: string) => Drawings;

export function bothCases({ alphabet, language }: Casing): Casing {
  return { case: 'both', alphabet, language };
}

export function casesIn(room: Rect, letters: readonly Face[], deck: Casing, theme: Theme): Draw {
  const lengths = letters.map(({ choices }) => characterCount(spellingOf(choices)));
  const hasDigraphs =
    isMostly(lengths, (length) => length === 1) &&
    letters.some(({ choices }) => /^\p{LC}{2,3}$/u.test(spellingOf(choices)));
  return (hasDigraphs ? apart : together)(room, letters, deck, theme);
}

function together(room: Rect, letters: readonly Face[], deck: Casing, theme: Theme): Draw {
  const textOf = (letter: Face) => faceText(letter, bothCases(deck));
  const capitals = room.height * CAPITALS.together;
  const lettering = letteringFor(theme.face, letters.map(textOf), room, capitals);
  return (letter, colour) => theme.largeLetters(lettering.draw(textOf(letter).text, room, colour));
}

/** D beside d would pass for Welsh Dd. So each is large as its tile has it, and then small and light. */
function apart(room: Rect, letters: readonly Face[], deck: Casing, theme: Theme): Draw {
  const language = casingOf(deck);
  const casesOf = ({ choices }: Face) => {
    const written = spellingOf(choices);
    const first = deck.case === 'both' ? capital(written, language) : inCase(written, deck);
    const small = lower(first, language);
    const second = first === small ? capital(first, language) : small;
    return { first, second: second === first ? '' : second };
  };
  const texts = letters.map((letter) => plainText(casesOf(letter).first));
  const lettering = letteringFor(theme.face, texts, room, room.height * CAPITALS.apart);
  return (letter, colour) => {
    const { first, second } = casesOf(letter);
    const lines = lettering.draw(first, { x: 0, y: 0 }, colour, 'start');
    const large = lines.at(-1);
    if (!large) return [];
    const glyphs = theme.light.shape(second);
    const size = large.size * SECOND.size;
    const start = large.x + (large.glyphs.ink.right + (second ? SECOND.gap : 0)) * large.size;
    const small = { ...large, glyphs, size, x: start - glyphs.ink.left * size, partOf: second };
    const width = Math.max(start + (glyphs.ink.right - glyphs.ink.left) * size, 0.1);
    const scale = Math.min(1, room.width / width);
    return group(
      { x: room.x + (room.width - width * scale) / 2, y: room.y + large.y * (1 - scale), scale },
      theme.largeLetters(lines),
      small,
    );
  };
}
