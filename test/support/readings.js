import { expect } from 'vitest';
import { parseDeck } from 'letterdeck';

/** Letters as "A×3=1 | B", with a count of 1 left out. */
export function spelt(letters) {
  return letters
    .map(
      ({ letter, count, value }) =>
        letter + (count === 1 ? '' : `×${count}`) + (value === undefined ? '' : `=${value}`),
    )
    .join(' | ');
}

const backsOf = (letters) => letters.flatMap(({ back }) => back ?? []);

/** What a file gives: one result with its notes, or else every reading that is offered. */
export async function outcomeOf(source, options = {}) {
  try {
    const { letters, notices } = await parseDeck(source, { fileName: 'list', ...options });
    return {
      isAsked: false,
      faces: [letters],
      results: [spelt(letters)],
      backs: [backsOf(letters)],
      notes: notices.join('\n'),
      readings: [],
    };
  } catch (error) {
    if (!(error.readings?.length > 0)) throw error;
    const { readings, message } = error;
    return {
      isAsked: true,
      faces: readings.map(({ letters }) => letters),
      results: readings.map(({ letters }) => spelt(letters)),
      backs: readings.map(({ letters }) => backsOf(letters)),
      readings,
      message,
    };
  }
}

/** The same, once every reading that is offered has been seen to give what it showed. */
export async function checkedOutcome(source, options) {
  const outcome = await outcomeOf(source, options);
  for (const { options: chosen, letters } of outcome.readings) {
    const again = await parseDeck(source, { fileName: 'list', ...options, ...chosen });
    expect(again.letters).toEqual(letters);
  }
  return outcome;
}

/** Text in a one-byte encoding. */
export function encoded(text, encoding) {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const table = new TextDecoder(encoding).decode(bytes, { stream: true });
  return Uint8Array.from(text, (character) => {
    if (!table.includes(character)) throw new Error(`${encoding} has no ${character}`);
    return table.indexOf(character);
  });
}

/** A list of one word in each of those encodings: its name, its bytes and the word. */
export const EAST_ASIAN = [
  ['gb18030', 'c7a6b1ca', '铅笔'],
  ['big5', 'a473c059', '山頭'],
  ['shift_jis', '82e282dc', 'やま'],
  ['euc-kr', 'bbea', '산'],
].map(([name, hex, word]) => [
  name,
  Buffer.concat([Buffer.from('Word,Meaning\n'), Buffer.from(hex, 'hex'), Buffer.from(',hill')]),
  word,
]);
